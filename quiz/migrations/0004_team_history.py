from collections import Counter
from typing import Any

from django.db import migrations, models
from django.db.models import Count


def share_adjustments(apps: Any, schema_editor: Any) -> None:
    """Until now an adjustment was divided by its team's latest size, so that is what it keeps."""
    members = apps.get_model("quiz", "PlayerSetup").objects.exclude(team=None)
    participants = apps.get_model("rooms", "Participant").objects
    for game in set(members.exclude(adjustment=0).values_list("game", flat=True)):
        seats = participants.filter(game=game, removed=False).values("seat")
        seated = list(members.filter(game=game, seat__in=seats))
        sizes = Counter(setup.team for setup in seated)
        for setup in seated:
            if setup.adjustment:
                setup.shares = {setup.team: setup.adjustment / sizes[setup.team]}
                setup.save(update_fields=["shares"])


def count_slides(apps: Any, schema_editor: Any) -> None:
    quizzes = apps.get_model("quiz", "Quiz").objects
    slides = apps.get_model("quiz", "Question").objects.filter(type="slide").order_by()
    for quiz, count in list(slides.values_list("round__quiz").annotate(Count("pk"))):
        quizzes.filter(pk=quiz).update(slide_count=count)


class Migration(migrations.Migration):
    dependencies = [("quiz", "0003_player_setup")]

    operations = [
        migrations.AddField("playersetup", "left", models.JSONField(blank=True, default=dict)),
        migrations.AddField("playersetup", "shares", models.JSONField(blank=True, default=dict)),
        migrations.AddField("turn", "resumes", models.PositiveIntegerField(blank=True, null=True)),
        migrations.AddField(
            "quiz",
            "slide_count",
            models.PositiveIntegerField(default=0, editable=False, verbose_name="slides"),
        ),
        migrations.RunPython(share_adjustments, migrations.RunPython.noop),
        migrations.RunPython(count_slides, migrations.RunPython.noop),
    ]
