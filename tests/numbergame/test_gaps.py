"""A UDP server that was frozen or asleep, with our client and a plain one."""

from types import SimpleNamespace

import pytest

from numbergame.rules.game import Phase
from numbergame.udp import server, wire
from numbergame.udp.client import Client
from tests.numbergame.bench import Bench, address
from tests.support.clock import FakeClockLoop, Machine


class Game:
    def __init__(self, machine):
        self.machine, self.outbox, self.news, self.now = machine, [], [], 0
        self.server = server.Server(Bench(round_ms=10_000).referee._new_table, print, forever=False)
        self.server._transport = SimpleNamespace(sendto=self.deliver)
        self.rules = self.server._referee.table.game
        self.ann = Client(self.outbox.append, "session", "Ann", self.now)
        self.server.datagram_received(b"Bob", address(2))
        self.wait(1000)

    def deliver(self, datagram, to):
        if to == address(1):
            self.news += self.ann.receive(datagram, self.now)

    def wait(self, ms):
        for _ in range(ms // wire.RETRY_MS):
            self.now += wire.RETRY_MS
            self.machine.loop.advance(wire.RETRY_MS)
            self.ann.tick(self.now)
            while self.outbox:
                self.server.datagram_received(self.outbox.pop(0), address(1))


@pytest.fixture
def game(monkeypatch):
    machine = Machine(FakeClockLoop())
    monkeypatch.setattr(server, "process_clock", lambda: machine.clock)
    yield Game(machine)
    machine.loop.close()


@pytest.mark.parametrize("gap", [Machine.freeze, Machine.sleep])
def test_a_round_that_the_server_slept_through_can_still_be_played(game, gap):
    gap(game.machine, 30)
    game.now += 30_000
    game.wait(12_000)
    assert (game.ann.asking, game.rules.still_in) == (1, {1, 2})
    game.ann.submit(5, game.now)
    game.server.datagram_received(b"6", address(2))
    game.wait(2000)
    assert (game.ann.asking, game.rules.still_in) == (2, {1, 2})


def test_a_game_whose_players_have_stopped_waiting_is_interrupted_and_not_won(game):
    game.server.datagram_received(b"6", address(2))
    game.machine.freeze(600)
    game.wait(1000)
    assert game.rules.phase is Phase.OVER
    assert [player.fate for player in game.rules.players.values()] == [None, None]
