"""Two workers' relays, on a channel layer that loses what the test tells it to."""

import asyncio

import pytest

from rooms.running import relay as relaying
from rooms.running.relay import DEAF_TICKS, SILENT_TICKS, Relay, group
from tests.support.clock import FakeClockLoop


class Layer:
    def __init__(self):
        self.groups, self.losing = {}, set()

    async def new_channel(self):
        return asyncio.Queue()

    async def group_add(self, name, inbox):
        self.groups[name] = inbox

    async def group_send(self, name, message):
        if name in self.groups and name not in self.losing:
            self.groups[name].put_nowait(message)

    async def receive(self, inbox):
        return await inbox.get()


class End:
    """`heard` has each item that arrived, and "broken" wherever the other worker was dropped."""

    def __init__(self, loop, layer, name):
        self.heard = []
        self.relay = Relay(
            layer,
            name,
            lambda peer, item: self.heard.append(item[0]),
            lambda peer: self.heard.append("broken"),
        )
        self.tasks = [loop.create_task(duty()) for duty in (self.relay.listen, self.relay.speak)]


class Pair:
    def __init__(self, loop):
        self.loop, self.layer = loop, Layer()
        self.a, self.b = End(loop, self.layer, "a"), End(loop, self.layer, "b")
        self.send("hello")
        self.tick()
        self.b.heard.clear()

    def send(self, *items, lost=False):
        self.layer.losing = {group("b")} if lost else set()
        for item in items:
            self.a.relay.send("b", (item,))
        self.loop.advance(10)
        self.layer.losing = set()

    def tick(self, times=1):
        for _ in range(times):
            self.a.relay.tick()
            self.b.relay.tick()
            self.loop.advance(1000)


@pytest.fixture
def pair():
    loop = FakeClockLoop()
    yield Pair(loop)
    loop.close()


def test_items_arrive_in_order_and_quiet_workers_stay_in_touch(pair):
    pair.send(1, 2)
    pair.tick(3 * SILENT_TICKS)
    pair.send(3)
    assert (pair.a.heard, pair.b.heard) == ([], [1, 2, 3])


def test_after_a_gap_both_ends_start_afresh_once_and_before_any_later_item(pair):
    pair.send(1)
    pair.send(2, lost=True)
    pair.send(3)
    pair.tick(3)
    pair.send(4)
    assert (pair.a.heard, pair.b.heard) == (["broken"], [1, "broken", 3, 4])


def test_a_lost_last_message_is_noticed_within_a_tick(pair):
    pair.send(1, lost=True)
    pair.tick()
    assert (pair.a.heard, pair.b.heard) == (["broken"], ["broken"])


def test_a_queue_that_overflows_counts_as_a_gap(pair, monkeypatch):
    monkeypatch.setattr(relaying, "LONGEST_QUEUE", 2)
    pair.send(1, 2, 3, 4)
    assert (pair.a.heard, pair.b.heard) == (["broken"], ["broken", 4])


def test_without_redis_a_worker_knows_it_is_deaf_before_it_gives_up_on_the_other(pair):
    pair.layer.losing = {group("a"), group("b")}
    pair.tick(DEAF_TICKS)
    assert (pair.a.relay.healthy, pair.a.heard) == (False, [])
    pair.tick(SILENT_TICKS + 1 - DEAF_TICKS)
    assert (pair.a.heard, pair.b.heard) == (["broken"], ["broken"])
    pair.layer.losing = set()
    pair.tick()
    pair.send(1)
    assert (pair.a.relay.healthy, pair.b.heard) == (True, ["broken", 1])


@pytest.mark.parametrize(("own_message", "healthy"), [("is late", True), ("fails", False)])
def test_a_worker_that_hears_its_peer_is_not_deaf_unless_it_cannot_send(pair, own_message, healthy):
    class OwnLayer(Layer):
        async def group_send(self, name, message):
            if own_message == "fails":
                raise ConnectionError
            if name != group("a"):
                await pair.layer.group_send(name, message)

    pair.a.relay.layer = OwnLayer()
    pair.tick(DEAF_TICKS + 1)
    assert pair.a.relay.healthy is healthy
