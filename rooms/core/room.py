"""A room, as a game sees it. Nothing here waits: a runner carries out what the room asks for."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeVar

import msgspec
from django.utils.translation import gettext_lazy as _

from rooms.core import outbox
from rooms.core.dispatch import Dispatcher
from rooms.core.door import Door
from rooms.core.errors import Refusal
from rooms.core.journal import Batch, Flags, Journal, Need
from rooms.core.match import Match
from rooms.core.outbox import EVERYONE, Outbox
from rooms.core.protocol import Close, encode, encode_refusal
from rooms.core.roster import Roster
from rooms.core.seats import Seat, Viewer
from rooms.core.timers import Step, Timers
from rooms.models import OPEN, Status
from rooms.registry import GameType

T = TypeVar("T")


@dataclass(frozen=True)
class Facts:
    """What never changes about a room."""

    game_id: int
    code: str
    title: str
    type: GameType
    owner_id: int
    # The code of the night that this game is part of.
    parent: str | None


class Room:
    match: Match[Any]

    def __init__(
        self, facts: Facts, status: str, flags: Flags, seats: Iterable[Seat], now: float
    ) -> None:
        self.game_id, self.code, self.title = facts.game_id, facts.code, facts.title
        self.type, self.owner_id, self.parent = facts.type, facts.owner_id, facts.parent
        self.status = status
        self.flags = flags
        # The time of the current step, in milliseconds. It stands still while the room is down.
        self.now = now
        self.viewers: dict[tuple[str, int], Viewer] = {}
        self.roster = Roster(self, seats)
        self.seats = self.roster.seats
        self.door = Door(self)
        self.dispatcher = Dispatcher(self)
        self.outbox = Outbox()
        # For the few events that must not wait for the pace or for a write.
        self.express = Outbox()
        self.hurried = False
        self.timers = Timers()
        self.journal = Journal()
        self.errands: list[tuple[Callable[[], Any], Callable[[Any], None], Viewer | None]] = []
        self._urgent_ids = count(1)
        self._batches = count(1)

    # Talking

    def send(
        self, to: Viewer | Seat, event: str, data: object = None, *, urgent: bool = False
    ) -> None:
        """Send to one socket. A seat that is offline misses it, and gets a snapshot on return.

        An urgent event skips the pace and also takes the data channel, where it can overtake
        earlier events.
        """
        viewer = to.viewer if isinstance(to, Seat) else to
        if viewer is not None:
            verb = outbox.SEND_URGENT if urgent else outbox.SEND
            self.outbox.to(viewer, verb, self._encode(event, data, urgent))

    def broadcast(self, event: str, data: object = None, *, urgent: bool = False) -> None:
        self.publish(EVERYONE, event, data, urgent=urgent)

    def publish(self, topic: str, event: str, data: object = None, *, urgent: bool = False) -> None:
        """Encode once, and send to all who follow the topic."""
        verb = outbox.PUBLISH_URGENT if urgent else outbox.PUBLISH
        self.outbox.to_topic(topic, verb, self._encode(event, data, urgent))

    def follow(self, viewer: Viewer, topic: str) -> None:
        """Follow a topic until `unfollow`, or until the socket drops."""
        self.outbox.to(viewer, outbox.FOLLOW, topic)

    def unfollow(self, viewer: Viewer, topic: str) -> None:
        self.outbox.to(viewer, outbox.UNFOLLOW, topic)

    def hurry(self) -> None:
        """Send what is waiting without regard to the match's pace."""
        self.hurried = True

    def refuse(self, viewer: Viewer, refusal: Refusal, cause: str = "") -> None:
        event = self.type.event(refusal.event)
        self.outbox.to(viewer, outbox.SEND, encode_refusal(refusal, viewer.language, cause, event))

    def dismiss(self, viewer: Viewer, code: Close) -> None:
        self.outbox.to(viewer, outbox.CLOSE, int(code))
        self.door.leave(viewer.gate, viewer.socket)

    def _encode(self, event: str, data: object, urgent: bool) -> bytes:
        if not urgent:
            return encode(event, data)
        self.hurry()
        return encode(event, data, next(self._urgent_ids))

    # Time

    def at(self, key: Hashable, when: float, step: Step) -> None:
        """Run `step` at `when`, in place of any timer with this key."""
        self.timers.set(key, when, step)

    def coalesce(self, key: Hashable, delay: float, step: Step) -> None:
        """Run `step` once within `delay`, however often it is asked for until then."""
        if key not in self.timers:
            self.timers.set(key, self.now + delay, step)

    def cancel(self, key: Hashable) -> None:
        self.timers.cancel(key)

    # Saving

    def changed(self) -> None:
        """The match's `dump` has changed: it goes with the next write, within a second."""
        self.journal.state_changed = True
        self.journal.want(Need.EVENTUALLY)

    def record(self, item: object) -> None:
        """Hand `item`, which must not change afterwards, to `Match.store` with the next write."""
        self.journal.records.append(item)
        self.journal.want(Need.EVENTUALLY)

    def commit(self, *, batched: bool = False, then: Step | None = None) -> None:
        """Write now, and hold back all that this step and later ones send until that is done.

        `batched` lets the write wait up to 100 ms for company: use it for what every player
        does. `then` runs as a step of its own once the write is done.
        """
        self.journal.want(Need.BATCHED if batched else Need.AT_ONCE)
        if then:
            self.journal.then.append(then)

    def call(
        self, work: Callable[[], T], then: Callable[[T], None], viewer: Viewer | None = None
    ) -> None:
        """Run `work` in a database thread, and `then` with its result as a step.

        If it raises a Refusal or the database fails, `viewer` is told and `then` is not run.
        """
        self.errands.append((work, then, viewer))

    def take_batch(self) -> tuple[Batch, Journal]:
        journal, self.journal = self.journal, Journal()
        encode_json = msgspec.json.encode
        batch = Batch(
            number=next(self._batches),
            clock=self.now,
            flags=encode_json(self.flags),
            state=encode_json(self.match.dump()) if journal.state_changed else None,
            status=self.status if journal.status_changed else None,
            players=len(self.seats),
            seats=[replace(seat, viewer=None) for seat in journal.seats.values()],
            records=journal.records,
            standings=self.match.standings() if journal.results_changed else None,
        )
        return batch, journal

    # The course of a game

    @property
    def started(self) -> bool:
        return self.status != Status.LOBBY

    @property
    def over(self) -> bool:
        return self.status not in OPEN

    @property
    def steward(self) -> Seat | None:
        """The seat of whoever steers, if they have one."""
        return self.door.steward

    def start(self) -> None:
        if not self.started:
            self._become(Status.PLAYING)

    def finish(self) -> None:
        """Store the match's standings as the results. A later call, after a correction,
        replaces them."""
        self.journal.results_changed = True
        self._become(Status.FINISHED)

    def abandon(self) -> None:
        self.journal.results_changed = self.started
        self._become(Status.EXPIRED)

    def _become(self, status: Status) -> None:
        self.status = status
        self.journal.status_changed = True
        self.changed()
        self.commit()
        self.door.announce()
        self.door.mind_absent_host()

    def add_bot(self, name: str) -> Seat:
        """Seat a bot. A number is added to its name if that is taken."""
        seat = Seat(self.roster.next_number(), self.roster.free_name(name), bot=True)
        self.roster.add(seat)
        return seat

    def remove(self, seat: Seat, *, ban: bool = False) -> None:
        self.roster.remove(seat, ban=ban)

    def forward(self, code: str | None, seats: Iterable[int] | None = None) -> None:
        """Send people on to another game, now and whenever they enter, until `forward(None)`.

        Players get a pass that carries their profile. With `seats`, other players stay here.
        """
        self.flags.forward = code
        self.flags.forward_seats = None if seats is None else set(seats)
        self.commit()
        for viewer in self.viewers.values():
            self.door.send_on(viewer)

    @staticmethod
    def too_late() -> Refusal:
        return Refusal("too_late", _("This game has already started."), event="TOO_LATE")
