"""A room's seats, and the batched news of them."""

from collections.abc import Iterable
from itertools import count

from django.utils.translation import gettext_lazy as _

from rooms.core.errors import Refusal
from rooms.core.events import PLAYER_JOINED, ROSTER, SEAT, RosterNews
from rooms.core.journal import Need
from rooms.core.names import name_key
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
        self.removed: dict[int, Seat] = {}
        self.by_origin: dict[int, Seat] = {}
        self._joined: dict[int, Seat] = {}
        self._changed: dict[int, Seat] = {}
        self._left: list[int] = []
        for seat in seats:
            self._index(seat)
        self._crowd_count = len(self.seats)

    def next_number(self) -> int:
        return len(self.seats) + len(self.removed) + 1

    def check_free(self, name: str, seat: Seat | None = None) -> None:
        if self.by_name.get(name_key(name), seat) is not seat:
            message = _("Someone here has that name. Choose another.")
            raise Refusal("name_taken", message, event="NAME_TAKEN")

    def free_name(self, name: str) -> str:
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(name for name in names if name_key(name) not in self.by_name)

    def add(self, seat: Seat) -> None:
        self._index(seat)
        self._joined[seat.number] = seat
        self._save(seat)
        self.room.match.seated(seat)
        self.room.changed()

    def rename(self, seat: Seat, name: str) -> None:
        self.check_free(name, seat)
        del self.by_name[name_key(seat.name)]
        seat.name = name
        self._index(seat)
        self.edited(seat)

    def edited(self, seat: Seat) -> None:
        self._save(seat)
        self.touched(seat)
        self.room.send(seat, SEAT, seat.profile)

    def touched(self, seat: Seat) -> None:
        """The seat's row has changed, if only by going on or off line."""
        if seat.number in self.seats and seat.number not in self._joined:
            self._changed[seat.number] = seat
            self._tell_soon()

    def remove(self, seat: Seat, *, ban: bool) -> None:
        seat.removed, seat.banned = True, ban
        if ban:
            self.room.flags.banned |= ban_keys(seat.name, seat.device, seat.user_id)
        del self.seats[seat.number], self.by_name[name_key(seat.name)]
        self._index(seat)
        self._joined.pop(seat.number, None)
        self._changed.pop(seat.number, None)
        self._left.append(seat.number)
        self._save(seat)

    def welcome(self, viewer: Viewer) -> list[Profile] | None:
        """Keep the viewer informed from now on. Returns the roster, if they are to have it."""
        staff = viewer.is_host or viewer.projector
        self.room.follow(viewer, STAFF if staff else CROWD)
        return self.profiles() if staff or self.room.small else None

    def profiles(self) -> list[Profile]:
        return [seat.profile for seat in self.seats.values()]

    def _index(self, seat: Seat) -> None:
        if seat.origin is not None:
            self.by_origin[seat.origin] = seat
        if seat.removed:
            self.removed[seat.number] = seat
        else:
            self.seats[seat.number] = self.by_name[name_key(seat.name)] = seat

    def _save(self, seat: Seat) -> None:
        self.room.journal.seats[seat.number] = seat
        self.room.journal.want(Need.BATCHED)
        self._tell_soon()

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


def ban_keys(name: str, device: str, user_id: int | None) -> set[str]:
    """What a ban holds on to. Never the address, which a whole class may share."""
    marks = {"name": name_key(name), "device": device, "user": user_id}
    return {f"{kind}:{mark}" for kind, mark in marks.items() if mark}
