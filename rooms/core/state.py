"""What the parts of a room share: its facts, and what its steps leave for the runner to do."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext_lazy, override
from django_stubs_ext import StrOrPromise

from rooms import limits
from rooms.core import outbox
from rooms.core.errors import Refusal
from rooms.core.glossary import Glossary
from rooms.core.journal import Flags, Journal, Need
from rooms.core.match import Match
from rooms.core.occasion import Rules
from rooms.core.outbox import EVERYONE, Outbox
from rooms.core.protocol import Event, encode, encode_refusal
from rooms.core.seats import Address, Seat, Viewer
from rooms.core.status import OPEN, Status
from rooms.core.timers import Step, Timers

T = TypeVar("T")


@dataclass(frozen=True)
class Kind:
    """How the rooms of one game differ from those of another."""

    name: str
    _: KW_ONLY
    # The game's own names for shared events, such as {"JOIN_GAME": "JOIN_TETRIS_GAME_SESSION"}.
    event_names: Mapping[str, str] = field(default_factory=dict)
    # settings -> whether the host takes a seat when entering with a name.
    host_plays: Callable[[Any], bool] = lambda settings: False
    # settings -> whether guests come in without a name, and are given one.
    nameless: Callable[[Any], bool] = lambda settings: False
    # Whether a player is put in charge while the host is away.
    stand_in: bool = False
    # Whether it is made of other games.
    has_children: bool = False

    def event(self, shared_name: str) -> str:
        return self.event_names.get(shared_name, shared_name)


class GameKey(NamedTuple):
    game_id: int
    kind: str
    code: str


@dataclass(frozen=True)
class Facts:
    """What never changes about a room."""

    game_id: int
    code: str
    title: str
    type: Kind
    owner_id: int
    parent: GameKey | None
    group_id: int | None = None


class RoomState:
    """Its methods are those of `Room`, which documents them."""

    match: Match[Any]

    def __init__(self, facts: Facts, status: Status, flags: Flags, now: float) -> None:
        self.game_id, self.code, self.title = facts.game_id, facts.code, facts.title
        self.type, self.owner_id = facts.type, facts.owner_id
        self.group_id = facts.group_id
        self.parent = facts.parent.code if facts.parent else None
        # The game whose rows hold the guests and the rules: the parent, or else this one.
        self.occasion = facts.parent or GameKey(facts.game_id, facts.type.name, facts.code)
        self.rules = Rules(locked=False, name_filter=False)
        self.revision = -1
        self.status, self.flags, self.now = status, flags, now
        self.seats: dict[int, Seat] = {}
        self.seats_by_name: dict[str, Seat] = {}
        self.viewers: dict[Address, Viewer] = {}
        # The viewers of all the rooms that share its worker.
        self.crowd = 0
        self.outbox = Outbox()
        self.glossary = Glossary(self.outbox)
        # For the few events that must not wait for the pace or for a write.
        self.express = Outbox()
        # Whether the outbox holds something that should go without regard to the match's pace.
        self.hurried = False
        self.timers = Timers()
        self.alarm: float | None = None
        self.journal = Journal()
        self.errands: list[tuple[Callable[[], Any], Callable[[Any], None], Viewer | None]] = []
        self._urgent_ids = count(1)

    @property
    def started(self) -> bool:
        return self.status != Status.LOBBY

    @property
    def over(self) -> bool:
        return self.status not in OPEN

    @property
    def small(self) -> bool:
        return len(self.seats) <= limits.SMALL_ROOM

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise Refusal("no_such_seat", gettext_lazy("That player is not in this game."))
        return self.seats[number]

    # Talking

    def encode(self, event: Event[T], data: T, id: int | None = None) -> bytes:
        return encode(event, data, id, self.type.event(event.name))

    def send(self, to: Viewer | Seat, event: Event[T], data: T) -> None:
        viewer = to.viewer if isinstance(to, Seat) else to
        if viewer is not None:
            self.outbox.to(viewer, outbox.SEND, self.encode(event, data))

    def broadcast(self, event: Event[T], data: T, *, urgent: bool = False) -> None:
        if urgent:
            self.hurried = True
            frame = self.encode(event, data, next(self._urgent_ids))
            self.outbox.to_topic(EVERYONE, outbox.PUBLISH_URGENT, frame)
        else:
            self.publish(EVERYONE, event, data)

    def publish(self, topic: str, event: Event[T], data: T) -> None:
        self.outbox.to_topic(topic, outbox.PUBLISH, self.encode(event, data))

    def follow(self, viewer: Viewer, topic: str) -> None:
        self.outbox.to(viewer, outbox.FOLLOW, topic)

    def unfollow(self, viewer: Viewer, topic: str) -> None:
        self.outbox.to(viewer, outbox.UNFOLLOW, topic)

    def worded(self, field: str, text: StrOrPromise) -> str:
        return self.glossary.add(field, text)

    def refuse(self, viewer: Viewer, refusal: Refusal, cause: str = "") -> None:
        name = self.type.event(refusal.event)
        self.outbox.to(viewer, outbox.SEND, encode_refusal(refusal, viewer.language, cause, name))

    # Time

    def at(self, key: Hashable, when: float, step: Step) -> None:
        self.timers.set(key, when, step)

    def coalesce(self, key: Hashable, delay: float, step: Step) -> None:
        if key not in self.timers:
            self.timers.set(key, self.now + delay, step)

    def cancel(self, key: Hashable) -> None:
        self.timers.cancel(key)

    def set_alarm(self, when: float | None) -> None:
        if when != self.alarm:
            self.alarm = when
            self.journal.want(Need.EVENTUALLY)

    def ring_if_due(self, wall: float) -> None:
        if self.alarm is not None and self.alarm <= wall:
            self.set_alarm(None)
            self.match.ring()

    # Saving

    def changed(self) -> None:
        self.journal.state_changed = True
        self.journal.want(Need.EVENTUALLY)

    def record(self, item: object) -> None:
        self.journal.records.append(item)
        self.journal.want(Need.EVENTUALLY)

    def commit(self, *, batched: bool = False, then: Step | None = None) -> None:
        self.journal.want(Need.BATCHED if batched else Need.AT_ONCE)
        if then:
            self.journal.then.append(then)

    def call(
        self, work: Callable[[], T], then: Callable[[T], None], viewer: Viewer | None = None
    ) -> None:
        if viewer:
            work = override(viewer.language)(work)
        self.errands.append((work, then, viewer))
