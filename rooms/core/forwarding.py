"""Sending a room's people on to another room."""

from collections.abc import Iterable

from rooms.core import tokens
from rooms.core.events import FORWARD, Forward
from rooms.core.seats import Viewer
from rooms.core.state import RoomState
from rooms.core.tokens import MemberToken, Pass


def forward(room: RoomState, code: str | None, seats: Iterable[int] | None = None) -> None:
    room.flags.forward = code
    room.flags.forward_seats = None if seats is None else set(seats)
    room.commit()
    for viewer in room.viewers.values():
        send_on(room, viewer)


def send_on(room: RoomState, viewer: Viewer) -> None:
    flags, seat = room.flags, viewer.seat
    if flags.forward is None:
        return
    key = tokens.key_for(flags.forward)
    if seat is None:
        forward = Forward(flags.forward, None, key)
        if room.rules["locked"]:
            forward.watch_token = tokens.sign_watch(flags.forward)
        room.send(viewer, FORWARD, forward)
    elif flags.forward_seats is None or seat.number in flags.forward_seats:
        profile = seat.name, seat.about, seat.picture, seat.picture_barred
        ticket = Pass(flags.forward, seat.number, *profile, seat.device, seat.token_version)
        ticket.member = MemberToken.of(seat)
        # Back in the parent, a guest already has a seat and its token.
        token = None if flags.forward == room.parent else tokens.sign(ticket)
        room.send(viewer, FORWARD, Forward(flags.forward, token, key))
