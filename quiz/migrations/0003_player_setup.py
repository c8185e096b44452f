from typing import Any

from django.db import migrations, models
from django.db.models import Value
from django.db.models.functions import Replace


def keep_permissions(apps: Any, schema_editor: Any) -> None:
    """Django renames a model's content type, but not the permissions that staff were given."""
    permissions = apps.get_model("auth", "Permission").objects
    permissions.filter(content_type__app_label="quiz", codename__endswith="_terms").update(
        codename=Replace("codename", Value("_terms"), Value("_playersetup")),
        name=Replace("name", Value("terms"), Value("player setup")),
    )


class Migration(migrations.Migration):
    dependencies = [
        ("quiz", "0002_hidden_answers"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.RenameModel("Terms", "PlayerSetup"),
        migrations.AlterModelOptions("playersetup", {}),
        migrations.AlterField(
            "playersetup",
            "game",
            models.ForeignKey(
                "rooms.game", models.CASCADE, related_name="quiz_setups", db_index=False
            ),
        ),
        migrations.RunPython(keep_permissions, migrations.RunPython.noop),
    ]
