"""Keeps seats in step with the members who sit in them. Running rooms follow within a second."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from django.apps import apps
from django.db import models, transaction
from django.db.models import F, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from rooms.models import Game, Group, Member, Participant, Picture, Result, SavedRoom

Seats = QuerySet[Participant]


@contextmanager
def rooms_held(games: QuerySet[Game]) -> Iterator[None]:
    """A transaction in which these games' rooms write nothing. They lock children first too."""
    rooms = SavedRoom.objects.select_for_update(of=["self"]).filter(game__in=games).order_by("-pk")
    with transaction.atomic():
        list(rooms.values_list("pk"))
        yield


def publish(seats: Seats, **changes: Any) -> None:
    """Change seats from outside their rooms."""
    SavedRoom.objects.filter(game__parent=None, pk__in=seats.values("game")).update(
        revision=F("revision") + 1
    )
    revision = SavedRoom.objects.filter(pk=OuterRef("game")).values("revision")
    seats.update(revision=Coalesce(Subquery(revision), 0), **changes)


def follow(member: Member, *, renamed: bool = False) -> None:
    """A seat that was matched to them afterwards keeps the name that it was played under."""
    name = {"name": member.seat_name} if renamed else {}
    publish(member.seats.exclude(stamp=""), stamp=member.stamp, **name)


def missing(game: Game, group: Group) -> QuerySet[Member]:
    """The members who have no seat or, once it is over, no result."""
    seats = game.participants.filter(removed=False, member__isnull=False)
    members = group.members.all()
    if game.finished and not game.is_open:
        seats = seats.filter(result__isnull=False)
        # Unless it was matched to the group afterwards, later members cannot have missed it.
        if group.created <= game.created:
            members = members.filter(created__lte=game.finished)
    return members.exclude(pk__in=seats.values("member"))


def release(games: QuerySet[Game]) -> None:
    """Take games that are over out of their group. Their seats keep their names and results."""
    with rooms_held(games):
        seats = Participant.objects.filter(game__in=games).exclude(member=None)
        publish(seats, member=None, stamp="")
        games.update(group=None)


def announce_deletion(group_id: int) -> None:
    """Homework may be waiting for a member who has no seat. If it is put away, it is woken."""
    games = Game.objects.open().filter(group=group_id)
    waiting = [game.pk for game in games if game.waits_for_members]
    SavedRoom.objects.filter(pk__in=waiting).update(revision=F("revision") + 1, alarm=0)


def erase(seats: Seats) -> None:
    """Leave only a nameless, removed seat, to which the game's saved state may still refer."""
    _close_ranks(Result.objects.filter(participant__in=seats))
    Result.objects.filter(participant__in=seats).delete()
    urls = set(seats.exclude(picture="").values_list("picture", flat=True))
    Picture.objects.filter(key__in=map(Picture.key_in, urls)).delete()
    if urls:
        Participant.objects.filter(picture__in=urls).update(picture="")
    _sweep(seats)
    staying = Participant.objects.filter(game=OuterRef("pk"), removed=False).exclude(pk__in=seats)
    Game.objects.filter(pk__in=seats.values("game")).update(
        players=count_of(staying), measured=None
    )
    seats.filter(removed=False).update(leaving=True)
    blank = dict.fromkeys(["about", "picture", "device", "claimant", "stamp"], "")
    gone = {"removed": True, "banned": False, "user": None, "member": None, "extra_time": 1}
    publish(seats, name=_("Former member"), **blank, **gone)


def note_unseated(game_id: int, numbers: Iterable[int]) -> None:
    """The match has let go of these seats. It may have stored more of them until it heard."""
    seats = Participant.objects.filter(game=game_id, seat__in=numbers, leaving=True)
    if seats.exists():
        _sweep(seats)
        seats.update(leaving=False)


def rows_of(seats: Seats) -> Iterator[QuerySet[Any]]:
    """What games store about these seats: their rows in each table with a `game` and a `seat`."""
    for model in _seat_tables():
        yield model._base_manager.filter(
            game__participants__in=seats, game__participants__seat=F("seat")
        )


def _sweep(seats: Seats) -> None:
    for rows in rows_of(seats):
        rows.delete()


@cache
def _seat_tables() -> list[type[models.Model]]:
    def is_by_seat(model: type[models.Model]) -> bool:
        fields = {field.name: field for field in model._meta.fields}
        return "seat" in fields and "game" in fields and fields["game"].related_model is Game

    return [model for model in apps.get_models() if is_by_seat(model) and model is not Participant]


def _close_ranks(going: QuerySet[Result]) -> None:
    above = going.filter(game=OuterRef("game"), rank__lt=OuterRef("rank"))
    others = Result.objects.filter(~Q(pk__in=going), game__in=going.values("game"))
    others.update(rank=F("rank") - count_of(above))


def count_of(rows: QuerySet[Any]) -> Subquery:
    count = Func("pk", function="COUNT", output_field=models.IntegerField())
    return Subquery(rows.order_by().values(count=count))
