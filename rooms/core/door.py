"""Sockets entering and leaving a room."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, Struct

from rooms.core import forwarding, outbox, tokens
from rooms.core.admission import Admission
from rooms.core.autopilot import Autopilot
from rooms.core.errors import Refusal
from rooms.core.events import WELCOME, Welcome
from rooms.core.guests import Guests
from rooms.core.hosts import Hosts
from rooms.core.outbox import EVERYONE
from rooms.core.protocol import Close, Entry
from rooms.core.roster import Roster
from rooms.core.seats import Identity, Seat, Viewer
from rooms.core.state import RoomState
from rooms.core.status import Status
from rooms.core.wording import GUEST, filled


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
    identity: Identity | None = None


class Door:
    def __init__(
        self, room: RoomState, roster: Roster, hosts: Hosts, autopilot: Autopilot | None
    ) -> None:
        self.room, self.roster, self.hosts, self.autopilot = room, roster, hosts, autopilot
        self.guests = Guests(room, roster, hosts, self)
        self.admission = Admission(room, roster, self.guests)
        self.watchers = 0

    def enter(self, worker: str, socket: int, arrival: Arrival) -> None:
        viewer = Viewer(worker, socket, arrival.language, arrival.user_id, arrival.identity)
        try:
            if viewer.address in self.room.viewers:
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

    def unseat(self, seats: list[Seat]) -> None:
        """For seats that have just been marked as removed."""
        for seat in seats:
            if seat is self.hosts.seat:
                self.hosts.seat = None
            if seat.viewer:
                self.dismiss(seat.viewer, Close.REMOVED)
        self.room.match.unseated(seats)
        self.room.journal.unseated += [seat.number for seat in seats]
        if self.room.status is Status.FINISHED:
            # Stored again, so that the ranks have no gap.
            self.room.journal.results_changed = True
        self.room.changed()

    def _place(self, viewer: Viewer, arrival: Arrival) -> Seat | None:
        entry = arrival.entry
        if arrival.role is Role.WATCH:
            self.admission.check_watcher(viewer, entry, self.watchers)
            viewer.projector = entry.projector
            return None
        if arrival.role is Role.JOIN:
            return self.admission.seat(viewer, entry)
        if viewer.user_id != self.room.owner_id:
            raise Refusal("forbidden", _("Log in as the account that made this game to host it."))
        viewer.is_host = viewer.in_charge = True
        may_play = self.room.type.host_plays(self.room.match.settings)
        plays = may_play and entry.playing and (entry.user_name or entry.token or viewer.identity)
        if plays and not (self.hosts.seat or self.room.started):
            self.hosts.seat = seat = self.admission.seat(viewer, entry)
            if not seat.hosts:
                self.guests.give_to_host(seat)
        return self.hosts.seat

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
        room.send(viewer, WELCOME, self._welcome(viewer))
        room.follow(viewer, EVERYONE)
        # A host who comes back to a game that everyone has left has come to correct it.
        if not viewer.is_host:
            forwarding.send_on(room, viewer)

    def _welcome(self, viewer: Viewer) -> Welcome:
        room, seat = self.room, viewer.seat
        # Once the game is over a spectator's token is not renewed, and so runs out.
        watching = not (seat or viewer.is_host or room.over)
        if viewer.language != "en" and room.type.nameless(room.match.settings):
            room.worded("name", filled(GUEST, number=0))
        return Welcome(
            code=room.code,
            game=room.type.name,
            title=room.title,
            parent=room.parent,
            seat=seat.profile if seat else None,
            token=tokens.sign_seat(room.code, seat) if seat else None,
            watch_token=tokens.sign_watch(room.code) if watching else None,
            owner=viewer.is_host,
            now=room.now,
            room=self.hosts.info,
            door=self.guests.door_list() if viewer.is_host else None,
            count=len(room.seats),
            players=self.roster.welcome(viewer),
            state=room.match.snapshot(viewer),
            party_round=self.autopilot.info if self.autopilot else UNSET,
            member_token=(viewer.identity and viewer.identity.token) or UNSET,
            # Last, since the snapshot may add to it.
            words=room.glossary.subscribe(viewer) or UNSET,
        )
