from django.apps.registry import Apps
from django.db import migrations


def trust_the_first_account(apps: Apps, schema_editor: object) -> None:
    users = apps.get_model("accounts", "User").objects
    if first := users.order_by("pk").first():
        users.filter(pk=first.pk).update(trusted=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_trust_and_signups")]
    operations = [migrations.RunPython(trust_the_first_account, migrations.RunPython.noop)]
