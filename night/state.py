"""What a night remembers, and the points that follow from it."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from django_stubs_ext import StrOrPromise
from msgspec import Struct

from rooms.core.match import Standing
from rooms.core.places import points
from rooms.core.ranks import shared_ranks
from rooms.registry import GAME_TYPES


class Outcome(StrEnum):
    COUNTED = "counted"
    # No guest scored, or the game hides its standings, which points would give away.
    UNSCORED = "unscored"
    CALLED_OFF = "called_off"


class Planned(Struct):
    """A game in the line-up. Its room is made only when its turn comes."""

    id: int
    kind: str
    title: str
    settings: dict[str, Any]


class Opened(Struct):
    """A game whose room has been made. It has no outcome while it is being played."""

    code: str
    kind: str
    title: str
    # Guests with a higher seat number came after the game had started.
    last_invited: int = 0
    outcome: Outcome | None = None
    # By seat in the night. Totals are always summed afresh, so no game can count twice.
    places: dict[int, int] = {}
    # A party's final counts double.
    weight: int = 1
    takes_latecomers: bool = False

    def points(self, seat: int) -> int:
        return self.weight * points(self.places.get(seat))


class Night(Struct):
    lineup: list[Planned] = []
    games: list[Opened] = []
    last_id: int = 0
    version: int = 1

    def title_of(self, game: Planned | Opened) -> StrOrPromise:
        known = GAME_TYPES.get(game.kind)
        return known.reword(game.title) if known else game.title

    @property
    def current(self) -> Opened | None:
        return self.games[-1] if self.games and self.games[-1].outcome is None else None

    def has(self, *outcomes: Outcome) -> bool:
        return any(game.outcome in outcomes for game in self.games)

    def standings(self, seats: Iterable[int]) -> list[Standing]:
        """`details["places"]` has a seat's place in each game, or None where it has none."""
        totals = Counter(dict.fromkeys(seats, 0))
        for game in self.games:
            totals.update({seat: game.points(seat) for seat in game.places if seat in totals})
        return [
            Standing(seat, rank, totals[seat], {"places": [g.places.get(seat) for g in self.games]})
            for seat, rank in shared_ranks(totals).items()
        ]
