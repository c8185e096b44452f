"""What a room has changed since its last write."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from msgspec import Struct

from rooms.core.match import Standing
from rooms.core.occasion import Changes, Rules
from rooms.core.party import Cue
from rooms.core.seats import Seat
from rooms.core.status import Status
from rooms.core.timers import Step


class Need(IntEnum):
    """How soon the journal must be written. From BATCHED up, the room's output waits for it."""

    NONE = 0
    EVENTUALLY = 1
    BATCHED = 2
    AT_ONCE = 3


class Flags(Struct):
    """The room's own saved state, apart from its seats."""

    # A rematch for the same guests, who are sent on to it. A stand-in may start it.
    rematch: bool = False
    # A lock that came with a rematch is not meant for the players of the game before.
    lock_inherited: bool = False
    # The game that this room's people have been sent on to, and the seats invited (None: all).
    forward: str | None = None
    forward_seats: set[int] | None = None
    # Only a round of a party has one.
    cue: Cue | None = None


@dataclass
class Journal:
    need: Need = Need.NONE
    state_changed: bool = False
    status_changed: bool = False
    results_changed: bool = False
    added: list[Seat] = field(default_factory=list)
    # The seats that the match has let go of.
    unseated: list[int] = field(default_factory=list)
    # A child game's changes to its own seats.
    seats: dict[int, Changes] = field(default_factory=dict)
    # Changes to the whole occasion.
    guests: dict[int, Changes] = field(default_factory=dict)
    rules: Rules = field(default_factory=lambda: Rules())
    records: list[Any] = field(default_factory=list)
    # Steps to run once this is saved.
    then: list[Step] = field(default_factory=list)

    def want(self, need: Need) -> None:
        if need > self.need:
            self.need = need


@dataclass(frozen=True)
class Batch:
    """A journal made safe to hand to another thread. None stands for "unchanged"."""

    number: int
    occasion_id: int
    clock: float
    alarm: float | None
    flags: bytes
    state: bytes | None
    status: Status | None
    players: int
    added: list[Seat]
    unseated: list[int]
    seats: dict[int, Changes]
    guests: dict[int, Changes]
    rules: Rules
    # Whether other rooms of the occasion need to hear of this.
    shared: bool
    records: list[Any]
    standings: list[Standing] | None
