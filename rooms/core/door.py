"""Entering and leaving a room."""

from enum import StrEnum
from hashlib import blake2b

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms import limits
from rooms.core import forwarding, outbox, tokens
from rooms.core.errors import Refusal
from rooms.core.events import WELCOME, Welcome
from rooms.core.hosts import Hosts
from rooms.core.names import clean_about, clean_name, is_rude, name_key
from rooms.core.outbox import EVERYONE
from rooms.core.protocol import Close, Entry
from rooms.core.roster import Roster, ban_keys
from rooms.core.seats import Seat, Viewer
from rooms.core.state import RoomState
from rooms.core.tokens import Pass, SeatToken


class Role(StrEnum):
    JOIN = "JOIN_GAME"
    HOST = "HOST_GAME"
    WATCH = "WATCH_GAME"


class Arrival(Struct):
    """A socket's request to enter, with what its worker knows of it."""

    role: Role
    entry: Entry
    user_id: int | None
    language: str


class Door:
    def __init__(self, room: RoomState, roster: Roster, hosts: Hosts) -> None:
        self.room, self.roster, self.hosts = room, roster, hosts
        self.watchers = 0

    def enter(self, worker: str, socket: int, arrival: Arrival) -> None:
        viewer = Viewer(worker, socket, arrival.language, arrival.user_id)
        try:
            if (worker, socket) in self.room.viewers:
                raise Refusal("already_in", _("You are already in this game."))
            seat = self._place(viewer, arrival)
        except Refusal as refusal:
            self.room.refuse(viewer, refusal, self.room.type.event(arrival.role))
        else:
            self._admit(viewer, seat)

    def leave(self, worker: str, socket: int) -> None:
        room = self.room
        viewer = room.viewers.pop((worker, socket), None)
        if viewer is None:
            return
        room.outbox.workers[worker] -= 1
        if not room.outbox.workers[worker]:
            del room.outbox.workers[worker]
        if viewer.seat:
            viewer.seat.viewer = None
            self.roster.touched(viewer.seat)
        else:
            self.watchers -= 1
        room.match.left(viewer)
        self.hosts.left(viewer)

    def dismiss(self, viewer: Viewer, code: Close) -> None:
        self.room.outbox.to(viewer, outbox.CLOSE, int(code))
        self.leave(*viewer.address)

    def remove(self, seat: Seat, *, ban: bool = False) -> None:
        self.roster.remove(seat, ban=ban)
        if seat.viewer:
            self.dismiss(seat.viewer, Close.REMOVED)
        self.room.match.unseated(seat)
        self.room.changed()

    def _place(self, viewer: Viewer, arrival: Arrival) -> Seat | None:
        entry = arrival.entry
        if arrival.role is Role.WATCH:
            if self.watchers >= limits.WATCHERS and viewer.user_id != self.room.owner_id:
                raise Refusal("full", _("This game has no room for more spectators."))
            viewer.projector = entry.projector
            return None
        if arrival.role is Role.JOIN:
            return self._seat(viewer, entry)
        if viewer.user_id != self.room.owner_id:
            raise Refusal(
                "forbidden", _("Only the account that made this game can host it. Log in as that.")
            )
        viewer.is_host = viewer.in_charge = True
        if self.hosts.seat:
            return self.hosts.seat
        plays = self.room.type.host_plays and entry.playing and (entry.user_name or entry.token)
        if not plays or self.room.started:
            return None
        self.hosts.seat = self._seat(viewer, entry)
        return self.hosts.seat

    def _seat(self, viewer: Viewer, entry: Entry) -> Seat:
        roster = self.roster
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
        seat.user_id, seat.hosts = viewer.user_id, viewer.is_host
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
        if self.roster.next_number() > limits.SEATS:
            raise Refusal("full", _("This game is full."))
        room.match.admit()
        self.roster.check_free(seat.name)

    def _admit(self, viewer: Viewer, seat: Seat | None) -> None:
        room = self.room
        if seat is None:
            self.watchers += 1
        else:
            if seat.viewer:
                self.dismiss(seat.viewer, Close.REPLACED)
            viewer.seat, seat.viewer = seat, viewer
            self.roster.touched(seat)
        room.viewers[viewer.address] = viewer
        room.outbox.workers[viewer.worker] += 1
        self.hosts.entered(viewer)
        room.match.entered(viewer)
        welcome = Welcome(
            code=room.code,
            game=room.type.name,
            title=room.title,
            parent=room.parent,
            seat=seat.profile if seat else None,
            token=tokens.sign(SeatToken(room.code, seat.number)) if seat else None,
            owner=viewer.is_host,
            now=room.now,
            room=self.hosts.info,
            count=len(room.seats),
            players=self.roster.welcome(viewer),
            state=room.match.snapshot(viewer),
        )
        room.send(viewer, WELCOME, welcome)
        room.follow(viewer, EVERYONE)
        forwarding.send_on(room, viewer)
