"""Teams: dealing players into them, and how they stand in a heat."""

from collections import Counter
from collections.abc import Iterable, Mapping

from tetris.rules.well import Well


def deal(ratings: Mapping[int, float], count: int, chosen: Mapping[int, int]) -> dict[int, int]:
    """Everyone's team, from 1. Those who have not chosen go, best first, where most needed."""
    teams = {seat: team for seat, team in chosen.items() if seat in ratings}
    sizes, strengths = Counter(teams.values()), dict.fromkeys(range(1, count + 1), 0.0)
    for seat, team in teams.items():
        strengths[team] += ratings[seat]
    for seat in sorted(ratings.keys() - teams.keys(), key=lambda seat: (-ratings[seat], seat)):
        team = teams[seat] = min(strengths, key=lambda team: (sizes[team], strengths[team]))
        sizes[team] += 1
        strengths[team] += ratings[seat]
    return teams


class Teams:
    """Running counts, so that no piece has to look at a whole team. Empty without teams."""

    def __init__(self, wells: Iterable[Well]) -> None:
        self.sizes: Counter[int] = Counter()
        self.alive: Counter[int] = Counter()
        self._totals: Counter[int] = Counter()
        self._counted: Counter[int] = Counter()
        for well in wells:
            self.add(well)

    def add(self, well: Well) -> None:
        if well.team:
            self.sizes[well.team] += 1
            self.alive[well.team] += not well.out
            self.score(well)

    def stopped(self, well: Well) -> None:
        if well.team:
            self.alive[well.team] -= 1

    def score(self, well: Well) -> float:
        """The average of this well's team, so that a larger team has no advantage."""
        self._totals[well.team] += well.score - self._counted[well.seat]
        self._counted[well.seat] = well.score
        return self._totals[well.team] / self.sizes[well.team]

    def scores(self, wells: Iterable[Well]) -> dict[int, float]:
        """Each team's average, in the order of the first of its `wells`."""
        return {well.team: self.score(well) for well in wells}
