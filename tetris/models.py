from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.models import Game, Participant


class Replay(models.Model):
    """A finished heat: the whole game, or one game of a championship match."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="replays", db_index=False)
    heat = models.PositiveIntegerField(_("heat"))
    version = models.PositiveSmallIntegerField(_("version"))
    duration = models.PositiveIntegerField(_("milliseconds of play"))
    size = models.PositiveIntegerField(_("players"))
    match = models.PositiveIntegerField(_("match"), null=True, blank=True)
    round = models.PositiveSmallIntegerField(_("round"), null=True, blank=True)
    number = models.PositiveSmallIntegerField(_("game of the match"), null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "heat"], name="one_per_heat"),)

    def __str__(self) -> str:
        return f"Heat {self.heat} of game {self.game_id}"


class ReplayPlayer(models.Model):
    replay = models.ForeignKey(Replay, models.CASCADE, related_name="players", db_index=False)
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+")
    rank = models.PositiveIntegerField(_("rank"))
    score = models.BigIntegerField(_("score"))

    class Meta:
        constraints = (models.UniqueConstraint(fields=["replay", "rank"], name="one_per_rank"),)

    def __str__(self) -> str:
        return f"Place {self.rank} in replay {self.replay_id}"


class ReplayChunk(models.Model):
    """The steps that one write of the room added to one shelf: see `tetris.replays`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    shelf = models.PositiveIntegerField()
    page = models.PositiveIntegerField()
    # JSON: [[heat, step], ...]
    steps = models.BinaryField()

    class Meta:
        indexes = (models.Index(fields=["game", "shelf", "page"]),)

    def __str__(self) -> str:
        return f"Steps of game {self.game_id}"
