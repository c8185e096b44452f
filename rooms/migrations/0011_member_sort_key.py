from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from rooms.core.names import sort_key


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    members = apps.get_model("rooms", "Member").objects.using(schema_editor.connection.alias)
    for pk, name in list(members.values_list("pk", "name")):
        members.filter(pk=pk).update(sort_key=sort_key(name))


class Migration(migrations.Migration):
    dependencies = [("rooms", "0010_signing_in")]

    operations = [
        migrations.AlterModelOptions(
            name="member",
            options={
                "ordering": ("sort_key", "key"),
                "verbose_name": "member",
                "verbose_name_plural": "members",
            },
        ),
        migrations.AddField(
            model_name="member",
            name="sort_key",
            field=models.TextField(default="", editable=False),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
