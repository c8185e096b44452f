"""The real runner on a fake clock: its pace, its writes, and the output that waits for them."""

import asyncio
import json

import pytest

from rooms.core.door import Arrival, Role
from rooms.core.protocol import Close, Entry
from rooms.games import lobby
from rooms.running import runner as running
from rooms.running import store, upkeep
from rooms.running.commits import Commits
from rooms.running.fanout import Fanout
from rooms.running.store import Lease, Written
from rooms.running.threads import Unavailable
from tests.support.clock import FakeClockLoop, Machine
from tests.support.tiny import TAPPED, Tapped, Taps


class Disk:
    """Takes `delay` milliseconds over each write, and then gives or raises `outcome`."""

    def __init__(self):
        self.delay, self.outcome, self.batches, self.tries = 0, Written.SAVED, [], []

    async def run(self, work, *args):
        together = work is store.write_together
        batches = [write.batch for write in args[0]] if together else [args[-1]]
        self.tries += [batch.number for batch in batches]
        await asyncio.sleep(self.delay / 1000)
        if isinstance(self.outcome, Exception):
            raise self.outcome
        self.batches += batches
        return self.outcome is Written.SAVED if together else self.outcome


class Socket:
    def __init__(self):
        self.frames, self.closed = [], None

    @property
    def events(self):
        return [event for frame in self.frames for event in frame]

    def write(self, frame):
        events = json.loads(frame)
        self.frames.append([e["event"] for e in (events if isinstance(events, list) else [events])])

    def hang_up(self, code):
        self.closed = code

    def write_urgent(self, event): ...
    def admitted(self): ...


class Bench:
    """Stands in for the worker. Socket 0 is the host's, and the others are players'."""

    def __init__(self, loop, room, players):
        self.loop, self.room, self.advance = loop, room, loop.advance
        self.machine = Machine(loop)
        self.clock = self.machine.clock
        self.writer, self.fanout, self.failed = Disk(), Fanout(), None
        self.commits, self.crowd = Commits(self.writer), players
        self.commits.suit(self.crowd)
        self.runner = self.do(running.Runner, self, room, Lease(room.game_id, 1))
        self.host, self.ada, *_others = self.sockets = [Socket() for _ in range(players + 1)]
        for number, socket in enumerate(self.sockets):
            self.fanout.add(number, socket)
            role, entry = Role.JOIN if number else Role.HOST, Entry(room.code, f"P{number}")
            arrival = Arrival(role, entry, None if number else room.owner_id, "en")
            self.step(room.door.enter, "here", number, arrival)
        self.send(0, "START")
        self.advance(2000)
        for record in (self.writer.batches, self.writer.tries, *(s.frames for s in self.sockets)):
            record.clear()

    def do(self, function, *args):
        async def call():
            return function(*args)

        result = self.loop.run_until_complete(call())
        self.advance()
        return result

    def step(self, action, *args):
        self.do(self.runner.step, action, *args)

    def send(self, socket, event, **data):
        self.do(self.runner.handle, "here", socket, event, json.dumps(data).encode())

    def say(self, **options):
        self.room.broadcast(TAPPED, Tapped(1, 1), **options)

    def post(self, code, mail):
        self.fanout.deliver(mail.get("here", ()))

    def spawn(self, work):
        return asyncio.create_task(work)

    def stopped(self, runner, *, failed):
        self.failed = failed


@pytest.fixture
def bench(request, taps, owner):
    loop = FakeClockLoop()
    room = store.load(lobby.create_game(owner, "taps", {"taps": 100}).pk)
    yield Bench(loop, room, getattr(request, "param", 1))
    loop.close()


def test_what_is_committed_is_heard_only_after_its_write_and_so_is_all_that_follows(bench):
    bench.writer.delay = 50
    bench.send(1, "TAP")
    bench.advance(20)
    bench.send(1, "NO_SUCH_EVENT")
    bench.advance(29)
    assert bench.ada.events == []
    bench.advance(2)
    assert bench.ada.events == ["TAPPED", "ERROR"]
    assert [batch.state for batch in bench.writer.batches] == [b'{"1":1}']


def test_a_commit_during_a_write_waits_for_a_write_of_its_own(bench):
    bench.writer.delay = 50
    for _ in range(3):
        bench.send(1, "TAP")
    bench.advance(51)
    assert bench.ada.frames == [["TAPPED"]]
    bench.advance(50)
    assert bench.ada.frames == [["TAPPED"], ["TAPPED", "TAPPED"]]
    assert [batch.state for batch in bench.writer.batches] == [b'{"1":1}', b'{"1":3}']


def test_a_pong_does_not_wait_for_a_write(bench):
    bench.writer.delay = 50
    bench.send(1, "TAP")
    bench.send(1, "PING", sent=0)
    assert bench.ada.events == ["PONG"]


@pytest.mark.parametrize(("crowd", "rest"), [(30, 2000), (400, 6000), (3000, 15_000)])
def test_a_small_room_is_pinged_less_often_on_a_crowded_worker(bench, crowd, rest):
    bench.crowd, pongs = crowd, []
    bench.do(bench.runner.tick)
    bench.ada.write = lambda frame: pongs.append(json.loads(frame)["data"])
    bench.send(1, "PING", sent=0)
    assert [pong["rest"] for pong in pongs] == [rest]


def test_events_within_the_pace_share_a_frame_unless_one_is_urgent(bench, monkeypatch):
    monkeypatch.setattr(Taps, "pace", 100)
    for _ in range(4):
        bench.step(bench.say)
        bench.advance(30)
    assert list(map(len, bench.ada.frames)) == [1, 3]
    bench.step(bench.say)
    assert len(bench.ada.frames) == 2
    bench.step(lambda: bench.say(urgent=True))
    assert list(map(len, bench.ada.frames)) == [1, 3, 2]


@pytest.fixture
def tapped_at(bench, monkeypatch):
    """The time of each TAP handled. Of four, one is heard, one awaits the pace, and two gather."""
    monkeypatch.setattr(Taps, "pace", 100)
    monkeypatch.setattr(Taps, "gathers", {"TAP"})
    times, start, table = [], bench.runner.clock(), bench.room.dispatcher.table

    def tap(viewer, message):
        times.append(round(bench.room.now - start))
        bench.room.match.taps[1] = len(times)
        bench.room.changed()
        bench.say()

    table["TAP"] = table["TAP"][0], tap
    bench.step(bench.room.changed)
    for _ in range(4):
        bench.send(1, "TAP")
        bench.advance(20)
    assert times == [0, 20]
    return times


def test_gathered_commands_keep_their_times_and_make_the_next_frame(bench, tapped_at):
    bench.advance(21)
    assert tapped_at == [0, 20, 40, 60]
    assert list(map(len, bench.ada.frames)) == [1, 3]


def test_gathered_commands_come_before_any_later_step(bench, tapped_at):
    bench.step(lambda: tapped_at.append(bench.room.now == bench.runner.clock()))
    assert tapped_at == [0, 20, 40, 60, True]


def test_gathered_commands_are_saved_when_the_room_is_parked(bench, tapped_at):
    bench.loop.run_until_complete(bench.runner.park())
    assert bench.writer.batches[-1].state == b'{"1":4}'


def test_uncommitted_changes_are_heard_at_once_and_written_each_second(bench):
    bench.writer.delay = 50
    for count in range(1, 26):
        bench.step(lambda: (bench.room.changed(), bench.say()))
        assert len(bench.ada.frames) == count
        bench.advance(100)
    clocks = [batch.clock for batch in bench.writer.batches]
    assert [round(clock - clocks[0]) for clock in clocks] == [0, 1000, 2000]


@pytest.mark.parametrize("bench", [250], indirect=True)
def test_batched_commits_of_a_large_room_share_a_write(bench):
    for _ in range(10):
        bench.step(lambda: (bench.room.commit(batched=True), bench.say()))
        bench.advance(4)
    assert (len(bench.writer.batches), len(bench.ada.events)) == (1, 1)
    bench.advance(11)
    assert (len(bench.writer.batches), len(bench.ada.events)) == (2, 10)


def test_timers_run_at_their_time_and_a_cancelled_one_never(bench):
    room, ran = bench.room, []
    start = bench.runner.clock()
    for key, wait in ("late", 500), ("early", 200), ("never", 300):
        bench.step(room.at, key, start + wait, lambda: ran.append(round(room.now - start)))
    bench.step(room.cancel, "never")
    bench.advance(1000)
    assert ran == [200, 500]


def test_while_the_database_is_away_the_clock_stands_and_the_same_batch_is_tried_again(bench):
    room, rang = bench.room, []
    bench.step(room.at, "bell", bench.runner.clock() + 1000, lambda: rang.append(True))
    bench.writer.outcome = Unavailable("locked")
    bench.send(1, "TAP")
    stood_at = bench.runner.clock()
    bench.advance(5000)
    assert (bench.runner.clock(), rang) == (stood_at, [])
    assert (bench.ada.events, set(bench.host.events)) == ([], {"STORAGE"})
    bench.writer.outcome = Written.SAVED
    bench.advance(600)
    assert (bench.ada.events, rang) == (["STORAGE", "TAPPED"], [])
    assert len(set(bench.writer.tries)) == len(bench.writer.batches) == 1
    bench.advance(1000)
    assert rang == [True]


@pytest.mark.parametrize(
    ("outcome", "events", "close", "failed"),
    [
        (Written.LOST, [], Close.RETRY, False),
        (Written.DELETED, ["GAME_DELETED"], Close.DELETED, False),
        (ZeroDivisionError(), [], Close.RETRY, True),
    ],
)
def test_what_could_not_be_saved_is_never_heard(bench, outcome, events, close, failed):
    bench.writer.outcome = outcome
    bench.send(1, "TAP")
    assert (bench.ada.events, bench.ada.closed, bench.failed) == (events, close, failed)


def test_parking_saves_and_sends_what_was_waiting_before_it_closes(bench):
    bench.writer.delay = 50
    bench.send(1, "TAP")
    bench.send(1, "TAP")
    bench.loop.run_until_complete(bench.runner.park())
    assert bench.writer.batches[-1].state == b'{"1":2}'
    assert (bench.ada.events, bench.ada.closed) == (["TAPPED", "TAPPED"], Close.RETRY)


@pytest.mark.parametrize("gap", [Machine.freeze, Machine.sleep])
@pytest.mark.parametrize("first", ["timer", "command", "tick"])
def test_after_a_gap_the_room_is_saved_as_it_stood_and_nothing_more_happens(bench, gap, first):
    rang, stood_at = [], bench.runner.clock()
    bench.step(bench.room.at, "bell", stood_at + 100, lambda: rang.append(True))
    gap(bench.machine, 600)
    if first == "command":
        bench.send(1, "TAP")
    elif first == "tick":
        bench.do(bench.runner.tick)
    bench.advance(200)
    assert (rang, bench.ada.events, bench.ada.closed, bench.failed) == ([], [], Close.RETRY, False)
    assert stood_at <= bench.writer.batches[-1].clock < stood_at + 1000


def test_a_gap_during_a_write_loses_neither_it_nor_its_acknowledgement(bench):
    bench.writer.delay = 50
    bench.send(1, "TAP")
    bench.machine.freeze(600)
    bench.advance(200)
    assert bench.writer.batches[0].state == b'{"1":1}'
    assert (bench.ada.events, bench.ada.closed) == (["TAPPED"], Close.RETRY)


@pytest.mark.parametrize(("seconds", "share"), [(30, 1), (30, 0.15), (3, 0)])
def test_a_busy_server_or_a_short_hold_up_plays_on(bench, seconds, share):
    before = bench.runner.clock()
    bench.machine.work(seconds, share)
    bench.send(1, "TAP")
    assert (bench.ada.events, bench.ada.closed) == (["TAPPED"], None)
    assert round(bench.runner.clock() - before) == seconds * 1000


@pytest.mark.parametrize(
    ("every", "people", "stopped_after"),
    [(0.1, 0, 11), (0.1, 1, None), (30.5, 0, 29), (9999, 0, 601)],
    ids=["bots alone", "bots and a player", "a question's deadline", "waiting"],
)
def test_an_empty_room_is_stopped_before_it_plays_on(bench, every, people, stopped_after):
    def play():
        bench.room.at("play", bench.room.now + every * 1000, play)

    bench.step(play)
    bench.do(bench.runner.tick)
    for socket in range(people, 2):
        bench.step(bench.room.door.leave, "here", socket)

    def is_stopped_a_second_later():
        bench.advance(999)
        bench.do(bench.runner.tick)
        return upkeep.is_deserted(bench.runner)

    assert next((s for s in range(1, 620) if is_stopped_a_second_later()), None) == stopped_after


def test_a_room_that_people_only_sit_in_is_noted_as_in_use_each_hour(bench):
    for _ in range(5):
        bench.advance(running.IN_USE_EVERY_MS / 4 + 1)
        bench.do(bench.runner.tick)
    assert len(bench.writer.batches) == 1
