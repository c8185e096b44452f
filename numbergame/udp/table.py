"""One game as it is played over UDP: its seats, and what they are told as the rules run."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from numbergame.ledger import Ledger
from numbergame.rules import events
from numbergame.rules.events import Ending, Event, Fate, Verdict
from numbergame.rules.game import NumberGame, Phase
from numbergame.udp import limits, phrases, wire
from numbergame.udp.links import GRACE_MS, Link, NumberedLink
from rooms.core.names import name_key
from rooms.rates import RateLimit

Log = Callable[[str], None]


@dataclass
class Seat:
    number: int
    name: str
    joined_as: str
    """The text of the join, by which a repeat of it is known."""
    link: Link
    rate: RateLimit = field(default_factory=limits.for_a_seat)
    tries: int = 0

    def __str__(self) -> str:
        host, port = self.link.address
        return f"{self.name} ({host}:{port})"


class Table:
    def __init__(self, game: NumberGame, ledger: Ledger, log: Log) -> None:
        self.game = game
        self.seats: dict[wire.Address, Seat] = {}
        self._numbered: dict[int, Seat] = {}
        self._seats_by_host = Counter[str]()
        self._names: set[str] = set()
        self._numbers = count(1)
        self._ledger = ledger
        self._log = log

    def is_in(self, seat: Seat) -> bool:
        return seat.number in self.game.still_in and self.game.phase is not Phase.OVER

    def refusal(self, address: wire.Address) -> str | None:
        """Why this address cannot join, if it cannot."""
        seat = self.seats.get(address)
        fate = self.game.players[seat.number].fate if seat else None
        if fate in phrases.REASONS:
            return phrases.eliminated(fate)
        if self.game.phase is Phase.OVER:
            return phrases.CLOSED
        if seat:
            return None
        if self._seats_by_host[address[0]] >= limits.SEATS_PER_HOST:
            return phrases.CROWDED
        return phrases.FULL if len(self.seats) >= limits.SEATS else None

    def join(self, link: Link, text: str, name: str, now: float) -> Seat:
        """Seat a client. An address that had a seat gets it back, under its old name."""
        seat = self.seats.get(link.address)
        if seat is None:
            seat = Seat(next(self._numbers), self._unique(name), text, link)
            self.seats[link.address] = self._numbered[seat.number] = seat
            self._seats_by_host[link.address[0]] += 1
            self._names.add(name_key(seat.name))
        seat.link, seat.joined_as = link, text
        if not self.is_in(seat):
            self._gossip(phrases.came(seat.name))
            self.game.join(seat.number, grace=GRACE_MS if isinstance(link, NumberedLink) else 0)
            self._ledger.joined(seat.number, seat.name, link.address)
            self._log(f"{seat} joined.")
        self.welcome(seat)
        self._announce(self.game.start(now))
        return seat

    def welcome(self, seat: Seat) -> None:
        seat.link.tell(phrases.welcome(seat.name, self.game.phase is not Phase.LOBBY))

    def leave(self, seat: Seat, now: float) -> None:
        self._announce(self.game.leave(seat.number, now))

    def submit(self, seat: Seat, text: str, now: float, for_round: int | None = None) -> None:
        judged, *rest = self.game.submit(seat.number, wire.read_number(text), now, for_round)
        assert isinstance(judged, events.Judged)
        if judged.verdict is Verdict.ACCEPTED or rest:
            self._record(seat, judged, text)
            if judged.verdict is Verdict.ACCEPTED:
                seat.link.tell(phrases.OK)
            self._announce(rest)
            return
        if judged.verdict is Verdict.INVALID and seat.tries < limits.STORED_TRIES:
            seat.tries += 1
            self._record(seat, judged, text)
        if seat.rate.take(now):
            replies = {Verdict.REPEATED: phrases.OK, Verdict.INVALID: phrases.INVALID}
            seat.link.tell(replies.get(judged.verdict, phrases.NOT_NOW))

    def advance(self, now: float) -> None:
        self._announce(self.game.advance(now))
        self._ledger.keep_alive(now)

    def interrupt(self) -> None:
        self._announce(self.game.interrupt())

    def _unique(self, name: str) -> str:
        variants = (f"{name} ({n})" if n > 1 else name for n in count(1))
        return next(variant for variant in variants if name_key(variant) not in self._names)

    def _record(self, seat: Seat, judged: events.Judged, text: str) -> None:
        text = wire.printable(text)
        self._ledger.submitted(judged, text)
        self._log(f'{seat} submitted "{text}" in round {judged.round}: {judged.verdict}.')

    def _announce(self, happened: list[Event]) -> None:
        for event in happened:
            self._ledger.enter(event)
            match event:
                case events.Started():
                    self._broadcast(phrases.started(event.players), self.game.still_in)
                case events.RoundOpened():
                    for number in event.players:
                        self._numbered[number].tries = 0
                    line = phrases.round_opened(event.round, self.game.round_ms / 1000)
                    self._broadcast(line, event.players)
                case events.RoundClosed():
                    self._broadcast(phrases.round_closed(event), self.game.still_in)
                case events.Fell():
                    self._close(self._numbered[event.player], event.fate)
                case events.Ended():
                    self._end(event)

    def _close(self, seat: Seat, fate: Fate) -> None:
        if fate is Fate.LEFT:
            seat.link.tell(phrases.GOODBYE)
            self._log(f"{seat} left.")
        else:
            seat.link.tell(phrases.eliminated(fate))
            self._log(f"{seat} is eliminated: {phrases.REASONS[fate]}.")
        if seat.number not in self.game.players:
            del self.seats[seat.link.address], self._numbered[seat.number]
            self._seats_by_host -= Counter([seat.link.address[0]])
            self._names.remove(name_key(seat.name))
        self._gossip(phrases.went(seat.name, fate))

    def _end(self, event: events.Ended) -> None:
        winners = [self._numbered[number] for number in event.winners]
        for seat in winners:
            seat.link.tell(phrases.WINNER)
        line = phrases.game_over(event.ending, [seat.name for seat in winners])
        self._broadcast(line, self.finalists())
        if event.ending is not Ending.INTERRUPTED:
            self._log(f"Winners: {', '.join(map(str, winners)) or 'nobody'}.")

    def finalists(self) -> list[int]:
        """Who hears the end: those still in, and those eliminated in the last round."""
        return [
            number
            for number, player in self.game.players.items()
            if number in self.game.still_in
            or (player.last_round == self.game.round and player.fate is not Fate.LEFT)
        ]

    def say_shutdown(self) -> None:
        self._broadcast(phrases.SHUTDOWN, self.finalists())

    def _broadcast(self, line: str, numbers: Iterable[int]) -> None:
        self._log(f"Broadcast: {line}")
        for number in numbers:
            self._numbered[number].link.tell(line)

    def _gossip(self, line: str) -> None:
        """Plain clients are spared this: many read one reply for each datagram they send."""
        for number in self.game.still_in:
            if isinstance(link := self._numbered[number].link, NumberedLink):
                link.tell(line)
