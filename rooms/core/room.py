"""All that a game may do with its room. Nothing here waits: it is carried out after the step."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Protocol, TypeVar

from django_stubs_ext import StrOrPromise

from rooms.core.errors import Refusal
from rooms.core.protocol import Event
from rooms.core.seats import Address, Seat, Viewer
from rooms.core.status import Status
from rooms.core.timers import Step

T = TypeVar("T")


class Room(Protocol):
    game_id: int
    code: str
    owner_id: int
    # The group that the game is played with. Its players' seats have a `member`.
    group_id: int | None
    status: Status
    # The time of the current step, in milliseconds. It stands still while the room is down.
    now: float

    # Who is here

    @property
    def seats(self) -> Mapping[int, Seat]: ...

    @property
    def seats_by_name(self) -> Mapping[str, Seat]:
        """By `name_key`."""

    @property
    def viewers(self) -> Mapping[Address, Viewer]: ...

    @property
    def small(self) -> bool:
        """Whether there are so few seats that everyone may be sent a list of them all."""

    @property
    def seat_in_charge(self) -> Seat | None:
        """The seat of the host or their stand-in, if they have one."""

    def seat(self, number: int) -> Seat:
        """The seat that a command names. Raises a Refusal if there is none."""

    def add_bot(self, name: str) -> Seat:
        """Seat a bot. A number is added to its name if that is taken."""

    # Talking

    def send(self, to: Viewer | Seat, event: Event[T], data: T) -> None:
        """Send to one socket. A seat that is offline misses it, and gets a snapshot on return."""

    def broadcast(self, event: Event[T], data: T, *, urgent: bool = False) -> None:
        """An urgent event skips the pace, and also takes the data channel, where it can overtake
        earlier events."""

    def publish(self, topic: str, event: Event[T], data: T) -> None:
        """Encode once, and send to all who follow the topic."""

    def follow(self, viewer: Viewer, topic: str) -> None:
        """Follow a topic until `unfollow`, or until the socket drops."""

    def unfollow(self, viewer: Viewer, topic: str) -> None: ...

    def worded(self, field: str, text: StrOrPromise) -> str:
        """A lazy translation in English, for a frame. Wherever a field of this name holds it from
        now on, each page shows it in its reader's language."""

    def refuse(self, viewer: Viewer, refusal: Refusal, cause: str = "") -> None:
        """Refuse the event `cause` in a later step. In the command itself, raise the Refusal."""

    # Time

    def at(self, key: Hashable, when: float, step: Step) -> None:
        """Run `step` at `when`, in place of any timer with this key."""

    def coalesce(self, key: Hashable, delay: float, step: Step) -> None:
        """Run `step` once within `delay`, however often it is asked for until then."""

    def cancel(self, key: Hashable) -> None: ...

    def set_alarm(self, when: float | None) -> None:
        """Call `Match.ring` soon after `when`, in milliseconds since 1970 on the wall clock.

        Unlike a timer it is saved, and rings though the room is not in memory or the server was
        off. It takes the place of any earlier alarm.
        """

    # Saving

    def changed(self) -> None:
        """The match's `dump` has changed: it goes with the next write, within a second."""

    def record(self, item: object) -> None:
        """Hand `item`, which must not change afterwards, to `Match.store` with the next write."""

    def commit(self, *, batched: bool = False, then: Step | None = None) -> None:
        """Write now, and hold back all that this step and later ones send until that is done.

        `batched` lets the write wait up to 100 ms for company: use it for what every player
        does. `then` runs as a step of its own once the write is done.
        """

    def call(
        self, work: Callable[[], T], then: Callable[[T], None], viewer: Viewer | None = None
    ) -> None:
        """Run `work` in a database thread, and `then` with its result as a step.

        If it raises a Refusal or the database fails, `viewer` is told and `then` is not run.
        It runs in their language.
        """

    # The course of a game

    @property
    def started(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    def start(self) -> None: ...

    def finish(self) -> None:
        """Store the standings as the results. A later call, after a correction, replaces them."""

    def reopen(self) -> None:
        """Go on with a finished game. Its results stand until it finishes again."""

    def forward(self, code: str | None, seats: Iterable[int] | None = None) -> None:
        """Send people on to another game, now and whenever they enter, until `forward(None)`.

        Players get a pass that carries their profile. With `seats`, other players stay here.
        """
