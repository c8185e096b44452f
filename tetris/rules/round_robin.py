"""Everyone plays everyone. Matches are numbered round by round."""

from collections import deque
from collections.abc import Iterator
from typing import Self

from msgspec import Struct

from tetris.rules.bracket import MAIN_PART, Bracket, How, Pairing, Stage

# Up to this many players, a screen holds every match.
SHOWN_WHOLE = 8


class Record(Struct, gc=False):
    wins: int = 0
    losses: int = 0
    among_equals: int = 0
    """Wins against those who have as many wins."""
    game_difference: int = 0


class RoundRobin(Bracket, tag="round_robin"):
    """Rounds are only an order of preference: any two who are free, and have not met, play."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.unplayed: dict[int, dict[int, Pairing]] = {seat: {} for seat in self.seeds}
        self.busy: set[int] = set()
        self.free = deque(self.seeds)
        self._table: dict[int, Record] | None = None
        for pairing in self.pairings.values():
            for seat in pairing.seats:
                self.pairing_of[seat] = pairing
                if not pairing.how:
                    self.unplayed[seat][pairing.id] = pairing
        for seat in self.seeds:
            self._look_ahead(seat)
        for pairing in self.pairings.values():
            if pairing.under_way:
                self._occupy(pairing)

    @classmethod
    def draw(cls, seeds: list[int]) -> Self:
        rounds = range(1, _rounds(len(seeds)) + 1)
        pairs = (pair for number in rounds for pair in schedule(len(seeds), number))
        return cls(
            seeds, {n: Pairing(n, [seeds[a], seeds[b]]) for n, (a, b) in enumerate(pairs, 1)}
        )

    @property
    def over(self) -> bool:
        return not any(self.unplayed.values())

    @property
    def rounds(self) -> int:
        return _rounds(len(self.seeds))

    @property
    def table(self) -> dict[int, Record]:
        if self._table is None:
            self._table = self._tabulate()
        return self._table

    def call(self, now: int) -> Pairing | None:
        """Of the matches that those just freed could play, the earliest."""
        offers = {seat: self._offer(seat) for seat in self.free}
        self.free = deque(seat for seat, offer in offers.items() if offer)
        pairing = min(filter(None, offers.values()), key=lambda each: each.id, default=None)
        if pairing:
            pairing.called_at = now
            self._occupy(pairing)
        return pairing

    def award(self, pairing: Pairing, winner: int, how: How) -> list[Pairing]:
        if pairing.under_way:
            self.busy.difference_update(pairing.seats)
            self.free += pairing.seats
        pairing.winner, pairing.how, self._table = winner, how, None
        for seat in pairing.seats:
            del self.unplayed[seat][pairing.id]
            self._look_ahead(seat)
        return []

    def owed_by(self, seat: int) -> list[Pairing]:
        return list(self.unplayed[seat].values())

    def is_out(self, seat: int) -> bool:
        return False

    def merit(self, seat: int) -> tuple[int, ...]:
        record = self.table[seat]
        return record.wins, record.among_equals, record.game_difference

    def place_of(self, pairing: Pairing) -> tuple[Stage, int, int]:
        number = (pairing.id - 1) // (len(self.seeds) // 2) + 1
        return "round_robin", number, self.rounds - number

    def part(self, root: int) -> list[Pairing]:
        if len(self.seeds) <= SHOWN_WHOLE:
            return list(self.pairings.values())
        first = self.root_for(self.pairings[root])
        return [self.pairings[id] for id in range(first, first + len(self.seeds) // 2)]

    def root_for(self, pairing: Pairing) -> int:
        if len(self.seeds) <= SHOWN_WHOLE:
            return MAIN_PART
        return pairing.id - (pairing.id - 1) % (len(self.seeds) // 2)

    def _offer(self, seat: int) -> Pairing | None:
        if seat in self.busy:
            return None
        unplayed = self.unplayed[seat].values()
        return next((each for each in unplayed if self.busy.isdisjoint(each.players)), None)

    def _occupy(self, pairing: Pairing) -> None:
        self.busy.update(pairing.seats)
        self.pairing_of.update(dict.fromkeys(pairing.seats, pairing))

    def _look_ahead(self, seat: int) -> None:
        if seat not in self.busy and self.unplayed[seat]:
            self.pairing_of[seat] = next(iter(self.unplayed[seat].values()))

    def _tabulate(self) -> dict[int, Record]:
        table = {seat: Record() for seat in self.seeds}
        results = [
            (table[each.winner], table[each.opponent(each.winner)], _margin(each, each.winner))
            for each in self.pairings.values()
            if each.winner is not None
        ]
        for winner, loser, margin in results:
            winner.wins += 1
            loser.losses += 1
            winner.game_difference += margin
            loser.game_difference -= margin
        for winner, loser, _games in results:
            winner.among_equals += winner.wins == loser.wins
        return table


def schedule(players: int, round: int) -> Iterator[tuple[int, int]]:
    """One round's pairs of seeds, from 0, by the circle method. The best two meet in the last."""
    circle = _rounds(players)
    centre = circle - round
    for step in range(players // 2 + players % 2):
        first = 1 + (centre + step) % circle
        second = 1 + (centre - step) % circle if step else 0
        if max(first, second) < players:
            yield min(first, second), max(first, second)


def _rounds(players: int) -> int:
    return players - 1 + players % 2


def _margin(pairing: Pairing, winner: int) -> int:
    """A match that was not played out counts as won by one game, or by the winner's lead."""
    return max(1, pairing.wins_of(winner) - pairing.wins_of(pairing.opponent(winner)))
