"""Brackets in which a player is out after one lost match, or after two.

The winners' matches are numbered like a heap: match m takes the winners of 2m and 2m + 1. In
double elimination the losers' matches follow, round by round, then the final and its reset.
"""

from collections import deque
from functools import cache
from typing import NamedTuple, Self

from tetris.rules.bracket import MAIN_PART, Bracket, How, Pairing, Stage

# Fifteen matches are what a projector can show legibly. Losers play two rounds to halve.
PART_ROUNDS, LOSERS_PART_ROUNDS = 4, 6

# A match's id, and which of its two places.
Slot = tuple[int, int]


class Route(NamedTuple):
    stage: Stage
    round: int
    left: int
    winner_to: Slot | None
    loser_to: Slot | None = None


class Elimination(Bracket):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.routes = self.plan(self.rounds)
        # How many of the matches that lead to each are unsettled.
        self.awaited = dict.fromkeys(self.routes, 0)
        for id, pairing in self.pairings.items():
            if not pairing.how:
                route = self.routes[id]
                for slot in route.winner_to, route.loser_to:
                    if slot:
                        self.awaited[slot[0]] += 1
        self.due: deque[Pairing] = deque()
        for id in self.routes:
            if (match := self.pairings.get(id)) and (seats := match.seats):
                self.pairing_of.update(dict.fromkeys(seats, match))
                if len(seats) == 2:
                    self.due.append(match)

    @staticmethod
    def plan(rounds: int) -> dict[int, Route]:
        """Every match, after those that lead to it."""
        raise NotImplementedError

    @classmethod
    def draw(cls, seeds: list[int]) -> Self:
        """The best two can meet only in the last round, the best four in the last two, and so on.

        Byes go to the best.
        """
        rounds = (len(seeds) - 1).bit_length()
        size = 2**rounds
        pairings = {
            id: Pairing(id) for id, route in cls.plan(rounds).items() if route.stage != "reset"
        }
        openers = [pairings[id] for id in range(size // 2, size)]
        places = [*seeds, *[None] * (size - len(seeds))]
        for pairing, seed in zip(openers, _spread(size // 2), strict=True):
            pairing.players = [places[seed], places[size - 1 - seed]]
        bracket = cls(seeds, pairings)
        for pairing in openers:
            if pairing.players[1] is None:
                bracket._settle(pairing, pairing.players[0], "bye")
        return bracket

    @property
    def rounds(self) -> int:
        return (len(self.seeds) - 1).bit_length()

    def call(self, now: int) -> Pairing | None:
        while self.due:
            pairing = self.due.popleft()
            if pairing.called_at is None and not pairing.how:
                pairing.called_at = now
                return pairing
        return None

    def award(self, pairing: Pairing, winner: int, how: How) -> list[Pairing]:
        return self._settle(pairing, winner, how)

    def owed_by(self, seat: int) -> list[Pairing]:
        pairing = self.pairing_of[seat]
        return [] if pairing.how or None in pairing.players else [pairing]

    def is_out(self, seat: int) -> bool:
        return self.pairing_of[seat].winner not in (None, seat)

    def merit(self, seat: int) -> tuple[int, ...]:
        """Those still in, then by the round in which they went out."""
        if not self.is_out(seat):
            return (1, 0)
        route = self.routes[self.pairing_of[seat].id]
        return (0, -route.left - (route.stage == "losers"))

    def place_of(self, pairing: Pairing) -> tuple[Stage, int, int]:
        return self.routes[pairing.id][:3]

    def part(self, root: int) -> list[Pairing]:
        ids = (id for down in range(PART_ROUNDS) for id in range(root << down, root + 1 << down))
        return [self.pairings[id] for id in ids if id < 2**self.rounds]

    def root_for(self, pairing: Pairing) -> int:
        return max(MAIN_PART, pairing.id >> PART_ROUNDS - 1)

    def _settle(self, pairing: Pairing, winner: int | None, how: How) -> list[Pairing]:
        """In the losers' first rounds a bye can have no winner, when two byes lead to it."""
        pairing.winner, pairing.how = winner, how
        first, second = pairing.players
        loser = second if winner == first else first
        route, changed = self.routes[pairing.id], []
        for seat, slot in (winner, route.winner_to), (loser, route.loser_to):
            if slot is None:
                continue
            following = self.pairings[slot[0]]
            following.players[slot[1]] = seat
            if seat is not None:
                self.pairing_of[seat] = following
            changed.append(following)
            self.awaited[following.id] -= 1
            if self.awaited[following.id]:
                continue
            if None in following.players:
                changed += self._settle(following, next(iter(following.seats), None), "bye")
            else:
                self.due.append(following)
        return changed


class SingleElimination(Elimination, tag="single"):
    @staticmethod
    @cache
    def plan(rounds: int) -> dict[int, Route]:
        routes = {}
        for id in range(2**rounds - 1, 0, -1):
            left = id.bit_length() - 1
            routes[id] = Route("single", rounds - left, left, divmod(id, 2) if left else None)
        return routes

    @property
    def over(self) -> bool:
        return self.pairings[1].how is not None


class DoubleElimination(Elimination, tag="double"):
    """Whoever comes from the losers' side must win the final twice: its second is the reset."""

    @staticmethod
    @cache
    def plan(rounds: int) -> dict[int, Route]:
        size = 2**rounds
        final = 2 * size - 2
        losers: list[range] = []
        for number in range(2 * rounds - 2):
            first = losers[-1].stop if losers else size
            losers.append(range(first, first + (size >> number // 2 + 2)))

        routes = {}
        for id, route in SingleElimination.plan(rounds).items():
            index = id - 2**route.left
            loser_to = _drop(losers, route.round, index) if losers else (final, 1)
            winner_to = route.winner_to or (final, 0)
            routes[id] = Route("winners", route.round, route.left, winner_to, loser_to)
        for number, ids in enumerate(losers, 1):
            left = len(losers) - number
            for index, id in enumerate(ids):
                if not left:
                    winner_to = (final, 1)
                elif number % 2:
                    winner_to = (losers[number][index], 1)
                else:
                    winner_to = (losers[number][index // 2], index % 2)
                routes[id] = Route("losers", number, left, winner_to)
        return routes | {final: Route("final", 1, 0, None), final + 1: Route("reset", 1, 0, None)}

    @property
    def final(self) -> int:
        return (2 << self.rounds) - 2

    @property
    def over(self) -> bool:
        return self.pairings.get(self.final + 1, self.pairings[self.final]).how is not None

    def award(self, pairing: Pairing, winner: int, how: How) -> list[Pairing]:
        changed = self._settle(pairing, winner, how)
        if winner != pairing.players[1] or pairing.id != self.final:
            return changed
        reset = self.pairings[pairing.id + 1] = Pairing(pairing.id + 1, list(pairing.players))
        self.pairing_of.update(dict.fromkeys(reset.seats, reset))
        self.due.append(reset)
        return [reset]

    def part(self, root: int) -> list[Pairing]:
        """The main part has the end of both sides, which is all for up to 16 players."""
        if root == MAIN_PART or root >= self.final:
            finals = map(self.pairings.get, (self.final, self.final + 1))
            losers = self._losers_before(self.final)
            return [*super().part(MAIN_PART), *losers, *filter(None, finals)]
        if self.routes[root].stage == "winners":
            return super().part(root)
        return [self.pairings[root], *self._losers_before(root, LOSERS_PART_ROUNDS - 1)]

    def root_for(self, pairing: Pairing) -> int:
        id, route = pairing.id, self.routes[pairing.id]
        if route.stage == "winners":
            return super().root_for(pairing)
        if route.left < LOSERS_PART_ROUNDS:
            return MAIN_PART
        while self.routes[id].left % LOSERS_PART_ROUNDS and (slot := self.routes[id].winner_to):
            id = slot[0]
        return id

    def _losers_before(self, id: int, rounds: int = LOSERS_PART_ROUNDS) -> list[Pairing]:
        feeders, found, edge = _losers_feeders(self.rounds), [], [id]
        for _round in range(rounds):
            edge = [feeder for each in edge for feeder in feeders.get(each, ())]
            found += edge
        return [self.pairings[each] for each in found]


def _spread(count: int) -> list[int]:
    """Seeds from 0, in the order of their places: 0 3 1 2, then 0 7 3 4 1 6 2 5."""
    seeds = [0]
    while len(seeds) < count:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds


def _drop(losers: list[range], round: int, index: int) -> Slot:
    """Where the loser of a winners' match goes: across the bracket, to put off a second meeting."""
    if round == 1:
        return losers[0][index // 2], index % 2
    ids = losers[2 * round - 3]
    last, half = len(ids) - 1, len(ids) // 2
    crossings = (last, last ^ half, half, 0)
    return ids[index ^ crossings[(round - 2) % len(crossings)]], 0


@cache
def _losers_feeders(rounds: int) -> dict[int, list[int]]:
    feeders: dict[int, list[int]] = {}
    for id, route in DoubleElimination.plan(rounds).items():
        if route.stage == "losers" and route.winner_to:
            feeders.setdefault(route.winner_to[0], []).append(id)
    return feeders
