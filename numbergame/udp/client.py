"""Our client without its socket or terminal: it numbers, repeats and confirms."""

from collections.abc import Callable

from numbergame.udp import wire

# Asking now and then is how a client tells a quiet game from a server that has gone.
POLL_MS = 500
# Fifty joins in a row are not lost by chance.
JOIN_PATIENCE_MS = 5_000
# Longer than a default round: a player who could still be in the game never gives up.
PATIENCE_MS = 90_000
# Someone who is leaving does not want to wait.
EXIT_PATIENCE_MS = 3_000
# The last confirmation is not itself confirmed. If all copies are lost, the server waits a little.
FAREWELLS = 3
# A round that has gained more than this was extended. Less may be a datagram that came late.
EXTENSION_MS = 2_000


class Client:
    """Call `receive` for each datagram, and `tick` every `wire.RETRY_MS`, until `closed`."""

    def __init__(self, send: Callable[[bytes], None], session: str, name: str, now: float) -> None:
        self.asking: int | None = None
        """The round that wants a number from the player, if one does."""
        self.deadline = 0.0
        self.connected = False
        self.closed = False
        self.unanswered = False
        """Whether the client closed because the server was silent."""
        self._send = send
        self._request = wire.Request(session, sequence=0, heard=0)
        self._serial = self._last_asked = 0
        self._sent_at = self._heard_at = now
        self._command(wire.Join(name), now)

    @property
    def busy(self) -> bool:
        """Whether a command is still on its way."""
        return self._request.command is not None

    def silence(self, now: float) -> float:
        return now - self._heard_at

    def submit(self, number: int, now: float) -> None:
        if self.asking is None:
            raise ValueError("No round is asking for a number")
        self._command(wire.Play(self.asking, str(number)), now)

    def leave(self, now: float) -> None:
        if not isinstance(self._request.command, wire.Exit):
            self._heard_at = now
            self._command(wire.Exit(), now)

    def receive(self, datagram: bytes, now: float) -> list[str]:
        """Take in a datagram, and return the lines of news that are new."""
        update, request = wire.read_update(datagram), self._request
        if update is None or update.session != request.session or self.closed:
            return []
        self._heard_at = now
        if update.serial <= self._serial and not update.closed:
            return []
        self._serial = update.serial
        self.connected, self.closed = True, update.closed
        if update.acknowledged >= request.sequence:
            request.command = None
        if update.asking is None:
            self.asking = None
        elif update.asking > self._last_asked or self._is_extended(update, now):
            self.asking = self._last_asked = update.asking
            self.deadline = now + update.left_ms
        news = update.news[max(0, request.heard - update.first) :]
        if news:
            request.heard = update.first + len(update.news)
            for _ in range(FAREWELLS if self.closed else 1):
                self._transmit(now)
        return [wire.printable(line) for line in news]

    def tick(self, now: float) -> None:
        # The server's grace is for the network, not for more thinking.
        if now > self.deadline:
            self.asking = None
        if self.silence(now) > self._patience():
            self.closed = self.unanswered = True
        elif self.busy or now - self._sent_at >= POLL_MS:
            self._transmit(now)

    def _is_extended(self, update: wire.Update, now: float) -> bool:
        return not self.busy and update.left_ms > max(self.deadline - now, 0) + EXTENSION_MS

    def _patience(self) -> float:
        if isinstance(self._request.command, wire.Exit):
            return EXIT_PATIENCE_MS
        return PATIENCE_MS if self.connected else JOIN_PATIENCE_MS

    def _command(self, command: wire.Join | wire.Play | wire.Exit, now: float) -> None:
        self.asking = None
        self._request.sequence += 1
        self._request.command = command
        self._transmit(now)

    def _transmit(self, now: float) -> None:
        self._sent_at = now
        self._send(wire.encode(self._request))
