"""What a seat plays under, as opposed to what it has earned."""

from bisect import bisect
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .scoring import JOKER_FACTOR


class PlayerSetup(Struct, frozen=True, gc=False):
    seat: int
    team: int | None = None
    # The first turn that opened with the player in the room.
    joined: int = 1
    # Their multiple of each time limit.
    factor: float = 1
    adjustment: int = 0
    # What the adjustment gives each team. It is kept, so that it outlasts any change of size.
    shares: dict[int, float] = {}
    # The teams that they have left, by the last turn that they played in each.
    left: dict[int, int] = {}
    # The first turn that opened after they left the game, the first after they came back, and on.
    absences: tuple[int, ...] = ()
    # The round that they double.
    joker: int | None = None
    # For a team that answers on paper, what the host has typed in for each round.
    paper: dict[int, int] | None = None
    # Which tie-break they were last in, and their place in it.
    tiebreak: tuple[int, int] | None = None

    def multiple_in(self, round_: int) -> int:
        return JOKER_FACTOR if round_ == self.joker else 1

    def paper_points(self, round_: int) -> int:
        return (self.paper or {}).get(round_, 0) * self.multiple_in(round_)

    def is_away(self, turn: int) -> bool:
        return bisect(self.absences, turn) % 2 == 1

    @property
    def never_came(self) -> bool:
        """They were gone before the first question, and have not been back."""
        return self.absences == (1,)

    def was_asked(self, turn: int, *, answered: bool) -> bool:
        """Someone who came while it was open may have had no time, unless they answered."""
        return self.paper is None and (answered or (self.joined <= turn and not self.is_away(turn)))

    def away_from(self, turn: int, away: bool) -> Self:
        if self.is_away(turn) == away:
            return self
        return replace(self, absences=tuple(sorted({turn}.symmetric_difference(self.absences))))

    def team_in(self, turn: int) -> int | None:
        until = min((last for last in self.left if turn <= last), default=None)
        return self.team if until is None else self.left[until]

    def adjusted(self, points: int, team_size: int) -> Self:
        """The team gets its share of the change. Going back to nought takes back every share."""
        if self.team is None or not points:
            return replace(self, adjustment=points, shares={})
        share = self.shares.get(self.team, 0) + (points - self.adjustment) / team_size
        return replace(self, adjustment=points, shares=self.shares | {self.team: share})

    def moved_after(self, turn: int, team: int) -> Self:
        assert self.team is not None
        return replace(self, team=team, left={turn: self.team} | self.left)

    def always_in(self, team: int, team_size: int) -> Self:
        fresh = replace(self, team=team, adjustment=0, shares={}, left={})
        return fresh.adjusted(self.adjustment, team_size)
