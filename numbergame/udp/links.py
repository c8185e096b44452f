"""The server's end of a conversation with one client, in either dialect."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from numbergame.udp import limits, wire
from rooms.rates import RateLimit

Send = Callable[[bytes, wire.Address], None]

# Three seconds of tries: at 30% loss, all of them fail once in 10^15.
RESENDS = 30
GRACE_MS = RESENDS * wire.RETRY_MS


@dataclass
class PlainLink:
    """Each line goes out once, as it is."""

    send: Send
    address: wire.Address
    newline: bool

    def tell(self, line: str) -> None:
        self.send(line.encode() + b"\n" * self.newline, self.address)


@dataclass
class NumberedLink:
    """Lines wait in a backlog, and go out with every update until the client confirms them."""

    send: Send
    address: wire.Address
    session: str
    acknowledged: int = 0
    heard: int = 0
    rate: RateLimit = field(default_factory=limits.for_a_seat)
    _closed: bool = False
    _told: int = 0
    _serial: int = 0
    _resends: int = 0
    _backlog: deque[str] = field(default_factory=lambda: deque(maxlen=limits.BACKLOG))

    @property
    def owed(self) -> bool:
        """Whether there is unconfirmed news that is still worth sending unasked."""
        return bool(self._backlog and self._resends)

    def tell(self, line: str) -> None:
        if self._closed:
            return
        self._backlog.append(line)
        self._told += 1
        self._resends = RESENDS

    def confirm(self, heard: int) -> None:
        self.heard = min(max(self.heard, heard), self._told)
        while len(self._backlog) > self._told - self.heard:
            self._backlog.popleft()

    def count_resend(self) -> None:
        self._resends -= 1

    def update(self, asking: int | None = None, left_ms: int = 0, closed: bool = False) -> None:
        """Send as much of the backlog as fits in a datagram."""
        self._serial += 1
        self._closed = closed
        first = self._told - len(self._backlog)
        update = wire.Update(
            self.session, self._serial, self.acknowledged, first, [], asking, left_ms, closed
        )
        for line in self._backlog:
            update.news.append(line)
            if len(wire.encode(update)) > limits.DATAGRAM_BYTES:
                update.news.pop()
                update.closed = False
                break
        self.send(wire.encode(update), self.address)


Link = PlainLink | NumberedLink
