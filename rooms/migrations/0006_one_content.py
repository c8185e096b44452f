import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_share_content")]

    operations = [
        migrations.DeleteModel(name="Content"),
        migrations.RenameModel(old_name="SharedContent", new_name="Content"),
        migrations.RenameField(model_name="game", old_name="shared_content", new_name="content"),
        migrations.AlterField(
            model_name="game",
            name="content",
            field=models.ForeignKey(
                editable=False, on_delete=django.db.models.deletion.RESTRICT, to="rooms.content"
            ),
        ),
    ]
