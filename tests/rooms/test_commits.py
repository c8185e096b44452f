"""Rooms that share a commit, on the real database."""

import asyncio
from dataclasses import replace

import pytest
from django.db import IntegrityError, connection

from rooms.games import lobby
from rooms.models import Participant, SavedRoom
from rooms.running import commits, store
from rooms.running.commits import Commits
from rooms.running.store import Lease, Write, Written
from rooms.running.threads import Threads, Unavailable

pytestmark = pytest.mark.django_db(transaction=True)


class Writer(Threads):
    def __init__(self):
        super().__init__("writer", 1)
        self.transactions = 0

    async def run(self, work, *args):
        self.transactions += 1
        return await super().run(work, *args)


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    asyncio.run(writer.run(lambda: connection.close()))


@pytest.fixture
def writes(taps, owner):
    """Three rooms, each of which has seated a bot."""
    rooms = [store.load(lobby.create_game(owner, "taps", {}).pk) for _ in range(3)]
    for room in rooms:
        room.add_bot("Bot")
    return [Write(Lease(room.game_id, 0), None, room.take_batch()[0]) for room in rooms]


def write_all(writer, writes, *, cancel=None):
    async def run():
        shared = Commits(writer)
        tasks = [asyncio.create_task(shared.write(write)) for write in writes]
        if cancel is not None:
            asyncio.get_running_loop().call_soon(tasks[cancel].cancel)
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(run())


def stored(writes):
    return [Participant.objects.filter(game=write.lease.game_id).count() for write in writes]


@pytest.mark.parametrize(("most", "transactions"), [(3, 1), (2, 2)])
def test_rooms_that_write_at_once_share_a_commit(writer, writes, monkeypatch, most, transactions):
    monkeypatch.setattr(commits, "MOST_TOGETHER", most)
    assert write_all(writer, writes) == [Written.SAVED] * 3
    assert (writer.transactions, stored(writes)) == (transactions, [1, 1, 1])


def test_each_room_is_fenced_by_its_own_lease(writer, writes):
    SavedRoom.objects.filter(pk=writes[0].lease.game_id).update(epoch=1)
    lobby.delete_game(writes[2].lease.game_id)
    assert write_all(writer, writes) == [Written.LOST, Written.SAVED, Written.DELETED]
    assert stored(writes) == [0, 1, 0]


def raises(game_id, records):
    raise ZeroDivisionError


def is_refused_by_the_database(game_id, records):
    connection.cursor().execute("UPDATE rooms_savedroom SET clock = NULL")


def is_refused_only_by_the_commit(game_id, records):
    Participant.objects.create(game_id=game_id, seat=9, user_id=999_999)


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (raises, ZeroDivisionError),
        (is_refused_by_the_database, IntegrityError),
        (is_refused_only_by_the_commit, IntegrityError),
    ],
)
def test_one_rooms_fault_is_its_own(writer, writes, fault, error):
    writes[1] = Write(writes[1].lease, fault, replace(writes[1].batch, records=[1]))
    first, broken, last = write_all(writer, writes)
    assert (first, type(broken), last) == (Written.SAVED, error, Written.SAVED)
    assert stored(writes) == [1, 0, 1]


def test_a_commit_whose_reply_is_lost_is_not_written_twice(writer, writes, monkeypatch):
    def unheard(writes, write_together=store.write_together):
        write_together(writes)
        raise Unavailable

    monkeypatch.setattr(store, "write_together", unheard)
    assert write_all(writer, writes) == [Written.SAVED] * 3
    assert stored(writes) == [1, 1, 1]


def test_a_room_that_stops_while_it_waits_writes_nothing(writer, writes):
    write_all(writer, writes, cancel=1)
    assert stored(writes) == [1, 0, 1]
