"""The two ways out of a room: moving on to the next game, and deleting this one."""

from functools import partial
from typing import Protocol

from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core import outbox
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.events import GAME_DELETED, Deleted, Placing
from rooms.core.forwarding import forward
from rooms.core.protocol import Close, Nothing
from rooms.core.seats import Viewer
from rooms.core.state import RoomState


class GameRows(Protocol):
    """What a room asks of the database besides saving. These block, so they go to `room.call`."""

    def rematch(self, game_id: int, *, guests_waiting: bool) -> str: ...
    def delete_game(self, game_id: int) -> None: ...


class Ending:
    def __init__(self, room: RoomState, rows: GameRows) -> None:
        self.room, self.rows = room, rows

    @command("MOVE_ON", Who.IN_CHARGE)
    def move_on(self, viewer: Viewer, message: Nothing) -> None:
        """Take everyone back to the parent, or else to a rematch."""
        room = self.room
        if not room.over:
            raise Refusal("out_of_turn", _("This game is not over yet."))
        if room.parent:
            forward(room, room.parent)
        else:
            # A rematch is a new game in the host's account.
            Who.HOST.check(viewer)
            waiting = any(seat.viewer and not seat.hosts for seat in room.seats.values())
            rematch = partial(self.rows.rematch, room.game_id, guests_waiting=waiting)
            # It copies the bans and the lock from the database, so they must be there first.
            room.commit(then=lambda: room.call(rematch, partial(forward, room), viewer))

    @command("DELETE_GAME", Who.HOST)
    def delete(self, viewer: Viewer, message: Nothing) -> None:
        delete = partial(self.rows.delete_game, self.room.game_id)
        self.room.call(delete, lambda _result: self.say_deleted(), viewer)

    def say_deleted(self) -> None:
        room = self.room
        # A game that sends this as its own ending shows its standings to all.
        shown = room.started and GAME_DELETED.name in room.type.event_names
        standings = [
            Placing(seat.number, seat.name, line.rank, line.score)
            for line in (room.match.standings() if shown else ())
            if (seat := room.seats.get(line.seat))
        ]
        event = room.encode(GAME_DELETED, Deleted(standings[: limits.SMALL_ROOM]))
        # Express, since no write will succeed again to release what is held back.
        for viewer in room.viewers.values():
            room.express.to(viewer, outbox.SEND, event)
            room.express.to(viewer, outbox.CLOSE, int(Close.DELETED))
