"""A referee with no socket and a clock that the test moves."""

from collections import defaultdict

from numbergame.ledger import Ledger
from numbergame.recorder import Recorder
from numbergame.rules.game import NumberGame
from numbergame.udp import wire
from numbergame.udp.referee import Referee
from numbergame.udp.table import Table


def address(port):
    return ("192.0.2.7", port)


class Bench:
    """Clients are known by their ports."""

    def __init__(self, forever=False, send=None, round_ms=60_000, **rules):
        self.now = 0
        self.console = []
        self.inboxes = defaultdict(list)
        self.recorder = Recorder(self.console.append)

        def new_table():
            game = NumberGame(round_ms=round_ms, pause_ms=500, **rules)
            return Table(game, Ledger(game, self.recorder), self.console.append)

        self.referee = Referee(new_table, send or self._deliver, self.console.append, forever)

    def _deliver(self, datagram, to):
        assert len(datagram) < 1024
        self.inboxes[to[1]].append(datagram.decode())

    @property
    def game(self):
        return self.referee.table.game

    def say(self, port, text):
        """Send a datagram, and return what its sender is told at once."""
        before = len(self.inboxes[port])
        datagram = text if isinstance(text, bytes) else str(text).encode()
        self.referee.receive(datagram, address(port), self.now)
        return self.inboxes[port][before:]

    def wait(self, ms=500):
        for _ in range(ms // wire.RETRY_MS):
            self.now += wire.RETRY_MS
            self.referee.tick(self.now)

    def start(self, *names):
        """Seat the names on ports 1, 2, … and open the first round."""
        for port, name in enumerate(names, 1):
            self.say(port, name)
        self.wait()
        return self

    def play(self, *numbers):
        for port, number in enumerate(numbers, 1):
            self.say(port, number)
        self.wait()
        return self
