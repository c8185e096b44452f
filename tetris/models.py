from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms.models import Game, Group, Participant


class Ending(models.TextChoices):
    PLAYED = "played", _("Played")
    FORFEIT = "forfeit", _("Won by forfeit")
    DECIDED = "decided", _("Decided by the host")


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
    # Replays of version 1 are all of single elimination, and have none of these three.
    stage = models.CharField(_("stage"), max_length=12, blank=True)
    left = models.PositiveSmallIntegerField(_("rounds left"), null=True, blank=True)
    first_to = models.PositiveSmallIntegerField(_("games that win"), null=True, blank=True)
    ending = models.CharField(_("ending"), max_length=8, choices=Ending, default=Ending.PLAYED)
    even = models.BooleanField(_("no handicap and no quiz"), default=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "heat"], name="one_per_heat"),)

    def __str__(self) -> str:
        return f"Heat {self.heat} of game {self.game_id}"

    @property
    def match_name(self) -> str:
        """As `matchName` in format.js has it."""
        last = self.left == 0 or (not self.stage and self.match == 1)
        names = {
            "winners": _("Winners’ final") if last else _("Winners’ round %(round)s"),
            "losers": _("Losers’ final") if last else _("Losers’ round %(round)s"),
            "final": _("Grand final"),
            "reset": _("Deciding final"),
            "round_robin": _("Round %(round)s"),
        }
        single = _("Final") if last else _("Round %(round)s")
        return names.get(self.stage, single) % {"round": self.round}


class ReplayPlayer(models.Model):
    replay = models.ForeignKey(Replay, models.CASCADE, related_name="players", db_index=False)
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="+")
    rank = models.PositiveIntegerField(_("rank"))
    score = models.BigIntegerField(_("score"))
    team = models.PositiveSmallIntegerField(_("team"), null=True, blank=True)
    team_rank = models.PositiveSmallIntegerField(_("team’s rank"), null=True, blank=True)
    # Replays of version 1 have none of these.
    lines = models.PositiveIntegerField(_("lines"), null=True, blank=True)
    pps = models.FloatField(_("pieces a second"), null=True, blank=True)
    apm = models.FloatField(_("attack a minute"), null=True, blank=True)
    played = models.PositiveIntegerField(_("milliseconds of play"), null=True, blank=True)
    handicap = models.JSONField(_("handicap"), null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["replay", "rank"], name="one_per_rank"),)

    def __str__(self) -> str:
        return f"Place {self.rank} in replay {self.replay_id}"


class ReplayChunk(models.Model):
    """The steps that one write of the room added to one shelf: see `tetris.replays`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    shelf = models.PositiveIntegerField()
    page = models.PositiveIntegerField()
    # JSON, [[heat, step], ...], which zlib has compressed since version 2.
    steps = models.BinaryField()

    class Meta:
        indexes = (models.Index(fields=["game", "shelf", "page"]),)

    def __str__(self) -> str:
        return f"Steps of game {self.game_id}"


class ShownRatings(models.Model):
    """A group whose members may see each other's ratings."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Ratings of group {self.pk}"
