"""The record of games played over UDP. Games in rooms are recorded by `rooms`.

Keys are UUIDs so that the server can link rows before the database has seen them, and write a
row again without doubling it.
"""

import uuid
from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from numbergame.rules.events import Ending, Fate, Verdict

HEARTBEAT = timedelta(seconds=10)
# A server that has missed six heartbeats was killed.
PRESUMED_DEAD = 6 * HEARTBEAT

ENDINGS = {
    Ending.LAST_PLAYER.value: _("Last player left"),
    Ending.ALL_USED.value: _("All numbers used"),
    Ending.ALL_FELL.value: _("All fell together"),
    Ending.INTERRUPTED.value: _("Interrupted"),
}
FATES = {
    Fate.WON.value: _("Won"),
    Fate.USED.value: _("Sent a used number"),
    Fate.INVALID.value: _("Sent no valid number"),
    Fate.TIMEOUT.value: _("Missed the deadline"),
    Fate.LEFT.value: _("Left"),
}
VERDICTS = {
    Verdict.ACCEPTED.value: _("Accepted"),
    Verdict.USED.value: _("Already used"),
    Verdict.INVALID.value: _("Invalid"),
}


class Row(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    class Meta:
        abstract = True


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> "GameQuerySet":
        return self.filter(self._is_running()).prefetch_related("players")

    def past(self) -> "GameQuerySet":
        return self.exclude(self._is_running()).prefetch_related("players")

    def in_full(self) -> "GameQuerySet":
        submissions = Submission.objects.select_related("player")
        return self.prefetch_related("players", models.Prefetch("rounds__submissions", submissions))

    @staticmethod
    def _is_running() -> models.Q:
        return models.Q(ended_at=None, seen_at__gt=timezone.now() - PRESUMED_DEAD)


class Game(Row):
    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting for players")
        RUNNING = "running", _("Running")
        FINISHED = "finished", _("Finished")
        INTERRUPTED = "interrupted", _("Interrupted")

    opened_at = models.DateTimeField(default=timezone.now, db_index=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True, db_index=True)
    seen_at = models.DateTimeField(default=timezone.now)
    ending = models.CharField(max_length=16, choices=ENDINGS, blank=True)
    round_seconds = models.FloatField()
    lenient = models.BooleanField()
    round = models.PositiveIntegerField(default=0)
    numbers_left = models.PositiveSmallIntegerField(default=100)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["-opened_at"]

    def __str__(self) -> str:
        return f"Number game of {timezone.localtime(self.opened_at):%Y-%m-%d %H:%M:%S}"

    @property
    def status(self) -> "Game.Status":
        if self.ended_at:
            interrupted = self.ending == Ending.INTERRUPTED
            return self.Status.INTERRUPTED if interrupted else self.Status.FINISHED
        if self.seen_at <= timezone.now() - PRESUMED_DEAD:
            return self.Status.INTERRUPTED
        return self.Status.RUNNING if self.started_at else self.Status.WAITING

    @property
    def winners(self) -> list["Player"]:
        return [player for player in self.players.all() if player.fate == Fate.WON]

    @property
    def is_running(self) -> bool:
        return self.status in (self.Status.WAITING, self.Status.RUNNING)

    @property
    def is_secret(self) -> bool:
        """Only a recorded end reveals the numbers: a silent server may still be playing."""
        return self.ended_at is None


class PlayerQuerySet(models.QuerySet["Player"]):
    def leaderboard(self) -> "models.QuerySet[Player, dict[str, str | int]]":
        """Wins by name, over the games that were played to their end."""
        finished = [ending for ending in Ending if ending is not Ending.INTERRUPTED]
        rows: models.QuerySet[Player, dict[str, str | int]] = (
            self.filter(game__ending__in=finished)
            .values("name")
            .annotate(
                wins=models.Count("pk", filter=models.Q(fate=Fate.WON)),
                games=models.Count("pk"),
                numbers_kept=models.Sum("score"),
            )
            .order_by("-wins", "-numbers_kept", "name")
        )
        return rows


class Player(Row):
    game = models.ForeignKey(Game, models.CASCADE, related_name="players")
    seat = models.PositiveIntegerField()
    name = models.CharField(max_length=40)
    host = models.CharField("IP address", max_length=64)
    port = models.PositiveIntegerField()
    joined_at = models.DateTimeField(default=timezone.now)
    score = models.PositiveSmallIntegerField("numbers kept", default=0)
    fate = models.CharField(max_length=16, choices=FATES, blank=True)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["seat"]

    def __str__(self) -> str:
        return self.name

    @property
    def address(self) -> str:
        return f"{self.host}:{self.port}"


class Round(Row):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    players_left = models.PositiveIntegerField(null=True, blank=True)
    numbers_left = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Submission(Row):
    round = models.ForeignKey(Round, models.CASCADE, related_name="submissions")
    player = models.ForeignKey(Player, models.CASCADE, related_name="submissions")
    position = models.PositiveIntegerField(help_text="The order of arrival within the game.")
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    text = models.TextField()
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    verdict = models.CharField(max_length=16, choices=VERDICTS)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"Submission {self.position}"
