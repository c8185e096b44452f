import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0003_bans_as_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SharedContent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("json", models.BinaryField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("owner", "digest"), name="one_content")
                ]
            },
        ),
        migrations.AddField(
            model_name="game",
            name="shared_content",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.RESTRICT, to="rooms.sharedcontent"
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="size",
            field=models.PositiveBigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="measured",
            field=models.DateTimeField(editable=False, null=True),
        ),
    ]
