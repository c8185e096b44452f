"""The server without its socket: datagrams and the time go in, datagrams come out."""

from collections.abc import Callable

from cachetools import FIFOCache, LRUCache

from numbergame.rules.game import RETURN_MS, Phase
from numbergame.udp import limits, phrases, wire
from numbergame.udp.client import PATIENCE_MS
from numbergame.udp.links import Link, NumberedLink, PlainLink, Send
from numbergame.udp.table import Log, Seat, Table
from rooms.rates import RateLimit


class Referee:
    """Call `receive` for each datagram, and `tick` every `wire.RETRY_MS`, until `done`."""

    def __init__(self, new_table: Callable[[], Table], send: Send, log: Log, forever: bool) -> None:
        self.table = new_table()
        self._new_table = new_table
        self._send = send
        self._log = log
        self._forever = forever
        self._closing = False
        # Links outlive their seats and games, so that a late join is known for what it is,
        # and last words are repeated until they are heard.
        self._links = FIFOCache[tuple[wire.Address, str], NumberedLink](limits.REMEMBERED)
        self._strangers = LRUCache[tuple[wire.Address, str], RateLimit](limits.REMEMBERED)
        self._hosts = LRUCache[str, RateLimit](limits.REMEMBERED)
        self._all_strangers = limits.for_all_strangers()

    @property
    def done(self) -> bool:
        return self._closing and not any(link.owed for link in self._links.values())

    def receive(self, datagram: bytes, address: wire.Address, now: float) -> None:
        self._advance(now)
        match wire.read_request(datagram):
            case str() as text if text.strip():
                self._plain(text, address, now)
            case wire.Request() as request:
                self._numbered(request, address, now)
        self._advance(now)

    def tick(self, now: float) -> None:
        self._advance(now)
        for link in self._links.values():
            if link.owed:
                link.count_resend()
                # Until a client has shown that it hears us, its address may be forged.
                if link.heard:
                    self._update(link, now)

    def wake(self, now: float, gap: float) -> None:
        """The server stood still for `gap`, which `now` leaves out. Nobody loses by that."""
        if gap < PATIENCE_MS:
            self.table.game.allow_until(now + RETURN_MS)
        elif self.table.game.phase is not Phase.LOBBY:
            self._log("The server stood still for longer than its players wait.")
            self.table.interrupt()

    def shut_down(self) -> None:
        if not self._closing:
            self._closing = True
            self.table.interrupt()
            self.table.say_shutdown()

    def _advance(self, now: float) -> None:
        self.table.advance(now)
        if self.table.game.phase is not Phase.OVER or self._closing:
            return
        if self._forever:
            self.table = self._new_table()
            self._log("A new game is open. Waiting for players.")
        else:
            self.shut_down()

    def _plain(self, datagram: str, address: wire.Address, now: float) -> None:
        text = datagram.strip()
        seat = self.table.seats.get(address)
        if seat and self.table.is_in(seat):
            if wire.is_exit(text):
                self.table.leave(seat, now)
            elif text != seat.joined_as:
                self.table.submit(seat, text, now)
            elif seat.rate.take(now):
                self.table.welcome(seat)
            return
        link = PlainLink(self._send, address, newline=datagram.endswith("\n"))
        refusal = self._join(link, text, now)
        if refusal and self._may_refuse(address, now):
            (seat.link if seat and isinstance(seat.link, PlainLink) else link).tell(refusal)

    def _numbered(self, request: wire.Request, address: wire.Address, now: float) -> None:
        link = self._link(address, request.session)
        if link is None:
            self._greet(request, address, now)
            return
        link.confirm(request.heard)
        seat = self._seat(link)
        if request.command and request.sequence > link.acknowledged:
            link.acknowledged = request.sequence
            match request.command:
                case wire.Play(for_round, text) if seat:
                    self.table.submit(seat, text, now, for_round)
                case wire.Exit() if seat:
                    self.table.leave(seat, now)
        self._advance(now)
        if link.rate.take(now):
            self._update(link, now)

    def _greet(self, request: wire.Request, address: wire.Address, now: float) -> None:
        link = NumberedLink(self._send, address, request.session, request.sequence)
        refusal: str | None = phrases.NOT_JOINED
        if isinstance(request.command, wire.Join):
            refusal = self._join(link, request.command.name, now)
        if refusal is None:
            self._links[address, request.session] = link
            self._update(link, now)
        elif self._may_refuse(address, now):
            update = wire.Update(request.session, 0, 0, request.heard, [refusal], closed=True)
            self._send(wire.encode(update), address)

    def _join(self, link: Link, text: str, now: float) -> str | None:
        """Seat a client, or say why not."""
        if refusal := self.table.refusal(link.address):
            return refusal
        try:
            name = wire.read_name(text)
        except ValueError as error:
            return f"Cannot join: {error} Send your name."
        if not self._may_join(link.address, now):
            return "Cannot join: too many joins from your address. Wait a moment."
        self.table.join(link, text, name, now)
        return None

    def _may_join(self, address: wire.Address, now: float) -> bool:
        host = self._hosts.setdefault(address[0], limits.for_a_host())
        return self._allowed(address, "joins", now) and host.take(now)

    def _may_refuse(self, address: wire.Address, now: float) -> bool:
        return self._allowed(address, "refusals", now) and self._all_strangers.take(now)

    def _allowed(self, address: wire.Address, what: str, now: float) -> bool:
        return self._strangers.setdefault((address, what), limits.for_a_stranger()).take(now)

    def _link(self, address: wire.Address, session: str) -> NumberedLink | None:
        """A seat keeps its link even if a crowd of passers-by pushes it out of the cache."""
        seat = self.table.seats.get(address)
        if seat and isinstance(seat.link, NumberedLink) and seat.link.session == session:
            self._links[address, session] = seat.link
        return self._links.get((address, session))

    def _seat(self, link: NumberedLink) -> Seat | None:
        seat = self.table.seats.get(link.address)
        return seat if seat and seat.link is link and self.table.is_in(seat) else None

    def _update(self, link: NumberedLink, now: float) -> None:
        game, seat = self.table.game, self._seat(link)
        if seat and seat.number in game.awaited:
            link.update(asking=game.round, left_ms=max(0, round(game.deadline - now)))
        else:
            link.update(closed=seat is None)
