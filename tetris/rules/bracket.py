"""Who plays whom in a championship. `elimination` and `round_robin` have the kinds of bracket."""

from typing import Literal

from msgspec import Struct, field

How = Literal["played", "bye", "forfeit", "decided"]
Stage = Literal["single", "winners", "losers", "final", "reset", "round_robin"]
# The part of a bracket that is shown unasked. In single elimination it is also the final's id.
MAIN_PART = 1


class Pairing(Struct, omit_defaults=True, gc=False):
    """One match of the bracket."""

    id: int
    players: list[int | None] = field(default_factory=lambda: [None, None])
    wins: list[int] = field(default_factory=lambda: [0, 0])
    called_at: int | None = None
    """Since when its players have been expected."""
    ready_by: int | None = None
    """While they are being asked whether they are ready: when it begins anyway."""
    ready: tuple[int, ...] = ()
    begun: bool = False
    winner: int | None = None
    how: How | None = None

    @property
    def seats(self) -> list[int]:
        return [seat for seat in self.players if seat is not None]

    @property
    def state(self) -> Literal["waiting", "playing", "done"]:
        if self.how:
            return "done"
        return "playing" if self.begun else "waiting"

    @property
    def under_way(self) -> bool:
        return self.called_at is not None and not self.how

    def opponent(self, seat: int) -> int:
        first, second = self.seats
        return second if seat == first else first

    def wins_of(self, seat: int) -> int:
        return self.wins[self.players.index(seat)]


class Bracket(Struct, dict=True, tag_field="kind"):
    seeds: list[int]
    """The seats, best first."""
    pairings: dict[int, Pairing] = {}

    def __post_init__(self) -> None:
        self.seed_of = {seat: seed for seed, seat in enumerate(self.seeds, 1)}
        # Each player's match under way, or else their next, or else their last.
        self.pairing_of: dict[int, Pairing] = {}

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def rounds(self) -> int:
        raise NotImplementedError

    def call(self, now: int) -> Pairing | None:
        """Take a match whose players are both free, if there is one."""
        raise NotImplementedError

    def award(self, pairing: Pairing, winner: int, how: How) -> list[Pairing]:
        """Settle a match, and return the others that this has changed."""
        raise NotImplementedError

    def owed_by(self, seat: int) -> list[Pairing]:
        """A player's unfinished matches against opponents who are known."""
        raise NotImplementedError

    def is_out(self, seat: int) -> bool:
        raise NotImplementedError

    def merit(self, seat: int) -> tuple[int, ...]:
        """Higher ranks higher."""
        raise NotImplementedError

    def place_of(self, pairing: Pairing) -> tuple[Stage, int, int]:
        """Its stage, its round in that stage from 1, and how many rounds follow there."""
        raise NotImplementedError

    def is_final(self, pairing: Pairing) -> bool:
        stage, _round, left = self.place_of(pairing)
        return stage in ("final", "reset") or (stage == "single" and not left)

    def part(self, root: int) -> list[Pairing]:
        """As many matches as a screen can show, around this one."""
        raise NotImplementedError

    def root_for(self, pairing: Pairing) -> int:
        """The part in which to show a match."""
        raise NotImplementedError
