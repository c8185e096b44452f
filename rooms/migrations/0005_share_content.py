"""Apart from its neighbours, since PostgreSQL cannot alter a table that a transaction has changed."""

from hashlib import sha256

from django.apps.registry import Apps
from django.db import migrations


def share_content(apps: Apps, schema_editor: object) -> None:
    games, old, new = (
        apps.get_model("rooms", name).objects for name in ("Game", "Content", "SharedContent")
    )
    # One at a time, since each may be many megabytes.
    for game, owner in list(games.values_list("pk", "owner")):
        json = bytes(old.values_list("json", flat=True).get(game=game))
        content, _created = new.only("pk").get_or_create(
            owner_id=owner, digest=sha256(json).hexdigest(), defaults={"json": json}
        )
        games.filter(pk=game).update(shared_content=content)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0004_shared_content")]
    operations = [migrations.RunPython(share_content)]
