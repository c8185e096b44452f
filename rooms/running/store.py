"""A room to and from the database. Everything here blocks, so it runs in a thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from rooms.core.engine import Engine
from rooms.core.journal import Batch, Flags
from rooms.core.state import Facts, GameKey
from rooms.core.status import Status
from rooms.files import pictures
from rooms.games import lobby, member_seats, occasions
from rooms.models import Game, Participant, Result, SavedRoom

StoreRecords = Callable[[int, Sequence[Any]], None]

# Written out because the ORM takes longer to compose it than all the rest of a class's batch.
SAVE_ROOM = """
    UPDATE rooms_savedroom
    SET batch = %s, clock = %s, alarm = %s, flags = %s, active = %s, state = COALESCE(%s, state)
    WHERE game_id = %s AND epoch = %s AND batch < %s
"""


@dataclass(frozen=True)
class Lease:
    game_id: int
    epoch: int


class Write(NamedTuple):
    lease: Lease
    store_records: StoreRecords
    batch: Batch


class Written(Enum):
    SAVED = auto()
    # Another worker has the room now.
    LOST = auto()
    DELETED = auto()


def load(game_id: int) -> Engine:
    """The room as last saved. A new game is a room that has saved nothing yet."""
    game = Game.objects.select_related("saved", "content", "parent").get(pk=game_id)
    saved, parent = game.saved, game.parent
    key = GameKey(parent.pk, parent.kind, parent.code) if parent else None
    facts = Facts(game.pk, game.code, game.title, game.type, game.owner_id, key, game.group_id)
    flags = msgspec.json.decode(saved.flags, type=Flags)
    seats = occasions.seats_of(game.participants.all())
    # The match is restored with those who were erased since it was saved, and then told of them.
    due = set(game.participants.filter(leaving=True).values_list("seat", flat=True))
    leaving = [seat for seat in seats if seat.number in due]
    for seat in leaving:
        seat.removed = False
    room = Engine(facts, lobby, Status(game.status), flags, seats, saved.clock)
    room.alarm = saved.alarm
    settings = game.chosen
    room.match = game.type.match_for(settings)(room, settings, bytes(game.content.json))
    if saved.state is not None:
        room.match.restore(bytes(saved.state))
        if not room.over:
            room.at("resume", room.now, room.match.resume)
    if leaving:
        room.guests.let_go(leaving)
    # A parent has its guests already, but may have crashed before it followed a child's results.
    if news := occasions.read(room.occasion.game_id, since=-1 if parent else 0):
        room.guests.adopt(news)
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
def write(lease: Lease, store_records: StoreRecords, batch: Batch) -> Written:
    """Write all of a batch or none of it, and only once."""
    if _write([Write(lease, store_records, batch)]):
        return Written.SAVED
    epoch = SavedRoom.objects.filter(pk=lease.game_id).values_list("epoch", flat=True).first()
    if epoch is None:
        return Written.DELETED
    return Written.SAVED if epoch == lease.epoch else Written.LOST


@brief_transaction()
def write_together(writes: Sequence[Write]) -> bool:
    """The batches of several rooms: all of them, or none."""
    if connection.vendor == "postgresql":
        # It locks rooms in any order, so it gives way before a deadlock could fail someone else.
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '200ms'")
    if not (saved := _write(writes)):
        transaction.set_rollback(True)
    return saved


def _write(writes: Sequence[Write]) -> bool:
    """Stops short unless every lease still holds, and every batch is new."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    rooms = [
        (b.number, b.clock, b.alarm, b.flags, now, b.state, lease.game_id, lease.epoch, b.number)
        for lease, _store_records, b in writes
    ]
    with connection.cursor() as cursor:
        cursor.executemany(SAVE_ROOM, rooms)
        if cursor.rowcount != len(rooms):
            return False
    for lease, store_records, batch in writes:
        _write_rows(lease.game_id, store_records, batch)
    return True


def _write_rows(game_id: int, store_records: StoreRecords, batch: Batch) -> None:
    _write_people(game_id, batch)
    if batch.records:
        store_records(game_id, batch.records)
    if batch.unseated:
        member_seats.note_unseated(game_id, batch.unseated)
    if batch.status:
        _write_status(game_id, batch.status)
    if batch.standings is not None:
        _write_results(game_id, batch)


def _write_people(game_id: int, batch: Batch) -> None:
    revision = 0
    if batch.shared:
        revision = occasions.revise(batch.occasion_id)
    if batch.shared and batch.standings is not None and game_id != batch.occasion_id:
        SavedRoom.objects.filter(pk=game_id).update(revision=revision)
    if batch.rules:
        SavedRoom.objects.filter(pk=batch.occasion_id).update(**batch.rules)
    if batch.added:
        Game.objects.filter(pk=game_id).update(players=batch.players)
        occasions.add_seats(game_id, batch.added, revision)
    if batch.guests:
        pictures.forget_replaced(batch.occasion_id, batch.guests)
        occasions.change_guests(batch.occasion_id, batch.guests, revision)
    if batch.seats:
        occasions.change_seats(game_id, batch.seats)


def _write_status(game_id: int, status: str) -> None:
    game = Game.objects.filter(pk=game_id)
    game.update(status=status)
    if status != Status.EXPIRED:
        game.filter(started=None).update(started=timezone.now())
    if status == Status.PLAYING:
        game.update(finished=None)
    else:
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
            mark=line.mark,
        )
        for line in batch.standings or ()
        if line.seat in participants
    )
