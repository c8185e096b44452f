"""The ways to win a heat."""

from tetris.rules.heat import Heat
from tetris.rules.well import Well, by_survival

# Ten minutes at the default interval, whatever the size of the room.
MOST_CUTS = 20


class TimeTrial(Heat, tag="time"):
    """The highest score when time is up. Whoever tops out keeps their score."""


class ScoreRace(Heat, tag="score", kw_only=True):
    """First to the target, or the survivor, or the highest score at the time limit."""

    ends_when_alone = True

    target: int

    def decided(self, well: Well) -> bool:
        return well.score >= self.target

    def order(self) -> list[Well]:
        wells = super().order()
        if sum(not well.fell_among for well in wells) <= 1:
            survivor = min(wells, key=by_survival)
            wells.remove(survivor)
            wells.insert(0, survivor)
        return wells


class LastManStanding(Heat, tag="last_man_standing", kw_only=True):
    """At each interval the lowest scores go, until one player remains."""

    ends_when_alone = True

    interval: int
    percent: int = 0

    def begin(self, seats: list[int]) -> None:
        super().begin(seats)
        self.alarm = self.interval
        self.percent = next(
            percent for percent in range(100) if _cuts_needed(len(seats), percent) <= MOST_CUTS
        )

    @property
    def cut_size(self) -> int:
        return _cut_size(self.alive, self.percent)

    def order(self) -> list[Well]:
        return sorted(self.wells.values(), key=by_survival)

    def ring(self, at: int) -> None:
        self.alarm = at + self.interval
        for well in reversed(self.order()[self.alive - self.cut_size : self.alive]):
            self.stop(well, "cut", at)
        if self.alive == 1:
            self.end(at)


class Sprint(Heat, tag="lines", kw_only=True):
    """Alone, to a number of lines."""

    target: int

    def decided(self, well: Well) -> bool:
        return well.lines >= self.target


def _cut_size(alive: int, percent: int) -> int:
    return max(1, alive * percent // 100)


def _cuts_needed(players: int, percent: int) -> int:
    cuts = 0
    while players > 1 and cuts <= MOST_CUTS:
        players -= _cut_size(players, percent)
        cuts += 1
    return cuts
