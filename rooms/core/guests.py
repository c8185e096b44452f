"""The guests of an occasion, as one of its rooms knows them.

The parent's seats are the guests. A child game has copies, and its own seats follow them. Whichever
room changes a guest saves that change to the parent's rows, and the others get it as `News`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol, Unpack

from django.utils.translation import gettext_lazy as _

from rooms.core import forwarding
from rooms.core.errors import Refusal
from rooms.core.events import DOOR, DoorList, NamedGuest, SeatRequest
from rooms.core.hosts import HOSTS, Hosts
from rooms.core.journal import Journal, Need
from rooms.core.names import name_key
from rooms.core.occasion import Changes, News, Rules, differences
from rooms.core.protocol import Close
from rooms.core.roster import Roster, name_taken
from rooms.core.seats import Seat, Viewer
from rooms.core.state import RoomState

# What a child's seat keeps to itself. Removal reaches it only while its game is open.
NOT_FOLLOWED = {"origin", "device", "claimant", "hosts", "removed", "banned"}
REMOVAL = Changes(removed=True, picture="", claimant="")


class Exit(Protocol):
    def dismiss(self, viewer: Viewer, code: Close) -> None: ...
    def unseat(self, seats: list[Seat]) -> None: ...


class Guests:
    def __init__(self, room: RoomState, roster: Roster, hosts: Hosts, door: Exit) -> None:
        self.room, self.roster, self.hosts, self.door = room, roster, hosts, door
        self.by_number: dict[int, Seat] = {} if room.parent else roster.everyone
        self.banned = {n: guest for n, guest in self.by_number.items() if guest.banned}
        self.claimed = {n: guest for n, guest in self.by_number.items() if guest.claimant}
        self._ban_marks: set[str] | None = None
        # The latest journal to be written. News that was read before that must not undo it.
        self.writing = Journal()

    def of(self, seat: Seat) -> Seat | None:
        """None for a bot in a child game, which is nobody outside it."""
        return self.by_number.get(seat.origin or 0) if self.room.parent else seat

    def seat_of(self, guest: Seat) -> Seat | None:
        seat = self.roster.by_origin.get(guest.number) if self.room.parent else guest
        return seat if seat and not seat.removed else None

    @property
    def waiting(self) -> dict[int, Seat]:
        """Those with no seat in this game."""
        present = ((n, guest) for n, guest in self.by_number.items() if not guest.removed)
        return {n: guest for n, guest in present if not self.seat_of(guest)}

    def is_banned(self, seat: Seat) -> bool:
        if self._ban_marks is None:
            self._ban_marks = {mark for guest in self.banned.values() for mark in _marks(guest)}
        return not self._ban_marks.isdisjoint(_marks(seat))

    def check_free(self, name: str, seat: Seat) -> None:
        """For a new name, which must also be free among guests who are not in this game."""
        self.roster.check_free(name, seat)
        key, own = name_key(name), self.of(seat)
        for guest in self.by_number.values() if self.room.parent else ():
            if guest is not own and not guest.removed and name_key(guest.name) == key:
                raise name_taken()

    def get(self, number: int, among: dict[int, Seat]) -> Seat:
        if number not in among:
            raise Refusal("no_such_guest", _("That has been dealt with already."))
        return among[number]

    # Changes made in this room

    def edit(self, seat: Seat, **changes: Unpack[Changes]) -> None:
        if guest := self.of(seat):
            self.change(guest, **changes)
        else:
            self.roster.edit(seat, changes)

    def give_to_host(self, seat: Seat) -> None:
        """For a seat that the host took as a guest, before they opened the host's page."""
        if self.room.parent:
            self.roster.edit(seat, {"hosts": True})
        else:
            self.change(seat, hosts=True)

    def change(self, guest: Seat, **changes: Unpack[Changes]) -> None:
        self._save(guest, changes)
        self._apply(guest, changes)

    def remove(self, seats: Sequence[Seat], **changes: Unpack[Changes]) -> None:
        """From this game and from the whole occasion."""
        changes |= REMOVAL
        for seat in seats:
            self.edit(seat, **changes)
            if not seat.removed:
                self.roster.edit(seat, changes)
        self.door.unseat(list(seats))

    def set_rules(self, rules: Rules) -> None:
        self.room.journal.rules |= rules
        self.room.rules |= rules
        self.room.commit()
        self.hosts.announce()

    def _save(self, guest: Seat, changes: Changes) -> None:
        self.room.journal.guests.setdefault(guest.number, {}).update(changes)
        self.room.journal.want(Need.BATCHED)

    # Changes made elsewhere

    def adopt(self, news: News) -> None:
        room = self.room
        if news.revision <= room.revision:
            return
        room.revision = news.revision
        if (rules := news.rules | self.writing.rules | room.journal.rules) != room.rules:
            room.rules = rules
            self.hosts.announce()
        if gone := list(self._adopt_guests(news.guests)):
            self.door.unseat(gone)
        if room.parent:
            return
        if room.group_id:
            room.match.group_changed()
        for code in news.results:
            room.match.child_changed(code)
        if room.over and room.flags.forward != news.rematch:
            forwarding.forward(room, news.rematch)

    def let_go(self, seats: list[Seat]) -> None:
        """For seats that were erased while the room was not running."""
        for seat in seats:
            self.roster.edit(seat, {"removed": True})
        self.door.unseat(seats)

    def written(self) -> None:
        self.writing = Journal()

    def meet(self, guest: Seat) -> None:
        """A child game first hears of a guest. A finished game's rows are up to date already."""
        self.by_number[guest.number] = guest
        self._list(guest)
        if (seat := self.seat_of(guest)) and not self.room.over:
            self.roster.edit(seat, differences(seat, guest, besides=NOT_FOLLOWED))

    def _adopt_guests(self, stored: Iterable[Seat]) -> Iterable[Seat]:
        """Yields the seats that this takes out of the game."""
        for fresh in stored:
            if fresh.number not in self.by_number and self.room.parent:
                self.meet(replace(fresh))
            guest = self.by_number[fresh.number]
            seat = self.seat_of(guest)
            for journal in self.writing, self.room.journal:
                fresh = replace(fresh, **journal.guests.get(fresh.number, {}))
            lasting = {"removed"} if guest.removed else set()
            self._apply(guest, differences(guest, fresh, besides=lasting))
            if not (seat and guest.removed):
                continue
            if seat is guest or not self.room.over:
                if not seat.removed:
                    self.roster.edit(seat, {"removed": True, "banned": guest.banned})
                yield seat
            elif seat.viewer:
                self.door.dismiss(seat.viewer, Close.REMOVED)

    def _apply(self, guest: Seat, changes: Changes) -> None:
        seat = self.seat_of(guest)
        if seat and seat.viewer and "token_version" in changes:
            self.door.dismiss(seat.viewer, Close.GIVEN_AWAY)
        elif seat and seat.viewer and changes.get("stamp", seat.stamp) not in ("", seat.stamp):
            self.door.dismiss(seat.viewer, Close.SIGNED_OUT)
        if not self.room.parent:
            self.roster.edit(guest, changes)
        else:
            guest.update(changes)
            if seat:
                unchanged = Changes.__optional_keys__ - changes.keys()
                self.roster.edit(seat, differences(seat, guest, besides=NOT_FOLLOWED | unchanged))
        self._list(guest)

    def _list(self, guest: Seat) -> None:
        for listed, now in (self.banned, guest.banned), (self.claimed, guest.claimant):
            if now or guest.number in listed:
                listed.pop(guest.number, None)
                listed.update({guest.number: guest} if now else {})
                self._ban_marks = None
                self.room.coalesce("door", 0, self._tell_hosts)

    # For the host

    def door_list(self) -> DoorList:
        return DoorList(
            requests=[
                SeatRequest(number, guest.name, guest.claim_number, self._is_online(guest))
                for number, guest in self.claimed.items()
            ],
            bans=[NamedGuest(number, guest.name) for number, guest in self.banned.items()],
        )

    def _is_online(self, guest: Seat) -> bool:
        seat = self.seat_of(guest)
        return seat is not None and seat.online

    def _tell_hosts(self) -> None:
        self.room.publish(HOSTS, DOOR, self.door_list())


def _marks(seat: Seat) -> set[str]:
    """What a ban holds on to. Never the address, which a whole class may share."""
    marks = {"name": name_key(seat.name), "device": seat.device, "user": seat.user_id}
    marks["member"] = seat.member
    return {f"{kind}:{mark}" for kind, mark in marks.items() if mark}
