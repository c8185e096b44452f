"""Who is in charge of a room: its host or, while the host is away, a stand-in."""

from rooms.core import forwarding
from rooms.core.events import HOST_LANGUAGE, ROOM, HostLanguage, RoomInfo
from rooms.core.seats import Seat, Viewer
from rooms.core.state import RoomState

HOSTS = "hosts"
# A host who reloads the page is back before a player is put in charge.
STAND_IN_AFTER_MS = 3000
BACK_TO_PARENT_AFTER_MS = 8000


class Hosts:
    def __init__(self, room: RoomState) -> None:
        self.room = room
        # The host's sockets: a laptop and a phone, say.
        self.present: set[Viewer] = set()
        self.stand_in: Viewer | None = None
        # The host's seat, if they play.
        self.seat = next((seat for seat in room.seats.values() if seat.hosts), None)
        # Nobody stands in until the host has been here once.
        self._has_come = room.started or room.flags.rematch or self.seat is not None

    @property
    def seat_in_charge(self) -> Seat | None:
        return self.stand_in.seat if self.stand_in else self.seat

    @property
    def info(self) -> RoomInfo:
        rules, stand_in = self.room.rules, self.stand_in and self.stand_in.seat
        number = stand_in.number if stand_in else None
        return RoomInfo(self.room.status, rules["locked"], rules["name_filter"], number)

    def announce(self) -> None:
        self.room.broadcast(ROOM, self.info)

    def entered(self, viewer: Viewer) -> None:
        if viewer.is_host:
            self.present.add(viewer)
            self.room.follow(viewer, HOSTS)
            self._has_come = True
            if len(self.present) == 1:
                self._hand_over(None)
            self._tell_projectors(viewer.language)
        self.mind_absence()

    def _tell_projectors(self, language: str) -> None:
        for viewer in self.room.viewers.values():
            if viewer.projector and viewer.language != language:
                self.room.send(viewer, HOST_LANGUAGE, HostLanguage(language))

    def left(self, viewer: Viewer) -> None:
        self.present.discard(viewer)
        self.mind_absence()

    def mind_absence(self) -> None:
        room = self.room
        if self.present:
            return
        if room.parent and room.over and not room.flags.cue:
            room.coalesce("back to the parent", BACK_TO_PARENT_AFTER_MS, self._back_to_parent)
        vacant = self.stand_in is None or self.stand_in.address not in room.viewers
        if vacant and room.type.stand_in and self._has_come:
            room.coalesce("stand-in", STAND_IN_AFTER_MS, self._appoint)

    def _back_to_parent(self) -> None:
        if not self.present and self.room.flags.forward is None:
            forwarding.forward(self.room, self.room.parent)

    def _appoint(self) -> None:
        if not self.present:
            players = (seat.viewer for seat in self.room.seats.values() if seat.viewer)
            self._hand_over(next(players, None))

    def _hand_over(self, stand_in: Viewer | None) -> None:
        if self.stand_in:
            self.stand_in.in_charge = self.stand_in.is_host
        self.stand_in = stand_in
        if stand_in:
            stand_in.in_charge = True
        if self.room.type.stand_in:
            self.announce()
            self.room.match.charge_changed()
