from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("quiz", "0005_offers")]

    operations = [
        migrations.AddField("playersetup", "absences", models.JSONField(blank=True, default=list)),
    ]
