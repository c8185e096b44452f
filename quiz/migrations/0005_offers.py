from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quiz", "0004_team_history"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="quiz",
            name="offered_to",
            field=models.ManyToManyField(
                editable=False, related_name="offered_quizzes", to=settings.AUTH_USER_MODEL
            ),
        ),
    ]
