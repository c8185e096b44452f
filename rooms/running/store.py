"""A room to and from the database. Everything here blocks, so it runs in a thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from rooms.core.engine import Engine
from rooms.core.journal import Batch, Flags
from rooms.core.seats import Seat
from rooms.core.state import Facts
from rooms.core.status import Status
from rooms.games import lobby
from rooms.models import Game, Participant, Result, SavedRoom

SEAT_FIELDS = (
    "name",
    "about",
    "picture",
    "bot",
    "user_id",
    "origin",
    "device",
    "hosts",
    "picture_barred",
    "removed",
    "banned",
)


@dataclass(frozen=True)
class Lease:
    game_id: int
    epoch: int


class Written(Enum):
    SAVED = auto()
    # Another worker has the room now.
    LOST = auto()
    DELETED = auto()


def load(game_id: int) -> Engine:
    """The room as last saved. A new game is a room that has saved nothing yet."""
    game = Game.objects.select_related("saved", "content", "parent").get(pk=game_id)
    parent = game.parent.code if game.parent else None
    facts = Facts(game.pk, game.code, game.title, game.type, game.owner_id, parent)
    rows = game.participants.order_by("seat").values("seat", *SEAT_FIELDS)
    seats = [Seat(row.pop("seat"), **row) for row in map(dict, rows)]
    saved = game.saved
    flags = msgspec.json.decode(saved.flags, type=Flags)
    room = Engine(facts, lobby, Status(game.status), flags, seats, saved.clock)
    settings = msgspec.convert(game.options, game.type.settings)
    room.match = game.type.match(room, settings, bytes(game.content.json))
    if saved.state is not None:
        room.match.restore(bytes(saved.state))
        if not room.over:
            room.at("resume", room.now, room.match.resume)
    return room


@contextmanager
def brief_transaction() -> Iterator[None]:
    """A worker that freezes in here must not keep the row locks that its successor needs."""
    with transaction.atomic():
        if connection.vendor == "postgresql" and not connection.savepoint_ids:
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '4s'")
        yield


@brief_transaction()
def write(
    lease: Lease, store_records: Callable[[int, Sequence[Any]], None], batch: Batch
) -> Written:
    """Write all of a batch or none of it, and only once."""
    saved = SavedRoom.objects.filter(pk=lease.game_id)
    state = {} if batch.state is None else {"state": batch.state}
    if not saved.filter(epoch=lease.epoch, batch__lt=batch.number).update(
        batch=batch.number, clock=batch.clock, flags=batch.flags, active=timezone.now(), **state
    ):
        epoch = saved.values_list("epoch", flat=True).first()
        if epoch is None:
            return Written.DELETED
        return Written.SAVED if epoch == lease.epoch else Written.LOST
    if batch.seats:
        _write_seats(lease.game_id, batch)
    if batch.records:
        store_records(lease.game_id, batch.records)
    if batch.status:
        _write_status(lease.game_id, batch.status)
    if batch.standings is not None:
        _write_results(lease.game_id, batch)
    return Written.SAVED


def _write_seats(game_id: int, batch: Batch) -> None:
    Participant.objects.bulk_create(
        (
            Participant(
                game_id=game_id,
                seat=seat.number,
                **{name: getattr(seat, name) for name in SEAT_FIELDS},
            )
            for seat in batch.seats
        ),
        update_conflicts=True,
        unique_fields=["game", "seat"],
        update_fields=["name", "picture", "picture_barred", "removed", "banned"],
    )
    Game.objects.filter(pk=game_id).update(players=batch.players)
    if removed := [seat.number for seat in batch.seats if seat.removed]:
        Result.objects.filter(game_id=game_id, participant__seat__in=removed).delete()


def _write_status(game_id: int, status: str) -> None:
    game = Game.objects.filter(pk=game_id)
    game.update(status=status)
    if status != Status.EXPIRED:
        game.filter(started=None).update(started=timezone.now())
    if status != Status.PLAYING:
        game.filter(finished=None).update(finished=timezone.now())


def _write_results(game_id: int, batch: Batch) -> None:
    seated = Participant.objects.filter(game_id=game_id, removed=False)
    participants = dict(seated.values_list("seat", "pk"))
    Result.objects.filter(game_id=game_id).delete()
    Result.objects.bulk_create(
        Result(
            game_id=game_id,
            participant_id=participants[line.seat],
            rank=line.rank,
            score=line.score,
            details=line.details,
        )
        for line in batch.standings or ()
        if line.seat in participants
    )
