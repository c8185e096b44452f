"""The ways to win a heat."""

from tetris.rules.heat import Heat
from tetris.rules.well import Well, by_score, by_survival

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
        winner = self.finisher
        if winner is None and sum(not well.fell_among for well in wells) <= 1:
            winner = min(wells, key=by_survival).seat
        return sorted(wells, key=lambda well: well.seat != winner)


class LastManStanding(Heat, tag="last_man_standing", kw_only=True):
    """At each interval the lowest scores go, until one player remains."""

    ends_when_alone = True

    interval: int
    percent: int = 0
    at_cut: dict[int, tuple[int, ...]] = {}
    """While a cut waits for late pieces: how those who have played on stood when it was due."""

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

    @property
    def allowance(self) -> int:
        return min(super().allowance, self.interval)

    def plays_on(self, well: Well) -> bool:
        self.at_cut.setdefault(well.seat, by_score(well))
        return True

    def ring(self, at: int) -> None:
        """Cut the field as it stood at `at`. Whoever has topped out since outlasted those cut."""
        stood = {seat: by_score(well) for seat, well in self.wells.items() if not well.out}
        stood |= self.at_cut
        self.alarm, self.at_cut = at + self.interval, {}
        field = [self.wells[seat] for seat in sorted(stood, key=stood.__getitem__)]
        safe = max(1, len(field) - _cut_size(len(field), self.percent))
        earlier = [well for well in self.order() if well.seat not in stood]
        for well in reversed(field[safe:]):
            self.stop(well, "cut", at)
        places = sorted(field[:safe], key=by_survival) + field[safe:] + earlier
        for place, well in enumerate(places, 1):
            well.fell_among = place if well.out else 0
        if self.alive <= 1:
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
