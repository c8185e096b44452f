"""A room's seats, and the batched news of them."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from django.utils.translation import gettext_lazy as _

from rooms.core.errors import Refusal
from rooms.core.events import PLAYER_JOINED, ROSTER, SEAT, RosterNews
from rooms.core.journal import Need
from rooms.core.names import name_key
from rooms.core.occasion import Changes
from rooms.core.seats import Profile, Seat, Viewer
from rooms.core.state import RoomState

# Hosts and projectors follow every seat. In a large room, the crowd hears only the count.
STAFF, CROWD = "roster:staff", "roster:crowd"
# News waits longer as the room grows, so that telling everyone costs the same each second.
DELAY_MS_PER_SEAT = 2
LONGEST_STAFF_DELAY_MS = 250


class Roster:
    def __init__(self, room: RoomState, seats: Iterable[Seat]) -> None:
        self.room = room
        self.seats, self.by_name = room.seats, room.seats_by_name
        # Those who were removed too.
        self.everyone: dict[int, Seat] = {}
        # Only seats that were taken by name.
        self.by_device: dict[str, Seat] = {}
        self.by_origin: dict[int, Seat] = {}
        self.by_member: dict[int, Seat] = {}
        self._joined: dict[int, Seat] = {}
        self._changed: dict[int, Seat] = {}
        self._left: list[int] = []
        for seat in seats:
            self._index(seat)
        self._crowd_count = len(self.seats)

    def next_number(self) -> int:
        return len(self.everyone) + 1

    def check_free(self, name: str, seat: Seat | None = None) -> None:
        if self.by_name.get(name_key(name), seat) is not seat:
            raise name_taken()

    def free_name(self, name: str) -> str:
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(name for name in names if name_key(name) not in self.by_name)

    def add(self, seat: Seat) -> None:
        self._index(seat)
        self._joined[seat.number] = seat
        self.room.journal.added.append(seat)
        self.room.journal.want(Need.BATCHED)
        self._tell_soon()
        self.room.match.seated(seat)
        self.room.changed()

    def edit(self, seat: Seat, changes: Changes) -> None:
        """A room without a parent has its seats saved as guests, which `Guests` does."""
        if not changes:
            return
        before, was_seated = seat.profile, not seat.removed
        self._unindex(seat)
        seat.update(changes)
        self._index(seat)
        # A seat's row holds the extra time that its match has heard of.
        if self.room.parent or "extra_time" in changes:
            self.room.journal.seats.setdefault(seat.number, {}).update(changes)
            self.room.journal.want(Need.BATCHED)
        if was_seated and seat.removed:
            del self.seats[seat.number]
            self._joined.pop(seat.number, None)
            self._changed.pop(seat.number, None)
            self._left.append(seat.number)
            self._tell_soon()
        elif was_seated and seat.profile != before:
            self.touched(seat)
            self.room.send(seat, SEAT, seat.profile)
        if "extra_time" in changes and not (seat.removed or self.room.over):
            self.room.match.extra_time_changed(seat)

    def touched(self, seat: Seat) -> None:
        """The seat's row has changed, if only by going on or off line."""
        if seat.number in self.seats and seat.number not in self._joined:
            self._changed[seat.number] = seat
            self._tell_soon()

    def welcome(self, viewer: Viewer) -> list[Profile] | None:
        """Keep the viewer informed from now on. Returns the roster, if they are to have it."""
        staff = viewer.is_host or viewer.projector
        self.room.follow(viewer, STAFF if staff else CROWD)
        return self.profiles() if staff or self.room.small else None

    def profiles(self) -> list[Profile]:
        return [seat.profile for seat in self.seats.values()]

    def _index(self, seat: Seat) -> None:
        self.everyone[seat.number] = seat
        if seat.origin is not None:
            self.by_origin[seat.origin] = seat
        elif not seat.removed:
            self.by_device[seat.device] = seat
        if not seat.removed:
            self.seats[seat.number] = self.by_name[name_key(seat.name)] = seat
            if seat.member:
                self.by_member[seat.member] = seat

    def _unindex(self, seat: Seat) -> None:
        indexes: list[tuple[dict[Any, Seat], object]] = [
            (self.by_name, name_key(seat.name)),
            (self.by_origin, seat.origin),
            (self.by_device, seat.device),
            (self.by_member, seat.member),
        ]
        for index, key in indexes:
            if index.get(key) is seat:
                del index[key]

    def _tell_soon(self) -> None:
        delay = min(DELAY_MS_PER_SEAT * len(self.seats), LONGEST_STAFF_DELAY_MS)
        self.room.coalesce(STAFF, delay, self._tell)

    def _tell(self) -> None:
        event = PLAYER_JOINED if self._joined else ROSTER
        news = RosterNews(
            count=len(self.seats),
            joined=[seat.profile for seat in self._joined.values()],
            changed=[seat.profile for seat in self._changed.values()],
            left=self._left,
        )
        self._joined, self._changed, self._left = {}, {}, []
        if self.room.small:
            news.players = self.profiles()
            self._crowd_count = len(self.seats)
            self.room.publish(CROWD, event, news)
        elif len(self.seats) != self._crowd_count:
            self.room.coalesce(CROWD, DELAY_MS_PER_SEAT * len(self.seats), self._tell_count)
        self.room.publish(STAFF, event, news)

    def _tell_count(self) -> None:
        grew, self._crowd_count = len(self.seats) > self._crowd_count, len(self.seats)
        event = PLAYER_JOINED if grew else ROSTER
        self.room.publish(CROWD, event, RosterNews(len(self.seats)))


def name_taken() -> Refusal:
    message = _("Someone here has that name. Choose another.")
    return Refusal("name_taken", message, event="NAME_TAKEN")
