"""What a played quiz leaves behind. Seats and turns are numbers, as they are in the room."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.models import Game


class Turn(models.Model):
    """One opening of a question in the game's frozen quiz."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="quiz_turns", db_index=False)
    number = models.PositiveIntegerField()
    index = models.PositiveIntegerField()
    status = models.CharField(max_length=8)
    # The author's positions of the options, as shown. Keys and answers use shown positions.
    layout = models.JSONField(default=list, blank=True)
    # The host's correction of the right answer.
    key = models.JSONField(null=True, blank=True)
    # Typed answers that the host keeps from the room.
    hidden = models.JSONField(default=list, blank=True)
    # The turn in which the question opened, if a replay interrupted it and it has come back.
    resumes = models.PositiveIntegerField(null=True, blank=True)
    # Written entries that the host has let through.
    approved = models.JSONField(default=list, blank=True)
    # Who has answered an anonymous question that is still open: a bit for each seat, in hex.
    voters = models.TextField(blank=True, db_default="", editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_quiz_turn")]

    def __str__(self) -> str:
        return f"Turn {self.number} of game {self.game_id}"


class Answer(models.Model):
    """A player's score is the sum of their `points` in closed turns, and what their setup adds."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="quiz_answers", db_index=False)
    turn = models.PositiveIntegerField()
    seat = models.PositiveIntegerField()
    # JSON, kept as text because PostgreSQL's own type rewrites numbers.
    value = models.TextField()
    ms = models.PositiveBigIntegerField(_("answer time"))
    worth = models.PositiveIntegerField(_("points if right"))
    # The verdict: 1 is right, 0 is wrong, and between them is partly right. A vote has none.
    credit = models.FloatField(_("share of credit"), null=True)
    # For matching and gaps, a bit for each part that is right. The first part's is the lowest.
    parts = models.PositiveIntegerField(_("right parts"), default=0)
    points = models.PositiveIntegerField()
    bonus = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "turn", "seat"], name="one_quiz_answer")
        ]

    def __str__(self) -> str:
        return self.value


class Ballot(models.Model):
    """How many gave one answer to an anonymous question. It has no seat, time or order."""

    # A hash of the next three fields, since a serial number would tell which answer came first.
    id = models.BigIntegerField(primary_key=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="quiz_ballots")
    turn = models.PositiveIntegerField()
    # JSON, as in `Answer`.
    value = models.TextField()
    count = models.PositiveIntegerField()

    class Meta:
        verbose_name = _("anonymous answer")
        verbose_name_plural = _("anonymous answers")

    def __str__(self) -> str:
        return self.value


class PlayerSetup(models.Model):
    """A seat's team, extra time and adjustment. A seat with nothing but defaults has no row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="quiz_setups", db_index=False)
    seat = models.PositiveIntegerField()
    team = models.PositiveSmallIntegerField(null=True, blank=True)
    joined = models.PositiveIntegerField(_("first turn"))
    factor = models.FloatField(_("time factor"))
    adjustment = models.IntegerField()
    # What the adjustment gives each team, and the teams left, by the last turn played in each.
    shares = models.JSONField(default=dict, blank=True)
    left = models.JSONField(default=dict, blank=True)
    # The turns from which they were away from the game and back in it.
    absences = models.JSONField(default=list, blank=True)
    joker = models.PositiveIntegerField(_("joker’s round"), null=True, blank=True)
    # For a team that answers on paper, its score in each round, without the joker.
    paper = models.JSONField(null=True, blank=True)
    # Which tie-break they were last in, and their place in it.
    tiebreak = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_quiz_terms")]

    def __str__(self) -> str:
        return f"Seat {self.seat} of game {self.game_id}"
