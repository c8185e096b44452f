"""Solo practice with a clock that the test moves."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from rooms.core.protocol import Close
from tests.support.clock import FakeClockLoop, Machine
from tests.tetris.helpers import Client
from tetris import limits
from tetris.live.practice import PracticeConsumer


class Practice(PracticeConsumer):
    def __init__(self):
        self.now, self.events, self.closed = 0, [], None
        self.caller = SimpleNamespace(language="en")
        self.open = True
        self.opened()

    def clock(self):
        return self.now

    def write(self, frame):
        events = json.loads(frame)
        for event in events if isinstance(events, list) else [events]:
            self.events.append((event["event"], event["data"]))

    def hang_up(self, code):
        self.closed = code
        self.ended()

    def _spend(self, events):
        return True

    def say(self, event, data):
        self.take_frame(json.dumps({"event": event, "data": data}).encode())


@pytest.mark.parametrize(
    ("goal", "figure", "least"), [("lines", "lines", 40), ("timed", "time", 120_000)]
)
def test_a_goal_that_is_reached_ends_the_practice(goal, figure, least):
    async def play():
        practice, client = Practice(), Client()
        practice.say("PRACTISE", {"goal": goal})
        practice.now = practice.events[-1][1]["starts"]
        while practice.events[-1][0] != "PRACTICE_OVER":
            while practice.events:
                client.hear(*practice.events.pop(0))
            practice.now += 700
            practice.say(*client.move())
        practice.ended()
        return practice.events[-1][1]

    result = asyncio.run(play())
    assert result["completed"]
    assert least <= result[figure] < least + 4


def test_two_minutes_wait_for_a_piece_that_was_placed_in_time():
    async def play():
        practice = Practice()
        practice.say("PRACTISE", {"goal": "timed"})
        well = practice.events[-1][1]
        practice.now = well["ends"] + 2000
        piece = {"epoch": well["epoch"], "n": 0, "path": "H", "time": well["ends"] - 1}
        practice.say("PLACE", piece)
        practice.say("PLAYED", {"time": well["ends"]})
        practice.ended()
        return practice.events[-1]

    event, result = asyncio.run(play())
    assert (event, result["pieces"], result["time"]) == ("PRACTICE_OVER", 1, 120_000)


def test_a_full_server_refuses_until_someone_leaves(monkeypatch):
    monkeypatch.setattr(limits, "PRACTICE_SOCKETS", 1)

    async def crowd():
        first, second = Practice(), Practice()
        first.ended()
        third = Practice()
        third.ended()
        return second, third

    refused, admitted = asyncio.run(crowd())
    assert (refused.events[0][1]["code"], bool(refused.closed)) == ("practice_full", True)
    assert (admitted.events, admitted.closed) == ([], None)


@pytest.mark.parametrize("gap", [Machine.freeze, Machine.sleep])
def test_a_practice_that_the_server_slept_through_has_no_result(gap, monkeypatch):
    loop = FakeClockLoop()
    machine = Machine(loop)
    monkeypatch.setattr("tetris.live.practice.process_clock", lambda: machine.clock)
    monkeypatch.setattr(Practice, "clock", PracticeConsumer.clock)

    async def begin():
        practice = Practice()
        practice.say("PRACTISE", {"goal": "timed"})
        return practice

    practice = loop.run_until_complete(begin())
    gap(machine, 600)
    loop.advance(1500)
    loop.close()
    assert practice.closed == Close.RETRY
    assert "PRACTICE_OVER" not in dict(practice.events)
