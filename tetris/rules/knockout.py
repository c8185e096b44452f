"""The last one standing wins, under garbage that grows until someone falls."""

from tetris.rules.heat import Heat
from tetris.rules.messages import Pressure, Reason
from tetris.rules.shapes import WIDTH
from tetris.rules.well import Well, by_score

# From the margin on, at each beat, attacks grow by a step.
BEAT = 10_000
GROWTH = 20
# Attacks also cancel, so they stop growing: the waves must outgrow any defence.
MOST_PRESSURE = 300
# After these beats, each brings everyone a wave of garbage, one row higher than the last.
CALM_BEATS = 3


class LastStanding(Heat, tag="knockout", kw_only=True):
    comebacks = 2

    margin: int
    """Play before garbage starts to grow."""
    beats: int = 0
    fell_at: dict[int, int] = {}
    """By each player's own clock, so that a slow connection cannot outlast a fast one."""

    def tick(self, now: int) -> None:
        at = self.played(now)
        if self.alarm is None and at >= self.margin + self.beats * BEAT:
            self._beat(at)
        super().tick(now)

    def stop(self, well: Well, reason: Reason, at: int) -> None:
        super().stop(well, reason, at)
        if not well.fell_among or well.seat in self.fell_at:
            return
        self.fell_at[well.seat] = self.own_time(well, at)
        if self.sides <= 1 and self.alarm is None:
            # A deadline: the survivor may have fallen by then too, with the news on its way.
            same_moment = 0 if well.heard_until is None else 1
            self.duration = self.alarm = max(self.fell_at.values()) + same_moment

    def order(self) -> list[Well]:
        def key(well: Well) -> tuple[int, ...]:
            fell_at = self.fell_at.get(well.seat)
            return fell_at is not None, -(fell_at or 0), *by_score(well)

        return sorted(self.wells.values(), key=key)

    def team_scores(self) -> dict[int, float]:
        return self.teams.scores(self.order())

    def _beat(self, at: int) -> None:
        self.beats += 1
        self.pressure = min(MOST_PRESSURE, 100 + GROWTH * self.beats)
        wave, hole = max(0, self.beats - CALM_BEATS), self.random.randrange(WIDTH)
        for well in self.wells.values():
            if not well.out:
                self.notices.append((well.seat, Pressure(self.pressure, wave)))
                self._burden(well, wave, hole, at, by=None)
