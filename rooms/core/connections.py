"""Clock sync, and the host's view of everyone's connection."""

from heapq import nlargest
from typing import Annotated

from msgspec import Meta, Struct

from rooms.core import events, outbox
from rooms.core.commands import Who, command
from rooms.core.lag import Transport
from rooms.core.protocol import Milliseconds, Nothing, encode
from rooms.core.seats import Seat, Viewer
from rooms.core.state import RoomState

# Pings slow down as the room grows, so that all of them together stay under 200 a second.
REST_MS_PER_SEAT = 15
SHORTEST_REST_MS = 2000
# A worker's other rooms slow them too, but only this far: a ping is what finds a dead socket.
CROWD_COUNTED = 1000
WORST_SHOWN = 50


class Ping(Struct):
    sent: Milliseconds
    # The `now` of the pong that this ping answers at once, which lets the server time the trip.
    echo: Milliseconds | None = None
    error: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    loss: Annotated[float, Meta(ge=0, le=1)] | None = None
    path: Transport = "websocket"


class Connections:
    def __init__(self, room: RoomState) -> None:
        self.room = room

    @command("PING", Who.ANYONE)
    def ping(self, viewer: Viewer, ping: Ping) -> None:
        now = self.room.now
        if viewer.seat:
            lag = viewer.seat.lag
            if ping.echo is not None and ping.echo == viewer.last_pong:
                lag.measured(now - ping.echo)
            lag.clock_error, lag.loss, lag.transport = ping.error, ping.loss, ping.path
        viewer.last_pong = round(now, 3)
        pingers = max(len(self.room.seats), min(self.room.crowd, CROWD_COUNTED))
        rest = max(SHORTEST_REST_MS, REST_MS_PER_SEAT * pingers)
        pong = events.Pong(ping.sent, viewer.last_pong, rest)
        self.room.express.to(viewer, outbox.SEND_URGENT, encode(events.PONG, pong))

    @command("LIST_CONNECTIONS", Who.IN_CHARGE)
    def list_connections(self, viewer: Viewer, message: Nothing) -> None:
        people = [seat for seat in self.room.seats.values() if not seat.bot]
        rows = [
            events.ConnectionRow(
                seat=seat.number,
                name=seat.name,
                online=seat.online,
                path=seat.lag.transport,
                round_trip=seat.lag.round_trip,
                clock_error=seat.lag.clock_error,
                loss=seat.lag.loss,
            )
            for seat in nlargest(WORST_SHOWN, people, key=badness)
        ]
        online = sum(seat.online for seat in people)
        self.room.send(viewer, events.CONNECTIONS, events.Connections(online, rows))


def badness(seat: Seat) -> tuple[bool, float]:
    return not seat.online, seat.lag.round_trip or 0
