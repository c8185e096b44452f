"""What a game implements. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from rooms.core.errors import too_late
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer

Settings = TypeVar("Settings", bound=Struct)


class Standing(Struct):
    """One line of the results. `details` are the game's own figures, as plain JSON."""

    seat: int
    rank: int
    score: int
    details: dict[str, Any] = {}
    # The share that was right, from 0 to 1, whatever the speed.
    mark: float | None = None


class Match(ABC, Generic[Settings]):
    """One game in one room. Every method is a step of the room: it never waits.

    The exceptions are `__init__`, `restore` and `store`, which run in a database thread.
    """

    # Commands that may wait for the next frame, to be handled together, which takes less CPU.
    # What they commit, send as urgent or set a timer for can then be up to one `pace` late.
    gathers: ClassVar[frozenset[str]] = frozenset()

    @property
    def pace(self) -> float:
        """The least time between two frames to a socket. Events in between share a frame."""
        return 0

    @property
    def is_idle(self) -> bool:
        """Whether the machine may sleep, though the game is open and has people in it."""
        return False

    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        """`content` is the JSON of what the game's `prepare` froze at creation."""
        self.room = room
        self.settings = settings

    def admit(self) -> None:
        """Refuse a new player here, with `too_late()` or any other Refusal."""
        if self.room.started:
            raise too_late()

    def seated(self, seat: Seat) -> None:
        """A new player or bot has a seat. Not called again when the room is restored."""

    def unseated(self, seats: Sequence[Seat]) -> None:
        """Players were removed, or left before the start. They are gone from `room.seats`."""

    def extra_time_changed(self, seat: Seat) -> None:
        """The host has changed a member's `extra_time` in their group."""

    def group_changed(self) -> None:
        """The game's group may have lost members, also some who have no seat."""

    def gave_up(self, seat: Seat) -> None:
        """A player left the game under way: wait for them no longer. Their seat stays."""

    def child_changed(self, code: str) -> None:
        """The results of a game that is part of this one have been stored, or corrected."""

    def entered(self, viewer: Viewer) -> None:
        """A socket came in, and is about to get its snapshot: the moment to follow topics."""

    def left(self, viewer: Viewer) -> None:
        """A socket dropped. Its seat stays."""

    def charge_changed(self) -> None:
        """The host came or went, or another player stands in: see `room.seat_in_charge`."""

    def ring(self) -> None:
        """The time given to `room.set_alarm` has passed."""

    # Only for a game that offers `party_rounds`

    def begin(self) -> None:
        """Start unasked. If the game cannot, such as with too few players, it is called off."""

    def hold(self) -> None:
        """Let no time run out. Called again twice a second, for as long as the party is paused."""

    def release(self) -> None:
        """Go on after `hold`."""

    def sidelined(self) -> Iterable[int]:
        """The seats that are out, or kept waiting, while others play on. They get a pastime."""
        return ()

    @abstractmethod
    def snapshot(self, viewer: Viewer) -> object:
        """All that this viewer may see, as it is now."""

    @abstractmethod
    def standings(self) -> list[Standing]:
        """The results as they stand, best first."""

    @abstractmethod
    def dump(self) -> object:
        """The state to save, as anything that msgspec encodes."""

    @abstractmethod
    def restore(self, state: bytes) -> None:
        """Take back the JSON of `dump`, and read what `store` wrote. Send nothing here."""

    def resume(self) -> None:
        """The first step after `restore`, unless the game is over: pause, and set timers again."""

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        """Write what was given to `room.record`, inside the batch's transaction."""
        raise NotImplementedError
