"""A whole game, from the start to the standings."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from tetris.rules.bracket import How, Pairing, Stage
from tetris.rules.handicaps import Handicap
from tetris.rules.heat import Change, Heat
from tetris.rules.knockout import LastStanding
from tetris.rules.messages import Placement, Reason
from tetris.rules.modes import LastManStanding, ScoreRace, TimeTrial
from tetris.rules.well import Entrant, Tally

State = Literal["playing", "waiting", "out"]


class Began(Struct):
    heat: Heat


class Ended(Struct):
    """A heat's result: (seat, score), best first. From `match` on is for championships."""

    heat: int
    duration: int
    scores: list[tuple[int, int]]
    tallies: dict[int, Tally] = {}
    handicaps: dict[int, Handicap] = {}
    teams: dict[int, int] = {}
    """Each seat's team, if there are teams."""
    team_order: list[int] = []
    match: int | None = None
    round: int | None = None
    game: int | None = None
    stage: Stage | None = None
    how: How = "played"
    left: int | None = None
    first_to: int | None = None


class Knockout(Struct):
    seat: int
    reason: Reason | Literal["beaten"]
    by: int | None


CONCESSIONS = ("resigned", "forfeit")
# A heat stands for its new steps and notices, and a pairing for a change to it.
News = Heat | Began | Ended | Knockout | Pairing


class Contest(Struct, dict=True, tag_field="kind"):
    """What happens is appended to `news`, which the caller empties."""

    def __post_init__(self) -> None:
        self.news: list[News] = []
        self.heat_of: dict[int, Heat] = {}

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def heats(self) -> list[Heat]:
        """Those being played."""
        raise NotImplementedError

    def order(self) -> list[int]:
        """Every seat, best first."""
        raise NotImplementedError

    def tally(self, seat: int, now: int) -> Tally:
        raise NotImplementedError

    def state(self, seat: int) -> State:
        raise NotImplementedError

    def was_conceded(self) -> bool:
        """Whether anyone is out without having been beaten."""
        return any(heat.wells[seat].out in CONCESSIONS for seat, heat in self.heat_of.items())

    def withdraw(self, seat: int, now: int) -> None:
        """The player leaves the whole game."""
        self.give_up(seat, "forfeit", now)

    def attend(self, seat: int, now: int, *, present: bool) -> None:
        """The player's connection came or went."""

    def place(self, seat: int, placement: Placement, now: int) -> None:
        heat = self.heat_of.get(seat)
        if heat is not None and not heat.over:
            heat.place(seat, placement, now)
            self._report(heat, now)

    def hear(self, seat: int, time: int, now: int) -> None:
        heat = self.heat_of.get(seat)
        if heat is not None and not heat.over:
            heat.hear(seat, time, now)
            self._report(heat, now)

    def give_up(self, seat: int, reason: Reason, now: int) -> None:
        heat = self.heat_of.get(seat)
        if heat is not None and not heat.over:
            heat.give_up(seat, reason, now)
            self._report(heat, now)

    def intervene(self, seat: int, now: int, change: Change) -> bool:
        heat = self.heat_of.get(seat)
        if heat is None or heat.over:
            return False
        changed = heat.intervene(seat, now, change)
        self._report(heat, now)
        return changed

    def tick(self, now: int) -> None:
        for heat in self.heats():
            heat.tick(now)
            if heat.steps or heat.notices or heat.over:
                self._report(heat, now)

    def pause(self, now: int, until: int) -> None:
        for heat in self.heats():
            heat.pause(now, until)
            self.news.append(heat)

    def _begin(self, heat: Heat, seats: list[int], entrants: Mapping[int, Entrant] | None) -> None:
        heat.begin(seats, entrants)
        self.heat_of |= dict.fromkeys(seats, heat)
        self.news += [heat, Began(heat)]

    def _report(self, heat: Heat, now: int) -> None:
        self.news.append(heat)
        if heat.over:
            self._ended(heat, now)

    def _ended(self, heat: Heat, now: int) -> None:
        self.news.append(result_of(heat))


def result_of(heat: Heat) -> Ended:
    wells = heat.order()
    duration = max(max(well.out_at, well.placed_at) for well in wells)
    return Ended(
        heat.id,
        duration,
        scores=[(well.seat, well.score) for well in wells],
        tallies={well.seat: well.tally(duration) for well in wells},
        handicaps={well.seat: well.handicap for well in wells if well.shown_handicap},
        teams={well.seat: well.team for well in wells if well.team},
        team_order=list(heat.team_scores()) if heat.teams.sizes else [],
    )


class OneHeat(Contest, tag="one_heat"):
    """Straight mode and last man standing: everyone plays together, once."""

    heat: ScoreRace | TimeTrial | LastManStanding | LastStanding

    def __post_init__(self) -> None:
        super().__post_init__()
        self.heat_of = dict.fromkeys(self.heat.wells, self.heat)

    def begin(self, seats: list[int], entrants: Mapping[int, Entrant] | None = None) -> None:
        self._begin(self.heat, seats, entrants)

    @property
    def over(self) -> bool:
        return self.heat.over

    def heats(self) -> list[Heat]:
        return [] if self.heat.over else [self.heat]

    def order(self) -> list[int]:
        return [well.seat for well in self.heat.order()]

    def tally(self, seat: int, now: int) -> Tally:
        return self.heat.wells[seat].tally(self.heat.played(now))

    def state(self, seat: int) -> State:
        return "out" if self.heat.wells[seat].fell_among else "playing"
