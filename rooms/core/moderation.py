"""The commands that keep order in any game: names, pictures, removals and the lock."""

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms.core import tokens
from rooms.core.commands import Who, command
from rooms.core.door import Door
from rooms.core.errors import Refusal
from rooms.core.hosts import Hosts
from rooms.core.names import clean_name
from rooms.core.protocol import SeatNumber
from rooms.core.roster import Roster
from rooms.core.seats import Viewer
from rooms.core.state import RoomState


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


class Moderation:
    def __init__(self, room: RoomState, roster: Roster, hosts: Hosts, door: Door) -> None:
        self.room, self.roster, self.hosts, self.door = room, roster, hosts, door

    @command("RENAME_PLAYER", Who.HOST)
    def rename(self, viewer: Viewer, message: Rename) -> None:
        self.roster.rename(self.room.seat(message.seat), clean_name(message.name))

    @command("REMOVE_PLAYER", Who.HOST)
    def remove(self, viewer: Viewer, message: Remove) -> None:
        seat = self.room.seat(message.seat)
        if seat.hosts:
            raise Refusal("forbidden", _("The host cannot be removed."))
        self.door.remove(seat, ban=message.ban)

    @command("REMOVE_PICTURE", Who.HOST)
    def remove_picture(self, viewer: Viewer, message: Target) -> None:
        seat = self.room.seat(message.seat)
        seat.picture, seat.picture_barred = "", True
        self.roster.edited(seat)

    @command("SET_ROOM", Who.HOST)
    def set_room(self, viewer: Viewer, message: Rules) -> None:
        flags = self.room.flags
        if message.locked is not None:
            flags.locked = message.locked
        if message.name_filter is not None:
            flags.name_filter = message.name_filter
        self.room.commit()
        self.hosts.announce()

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
            self.roster.edited(seat)
