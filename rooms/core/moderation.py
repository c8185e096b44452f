"""The commands that every game has: moderation, pictures, deleting and moving on."""

from functools import partial
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms.core import outbox, tokens
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.names import clean_name
from rooms.core.protocol import Close, Nothing, SeatNumber, encode
from rooms.core.seats import Viewer
from rooms.games import lobby

if TYPE_CHECKING:
    from rooms.core.room import Room


class Target(Struct):
    seat: SeatNumber


class Rename(Target):
    name: str


class Remove(Target):
    ban: bool = False


class Rules(Struct, rename="camel"):
    locked: bool | None = None
    name_filter: bool | None = None


class SetPicture(Struct):
    ticket: str


class Steering:
    def __init__(self, room: "Room") -> None:
        self.room = room

    @command("RENAME_PLAYER", Who.OWNER)
    def rename(self, viewer: Viewer, message: Rename) -> None:
        self.room.roster.rename(self.room.roster.get(message.seat), clean_name(message.name))

    @command("REMOVE_PLAYER", Who.OWNER)
    def remove(self, viewer: Viewer, message: Remove) -> None:
        seat = self.room.roster.get(message.seat)
        if seat.hosts:
            raise Refusal("forbidden", _("The host cannot be removed."))
        self.room.remove(seat, ban=message.ban)

    @command("REMOVE_PICTURE", Who.OWNER)
    def remove_picture(self, viewer: Viewer, message: Target) -> None:
        seat = self.room.roster.get(message.seat)
        seat.picture, seat.picture_barred = "", True
        self.room.roster.edited(seat)

    @command("SET_ROOM", Who.OWNER)
    def set_room(self, viewer: Viewer, message: Rules) -> None:
        flags = self.room.flags
        if message.locked is not None:
            flags.locked = message.locked
        if message.name_filter is not None:
            flags.name_filter = message.name_filter
        self.room.commit()
        self.room.door.announce()

    @command("SET_PICTURE", Who.PLAYER)
    def set_picture(self, viewer: Viewer, message: SetPicture) -> None:
        seat = viewer.seat
        ticket = tokens.verify(message.ticket, self.room.code)
        if not (seat and isinstance(ticket, tokens.PictureTicket) and ticket.seat == seat.number):
            raise Refusal("invalid_ticket", _("That picture was not uploaded for your seat."))
        if seat.picture_barred:
            raise Refusal("picture_removed", _("The host has removed your picture."))
        if seat.picture != ticket.url:
            seat.picture = ticket.url
            self.room.roster.edited(seat)

    @command("MOVE_ON", Who.HOST)
    def move_on(self, viewer: Viewer, message: Nothing) -> None:
        """Take everyone back to the night, or else to a rematch."""
        room = self.room
        if not room.over:
            raise Refusal("out_of_turn", _("This game is not over yet."))
        if room.parent:
            room.forward(room.parent)
        else:
            room.call(partial(lobby.rematch, room.game_id), room.forward, viewer)

    @command("DELETE_GAME", Who.OWNER)
    def delete(self, viewer: Viewer, message: Nothing) -> None:
        delete = partial(lobby.delete_game, self.room.game_id)
        self.room.call(delete, lambda _result: self.say_deleted(), viewer)

    def say_deleted(self) -> None:
        room = self.room
        standings = [
            {"seat": seat.number, "name": seat.name, "rank": line.rank, "score": line.score}
            for line in (room.match.standings() if room.started else ())
            if (seat := room.seats.get(line.seat))
        ]
        # A game that sends this as its own ending shows its standings to all.
        ending = room.type.event_names.get("GAME_DELETED")
        data = {"deleted": True, "standings": standings[:100] if ending else []}
        event = encode(ending or "GAME_DELETED", data)
        # Express, since no write will succeed again to release what is held back.
        for viewer in room.viewers.values():
            room.express.to(viewer, outbox.SEND, event)
            room.express.to(viewer, outbox.CLOSE, int(Close.DELETED))
