"""Entering and leaving a room, and who steers it."""

from enum import StrEnum
from hashlib import blake2b
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms import limits
from rooms.core import tokens
from rooms.core.errors import Refusal
from rooms.core.names import clean_about, clean_name, is_rude, name_key
from rooms.core.outbox import EVERYONE
from rooms.core.protocol import Close, Entry
from rooms.core.roster import ban_keys
from rooms.core.seats import Seat, Viewer
from rooms.core.tokens import Pass, SeatToken

if TYPE_CHECKING:
    from rooms.core.room import Room

# A host who reloads the page is back before a player is put in charge.
STAND_IN_AFTER_MS = 3000
BACK_TO_NIGHT_AFTER_MS = 8000


class Way(StrEnum):
    JOIN = "JOIN_GAME"
    HOST = "HOST_GAME"
    WATCH = "WATCH_GAME"


class Knock(Struct):
    """A socket's request to enter, with what its worker knows of it."""

    way: Way
    entry: Entry
    user_id: int | None
    language: str


class Door:
    def __init__(self, room: "Room") -> None:
        self.room = room
        self.owners: set[Viewer] = set()
        self.stand_in: Viewer | None = None
        self.host_seat = next((seat for seat in room.seats.values() if seat.hosts), None)
        self.watchers = 0
        # Nobody stands in until the creator has been here once.
        self.host_has_come = room.started or room.flags.rematch or self.host_seat is not None

    @property
    def steward(self) -> Seat | None:
        if self.stand_in:
            return self.stand_in.seat
        return self.host_seat if self.host_seat and not self.host_seat.removed else None

    def enter(self, gate: str, socket: int, knock: Knock) -> None:
        viewer = Viewer(gate, socket, knock.language, knock.user_id)
        try:
            if (gate, socket) in self.room.viewers:
                raise Refusal("already_in", _("You are already in this game."))
            seat = self._place(viewer, knock)
        except Refusal as refusal:
            self.room.refuse(viewer, refusal, self.room.type.event(knock.way))
        else:
            self._admit(viewer, seat)

    def leave(self, gate: str, socket: int) -> None:
        room = self.room
        viewer = room.viewers.pop((gate, socket), None)
        if viewer is None:
            return
        room.outbox.gates[gate] -= 1
        if not room.outbox.gates[gate]:
            del room.outbox.gates[gate]
        if viewer.seat:
            viewer.seat.viewer = None
            room.roster.touched(viewer.seat)
        else:
            self.watchers -= 1
        self.owners.discard(viewer)
        room.match.left(viewer)
        self.mind_absent_host()

    def announce(self) -> None:
        self.room.broadcast("ROOM", self._news())

    def send_on(self, viewer: Viewer) -> None:
        flags, seat = self.room.flags, viewer.seat
        if flags.forward is None:
            return
        if seat is None:
            self.room.send(viewer, "FORWARD", {"code": flags.forward, "token": None})
        elif flags.forward_seats is None or seat.number in flags.forward_seats:
            ticket = Pass(
                flags.forward, seat.number, seat.name, seat.about, seat.picture, seat.picture_barred
            )
            # Back in the night, a guest already has a seat and its token.
            token = None if flags.forward == self.room.parent else tokens.sign(ticket)
            self.room.send(viewer, "FORWARD", {"code": flags.forward, "token": token})

    def _place(self, viewer: Viewer, knock: Knock) -> Seat | None:
        entry = knock.entry
        if knock.way is Way.WATCH:
            if self.watchers >= limits.WATCHERS and viewer.user_id != self.room.owner_id:
                raise Refusal("full", _("This game has no room for more spectators."))
            viewer.projector = entry.projector
            return None
        if knock.way is Way.JOIN:
            return self._seat(viewer, entry)
        if viewer.user_id != self.room.owner_id:
            raise Refusal("forbidden", _("Log in as the game's creator to host it."))
        viewer.owner = viewer.steers = True
        if self.host_seat and not self.host_seat.removed:
            return self.host_seat
        plays = self.room.type.host_plays and entry.playing and (entry.user_name or entry.token)
        if not plays or self.host_seat or self.room.started:
            return None
        self.host_seat = self._seat(viewer, entry)
        return self.host_seat

    def _seat(self, viewer: Viewer, entry: Entry) -> Seat:
        roster = self.room.roster
        token = tokens.verify(entry.token, self.room.code)
        if isinstance(token, SeatToken):
            seat = roster.seats.get(token.seat) or roster.removed.get(token.seat)
        else:
            seat = roster.by_origin.get(token.origin) if isinstance(token, Pass) else None
        if seat and seat.removed:
            raise Refusal("removed", _("The host has removed you from this game."))
        if seat:
            return seat
        if isinstance(token, Pass):
            seat = Seat(0, roster.free_name(token.name), token.about, token.picture)
            seat.origin, seat.picture_barred = token.origin, token.picture_barred
        elif entry.token and entry.user_name is None:
            raise Refusal("invalid_token", _("Your seat could not be found. Join again."))
        else:
            seat = Seat(0, clean_name(entry.user_name or ""), clean_about(entry.about))
        seat.user_id, seat.hosts = viewer.user_id, viewer.owner
        if entry.device:
            seat.device = blake2b(entry.device.encode(), digest_size=16).hexdigest()
            # The welcome of an earlier try never arrived.
            if (same := roster.by_name.get(name_key(seat.name))) and same.device == seat.device:
                return same
        self._check(seat)
        seat.number = roster.next_number()
        roster.add(seat)
        return seat

    def _check(self, seat: Seat) -> None:
        room = self.room
        if room.over:
            raise Refusal("too_late", _("This game is over."), event="TOO_LATE")
        if seat.origin is None and not seat.hosts:
            if room.parent:
                message = _("This game is part of a night. Join with the code %(code)s.")
                raise Refusal("part_of_night", message % {"code": room.parent})
            if room.flags.banned & ban_keys(seat.name, seat.device, seat.user_id):
                raise Refusal("banned", _("The host has banned you from this game."))
            if room.flags.locked:
                raise Refusal("locked", _("The host has locked this game."))
            if room.flags.name_filter and (is_rude(seat.name) or is_rude(seat.about)):
                raise Refusal("invalid_name", _("Choose a friendlier name and description."))
        if room.roster.next_number() > limits.SEATS:
            raise Refusal("full", _("This game is full."))
        room.match.admit()
        room.roster.check_free(seat.name)

    def _admit(self, viewer: Viewer, seat: Seat | None) -> None:
        room = self.room
        if seat is None:
            self.watchers += 1
        else:
            if seat.viewer:
                room.dismiss(seat.viewer, Close.REPLACED)
            viewer.seat, seat.viewer = seat, viewer
            room.roster.touched(seat)
        room.viewers[viewer.gate, viewer.socket] = viewer
        room.outbox.gates[viewer.gate] += 1
        if viewer.owner:
            self.owners.add(viewer)
            self.host_has_come = True
            if len(self.owners) == 1:
                self._hand_over(None)
        self.mind_absent_host()
        room.match.entered(viewer)
        welcome = {
            "code": room.code,
            "game": room.type.name,
            "title": room.title,
            "parent": room.parent,
            "seat": seat and seat.profile,
            "token": seat and tokens.sign(SeatToken(room.code, seat.number)),
            "owner": viewer.owner,
            "now": room.now,
            "room": self._news(),
            "count": len(room.seats),
            "players": room.roster.welcome(viewer),
            "state": room.match.snapshot(viewer),
        }
        room.send(viewer, room.type.event("WELCOME"), welcome)
        room.follow(viewer, EVERYONE)
        self.send_on(viewer)

    def mind_absent_host(self) -> None:
        if self.room.parent and self.room.over and not self.owners:
            self.room.coalesce("back to the night", BACK_TO_NIGHT_AFTER_MS, self._back_to_night)
        vacant = not self.owners and not self._is_here(self.stand_in)
        if vacant and self.room.type.stand_in and self.host_has_come:
            self.room.coalesce("stand-in", STAND_IN_AFTER_MS, self._appoint)

    def _back_to_night(self) -> None:
        if not self.owners and self.room.flags.forward is None:
            self.room.forward(self.room.parent)

    def _appoint(self) -> None:
        if not self.owners:
            players = (seat.viewer for seat in self.room.seats.values() if seat.viewer)
            self._hand_over(next(players, None))

    def _hand_over(self, stand_in: Viewer | None) -> None:
        if self.stand_in:
            self.stand_in.steers = self.stand_in.owner
        self.stand_in = stand_in
        if stand_in:
            stand_in.steers = True
        if self.room.type.stand_in:
            self.announce()
            self.room.match.steward_changed()

    def _is_here(self, viewer: Viewer | None) -> bool:
        return viewer is not None and (viewer.gate, viewer.socket) in self.room.viewers

    def _news(self) -> dict[str, object]:
        return {
            "status": self.room.status,
            "locked": self.room.flags.locked,
            "nameFilter": self.room.flags.name_filter,
            "standIn": self.stand_in and self.stand_in.seat and self.stand_in.seat.number,
        }
