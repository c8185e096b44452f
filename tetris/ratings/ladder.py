"""From who beat whom, in order, to ratings. It knows no database."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull

# The scale that chess made familiar: 400 points ahead wins about ten games in eleven.
START = 1500.0
# A larger game is a duel with each opponent, which keeps that scale at any size. But one bad
# moment loses them all, so together they weigh only as much as this many.
MOST_DUELS = 2


def _weight(sides: int) -> float:
    return min(1, MOST_DUELS / (sides - 1))


def _settling(c: float, sides: int, _mu: float, variance: float, *_: Any) -> float:
    """openskill's own `gamma`, by the game's weight."""
    return sqrt(variance) / c * _weight(sides)


# `tau` keeps a veteran's rating free to follow them as they improve.
MODEL = BradleyTerryFull(mu=START, sigma=240, beta=120, tau=8, gamma=_settling)
# Before this many games, a rating says more about luck than about the player.
SETTLED = 5


class Bout(NamedTuple):
    """One rated game. A side is a team's members, or one member; the winner's comes first."""

    replay: int
    sides: tuple[tuple[int, ...], ...]


class Skill(NamedTuple):
    rating: float = START
    deviation: float = MODEL.sigma


class Outing(NamedTuple):
    """A bout as one of its members saw it."""

    bout: Bout
    place: int
    rating: int
    change: int


@dataclass
class Record:
    """Against one opponent. `ahead` and `behind` count every shared game, duels too."""

    won: int = 0
    lost: int = 0
    ahead: int = 0
    behind: int = 0


class Ladder:
    def __init__(self, bouts: Sequence[Bout], earlier: "Ladder | None" = None) -> None:
        """What `earlier` worked out is used for as long as its bouts are the same."""
        self.bouts = bouts
        self.skills: dict[int, Skill] = {}
        self.games: Counter[int] = Counter()
        self.wins = Counter(member for bout in bouts for member in bout.sides[0])
        self._before: dict[int, Skill] = {}
        self._after: list[dict[int, Skill]] = list(earlier._shared(bouts)) if earlier else []
        for index, bout in enumerate(bouts):
            if index == len(self._after):
                self._after.append(self._rate(bout))
            after = self._after[index]
            self._before |= {member: self.skills.get(member, _NEW) for member in after}
            self.skills |= after
            self.games.update(after.keys())

    def order(self) -> list[int]:
        """Best first, and settled ratings before those that are not."""
        return sorted(
            self.skills, key=lambda each: (self.is_new(each), -self.skills[each].rating, each)
        )

    def is_new(self, member: int) -> bool:
        return self.games[member] < SETTLED

    def change(self, member: int) -> int:
        """What their latest game did."""
        return round(self.skills[member].rating) - round(self._before[member].rating)

    def history(self, member: int) -> list[Outing]:
        outings, before = [], round(START)
        for bout, after in zip(self.bouts, self._after, strict=True):
            if member in after:
                place = next(n for n, side in enumerate(bout.sides, 1) if member in side)
                rating = round(after[member].rating)
                outings.append(Outing(bout, place, rating, rating - before))
                before = rating
        return outings

    def _shared(self, bouts: Sequence[Bout]) -> Iterator[dict[int, Skill]]:
        for theirs, ours, after in zip(bouts, self.bouts, self._after, strict=False):
            if theirs != ours:
                return
            yield after

    def _rate(self, bout: Bout) -> dict[int, Skill]:
        """openskill adds a team's ratings up, so each is scaled as if the teams were one size."""
        before = {member: self.skills.get(member, _NEW) for side in bout.sides for member in side}
        size = len(before) / len(bout.sides)
        scaled = {
            member: before[member].rating * size / len(side)
            for side in bout.sides
            for member in side
        }
        teams = [
            [MODEL.rating(scaled[member], before[member].deviation) for member in side]
            for side in bout.sides
        ]
        weight, after = _weight(len(teams)), {}
        for side, team in zip(bout.sides, MODEL.rate(teams), strict=True):
            for member, rated in zip(side, team, strict=True):
                change = (rated.mu - scaled[member]) * weight
                after[member] = Skill(before[member].rating + change, rated.sigma)
        return after


_NEW = Skill()


def head_to_head(history: Sequence[Outing]) -> dict[int, Record]:
    records: dict[int, Record] = defaultdict(Record)
    for (_replay, sides), place, *_ in history:
        duel = sum(map(len, sides)) == 2
        for side in sides[: place - 1]:
            for opponent in side:
                records[opponent].behind += 1
                records[opponent].lost += duel
        for side in sides[place:]:
            for opponent in side:
                records[opponent].ahead += 1
                records[opponent].won += duel
    return records
