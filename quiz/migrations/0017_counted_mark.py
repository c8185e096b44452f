from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quiz", "0016_homework"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="counted_mark",
            field=models.FloatField(null=True),
        ),
    ]
