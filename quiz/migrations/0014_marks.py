"""Gives the quizzes that were played before there were marks theirs, from what they stored."""

import json
from typing import Any

from django.db import migrations

UNSCORED = {"poll", "wordcloud", "opentext", "scale", "slide"}


def give_marks(apps: Any, schema_editor: Any) -> None:
    Game = apps.get_model("rooms", "Game")
    Result = apps.get_model("rooms", "Result")
    for game_id in list(Game.objects.filter(kind="quiz").values_list("pk", flat=True)):
        before_they_came = missed_by_latecomers(apps, game_id)
        results = list(Result.objects.filter(game=game_id).select_related("participant"))
        for result in results:
            details = result.details
            missed = before_they_came.get(result.participant.seat, 0)
            asked = details.get("questions", 0) - missed
            if asked > 0 and not details.get("paper"):
                result.mark = details.get("credit", details["right"]) / asked
                if missed:
                    details["asked"] = asked
        Result.objects.bulk_update(results, ["mark", "details"], batch_size=200)


def missed_by_latecomers(apps: Any, game_id: int) -> dict[int, int]:
    """By seat, how many questions that count had opened before they came, and went unanswered."""
    Answer = apps.get_model("quiz", "Answer")
    PlayerSetup = apps.get_model("quiz", "PlayerSetup")
    Turn = apps.get_model("quiz", "Turn")
    late = PlayerSetup.objects.filter(game=game_id, joined__gt=1)
    if not late.exists():
        return {}
    content = apps.get_model("rooms", "Content").objects.get(game=game_id)
    rounds = json.loads(bytes(content.json))["rounds"]
    types = [question["type"] for round_ in rounds for question in round_["questions"]]
    closed = Turn.objects.filter(game=game_id, status="closed")
    turns = [turn for turn in closed if types[turn.index] not in UNSCORED]
    answers = Answer.objects.filter(game=game_id, seat__in=late.values("seat"))
    answered = set(answers.values_list("seat", "turn"))
    return {
        setup.seat: sum(
            (turn.resumes or turn.number) < setup.joined
            and (setup.seat, turn.number) not in answered
            for turn in turns
        )
        for setup in late
    }


class Migration(migrations.Migration):
    dependencies = [("quiz", "0013_pub"), ("rooms", "0008_groups")]

    operations = [migrations.RunPython(give_marks, migrations.RunPython.noop)]
