"""The ways to win a heat."""

from collections.abc import Mapping

from tetris.rules.heat import Heat
from tetris.rules.well import Entrant, Well, by_score, by_survival

# Ten minutes at the default interval, whatever the size of the room.
MOST_CUTS = 20


class TimeTrial(Heat, tag="time"):
    """The highest score when time is up. Whoever tops out keeps their score."""


class ScoreRace(Heat, tag="score", kw_only=True):
    """First to the target, or the survivor, or the highest score at the time limit."""

    ends_when_alone = True

    target: int

    def decided(self, well: Well) -> bool:
        return (self.teams.score(well) if well.team else well.score) >= self.target

    def order(self) -> list[Well]:
        """With teams, it is a team that wins, and players go by their scores alone."""
        winner = None if self.teams.sizes else self._winner()
        return sorted(super().order(), key=lambda well: well is not winner)

    def team_scores(self) -> dict[int, float]:
        winner = self._winner()
        first = winner and winner.team
        return dict(sorted(super().team_scores().items(), key=lambda item: item[0] != first))

    def _winner(self) -> Well | None:
        if self.finisher is not None:
            return self.wells[self.finisher]
        standing = {well.team or well.seat for well in self.wells.values() if not well.fell_among}
        return min(self.wells.values(), key=by_survival) if len(standing) <= 1 else None


class LastManStanding(Heat, tag="last_man_standing", kw_only=True):
    """At each interval the lowest scores go, until one player remains."""

    ends_when_alone = True

    interval: int
    percent: int = 0
    at_cut: dict[int, tuple[int, ...]] = {}
    """While a cut waits for late pieces: how those who have played on stood when it was due."""

    def begin(self, seats: list[int], entrants: Mapping[int, Entrant] | None = None) -> None:
        super().begin(seats, entrants)
        self.alarm = self.interval
        self.percent = next(
            percent for percent in range(100) if _cuts_needed(len(seats), percent) <= MOST_CUTS
        )

    @property
    def cut_size(self) -> int:
        return _cut_size(self.alive, self.percent)

    def order(self) -> list[Well]:
        return sorted(self.wells.values(), key=by_survival)

    def team_scores(self) -> dict[int, float]:
        return self.teams.scores(self.order())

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
        if self.sides <= 1:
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
