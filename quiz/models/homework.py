"""All attempts at homework. The answers of those that count are ordinary `Answer` rows too."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.models import Game


class Attempt(models.Model):
    """`quiz.rules.homework.attempt` says what its fields mean."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="quiz_attempts", db_index=False)
    seat = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    order = models.JSONField()
    step = models.PositiveIntegerField()
    shown = models.FloatField(null=True)
    away = models.FloatField(null=True)
    handed_in = models.BooleanField()
    collected = models.BooleanField()
    final = models.BooleanField()
    counted_mark = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seat", "number"], name="one_quiz_attempt")
        ]

    def __str__(self) -> str:
        return f"Attempt {self.number} of seat {self.seat} in game {self.game_id}"


class AttemptAnswer(models.Model):
    """Its fields are those of `Answer`, without the points."""

    game = models.ForeignKey(
        Game, models.CASCADE, related_name="quiz_attempt_answers", db_index=False
    )
    seat = models.PositiveIntegerField()
    attempt = models.PositiveSmallIntegerField()
    turn = models.PositiveIntegerField()
    value = models.TextField()
    ms = models.PositiveBigIntegerField(_("answer time"))
    worth = models.PositiveIntegerField(_("points if right"))
    credit = models.FloatField(_("share of credit"), null=True)
    parts = models.PositiveIntegerField(_("right parts"))

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "seat", "attempt", "turn"], name="one_attempt_answer"
            )
        ]

    def __str__(self) -> str:
        return self.value
