from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from pathlib import PurePosixPath
from typing import Self

import msgspec
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rooms import limits
from rooms.core.status import OPEN, Status
from rooms.core.tokens import SeatToken
from rooms.core.wording import GUEST, OwnWords
from rooms.models.groups import Group, Member
from rooms.registry import GAME_TYPES, GameType


class Code(models.Model):
    """Every code ever given out. It outlives its game, so that none is used twice."""

    code = models.CharField(primary_key=True, max_length=12)

    def __str__(self) -> str:
        return self.code


STATUSES = [
    (Status.LOBBY.value, _("Waiting for players")),
    (Status.PLAYING.value, _("Playing")),
    (Status.FINISHED.value, _("Finished")),
    (Status.EXPIRED.value, _("Abandoned")),
]


@cache
def _guests() -> OwnWords:
    return OwnWords([GUEST])


class GameQuerySet(models.QuerySet["Game"]):
    def open(self) -> Self:
        return self.filter(status__in=OPEN)

    def used_since(self, moment: datetime) -> Self:
        """A night and its games keep each other in use."""
        used = SavedRoom.objects.filter(active__gte=moment)
        return self.filter(
            models.Q(saved__active__gte=moment)
            | models.Exists(used.filter(game=models.OuterRef("parent")))
            | models.Exists(used.filter(game__parent=models.OuterRef("pk")))
        )

    def current(self) -> Self:
        """The open games that someone has made or been in lately."""
        return self.open().used_since(timezone.now() - timedelta(hours=limits.RECENT_HOURS))

    def listed(self) -> Self:
        """The open games that their hosts made public, for as long as the hosts may list."""
        may_list = models.Q(owner__trusted=True) | models.Q(owner__is_staff=True)
        return self.current().filter(may_list, public=True, owner__is_active=True)

    def involving(self, user: User | AnonymousUser) -> Self:
        """The games that the user created or played in."""
        if not isinstance(user, User):
            return self.none()
        played = Participant.objects.filter(user=user, removed=False).values("game")
        return self.filter(models.Q(owner=user) | models.Q(pk__in=played))


class Game(models.Model):
    code = models.CharField(_("code"), max_length=12, unique=True)
    kind = models.CharField(_("game"), max_length=32)
    title = models.TextField(_("title"))
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="games")
    parent = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="children"
    )
    rematch_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    group = models.ForeignKey(
        Group, models.SET_NULL, null=True, blank=True, related_name="games", verbose_name=_("group")
    )
    options = models.JSONField(_("settings"), default=dict, blank=True)
    public = models.BooleanField(_("public"), default=False)
    status = models.CharField(
        _("status"), max_length=12, choices=STATUSES, default=Status.LOBBY.value
    )
    players = models.PositiveIntegerField(_("players"), default=0)
    created = models.DateTimeField(_("created"), default=timezone.now)
    started = models.DateTimeField(_("started"), null=True, blank=True)
    finished = models.DateTimeField(_("finished"), null=True, blank=True)
    content = models.ForeignKey("Content", models.RESTRICT, editable=False)
    # The bytes of its rows, and its room's `active` when they were measured: see `games.sizes`.
    size = models.PositiveBigIntegerField(default=0, editable=False)
    measured = models.DateTimeField(null=True, editable=False)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ("-id",)
        indexes = (models.Index(fields=["status", "public"]),)

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.code])

    def is_readable_by(self, user: User | AnonymousUser) -> bool:
        """Whether the user may read all its results, as its host or as a host of its group."""
        if self.owner_id == user.pk:
            return True
        if self.group_id is None:
            return False
        return Group.objects.hosted_by(user).filter(pk=self.group_id).exists()

    @property
    def type(self) -> GameType:
        return GAME_TYPES[self.kind]

    @property
    def chosen(self) -> msgspec.Struct:
        """Its settings."""
        return msgspec.convert(self.options, self.type.settings)

    @property
    def shown_title(self) -> str:
        return str(self.type.reword(self.title))

    def shown_name(self, seat: "Participant") -> str:
        """A name that we gave is translated, and one that was typed is not."""
        return str(self.type.reword(seat.name)) if seat.bot else self.shown_guest(seat.name)

    def shown_guest(self, name: str) -> str:
        guest = _guests()(name)
        return str(guest if guest is name or self.type.nameless(self.chosen) else name)

    @property
    def kind_title(self) -> str:
        return str(self.type.other_title(self.options) or self.type.title)

    @property
    def shows_standings(self) -> bool:
        return self.type.shows_standings(self.chosen)

    @property
    def waits_for_members(self) -> bool:
        return self.type.waits_for_members(self.chosen)

    @property
    def point(self) -> int:
        return self.type.point(self.chosen)

    @property
    def more_stylesheets(self) -> Sequence[str]:
        return self.type.more_stylesheets(self.chosen)

    @property
    def is_open(self) -> bool:
        return self.status in OPEN


class ParticipantQuerySet(models.QuerySet["Participant"]):
    def holding(self, token: SeatToken) -> Self:
        same_device = models.Q(device="") | models.Q(device__startswith=token.device)
        seats = self.filter(same_device, stamp=token.member.stamp if token.member else "")
        return seats.filter(seat=token.seat, token_version=token.version, removed=False)


class Participant(models.Model):
    """A seat, as stored."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="participants", db_index=False)
    seat = models.PositiveIntegerField(_("seat"))
    name = models.TextField(_("name"))
    about = models.TextField(_("description"), blank=True)
    picture = models.CharField(max_length=100, blank=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="seats")
    # The member's stamp when they signed in to this seat. "" if the host matched them to it.
    stamp = models.CharField(max_length=16, blank=True)
    extra_time = models.FloatField(default=1)
    bot = models.BooleanField(default=False)
    origin = models.PositiveIntegerField(null=True, blank=True)
    device = models.CharField(max_length=32, blank=True)
    claimant = models.CharField(max_length=32, blank=True)
    token_version = models.PositiveIntegerField(default=0)
    # The occasion's revision when this guest last changed.
    revision = models.PositiveIntegerField(default=0)
    hosts = models.BooleanField(default=False)
    picture_barred = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    banned = models.BooleanField(default=False)
    # Removed from outside the room, whose saved state still counts on the seat.
    leaving = models.BooleanField(default=False)

    objects = ParticipantQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "seat"], name="one_per_seat"),)

    def __str__(self) -> str:
        return self.name


class Result(models.Model):
    participant = models.OneToOneField(Participant, models.CASCADE, related_name="result")
    game = models.ForeignKey(Game, models.CASCADE, related_name="results", db_index=False)
    rank = models.PositiveIntegerField(_("rank"))
    score = models.BigIntegerField(_("score"))
    # The share that was right, from 0 to 1, whatever the speed. None where nothing is marked.
    mark = models.FloatField(_("mark"), null=True, blank=True)
    details = models.JSONField(default=dict, blank=True)

    class Meta:
        indexes = (models.Index(fields=["game", "rank"]),)

    def __str__(self) -> str:
        return f"{self.rank}. {self.participant}"


class Picture(models.Model):
    """A guest's picture. It is a few kilobytes, so it lives and dies with its game's rows."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="pictures", db_index=False)
    seat = models.PositiveIntegerField()
    key = models.CharField(max_length=32, unique=True)
    image = models.BinaryField()
    created = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "seat"], name="one_picture"),)

    def __str__(self) -> str:
        return self.key

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.key])

    @staticmethod
    def key_in(url: str) -> str:
        return PurePosixPath(url).stem


class Look(models.Model):
    """A host's own name, logo and colour, for the screens of all their games."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="look")
    name = models.CharField(_("name"), max_length=40, blank=True)
    colour = models.CharField(
        _("colour"),
        max_length=7,
        blank=True,
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", _("Write a colour like #1b5fa8."))],
    )
    logo = models.BinaryField(default=b"")
    # What phones get, inside the page.
    small_logo = models.BinaryField(default=b"")
    logo_is_pale = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("host’s look")
        verbose_name_plural = _("hosts’ looks")

    def __str__(self) -> str:
        return self.name or str(self.owner)


class Worker(models.Model):
    """A running server process. Its rooms are its own until it lets `expires` pass."""

    name = models.CharField(primary_key=True, max_length=32)
    host = models.CharField(max_length=255)
    pid = models.PositiveIntegerField()
    key_fingerprint = models.CharField(max_length=64)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.host}:{self.pid}"


class Content(models.Model):
    """What a game froze at creation, such as its quiz, as JSON. An account keeps each once."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    digest = models.CharField(max_length=64)
    json = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["owner", "digest"], name="one_content"),)

    def __str__(self) -> str:
        return self.digest


class SavedRoom(models.Model):
    """A room's lease, and the JSON that brings it back."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="saved")
    worker = models.CharField(max_length=32, blank=True, db_index=True)
    # Rises with every change of worker. A write from an older epoch is refused.
    epoch = models.PositiveIntegerField(default=0)
    # The last batch written in this epoch, so that a batch tried twice is written once.
    batch = models.PositiveIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)
    failed = models.DateTimeField(default=timezone.now)
    active = models.DateTimeField(default=timezone.now)
    clock = models.FloatField(default=0)
    # When its match is to be woken, in milliseconds since 1970.
    alarm = models.FloatField(null=True, db_index=True)
    # These are the whole occasion's, and are read from its parent game. A child's `revision` is the
    # one at which its results were last stored.
    locked = models.BooleanField(default=False)
    name_filter = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    flags = models.BinaryField(default=b"{}")
    state = models.BinaryField(null=True)

    def __str__(self) -> str:
        return f"Room of game {self.pk}"
