"""What a player may do with their own seat, in any game."""

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms.core import tokens
from rooms.core.commands import Who, command
from rooms.core.door import Door
from rooms.core.errors import Refusal
from rooms.core.events import LEFT, Left
from rooms.core.names import clean_about
from rooms.core.occasion import Changes
from rooms.core.protocol import Close, Nothing
from rooms.core.seats import Viewer
from rooms.core.state import RoomState


class SetPicture(Struct):
    # None takes the picture away.
    ticket: str | None


class SetAbout(Struct):
    about: str


class OwnSeat:
    def __init__(self, room: RoomState, door: Door) -> None:
        self.room, self.door, self.guests = room, door, door.guests

    @command("SET_PICTURE", Who.PLAYER)
    def set_picture(self, viewer: Viewer, message: SetPicture) -> None:
        seat, url = viewer.player, ""
        if message.ticket is not None:
            ticket = tokens.verify(message.ticket, self.room.code)
            if not (isinstance(ticket, tokens.PictureTicket) and ticket.seat == seat.number):
                raise Refusal("invalid_ticket", _("That picture was not uploaded for your seat."))
            if seat.picture_barred:
                raise Refusal("picture_removed", _("The host has removed your picture."))
            url = ticket.url
        if seat.picture != url:
            self.guests.edit(seat, picture=url)

    @command("SET_ABOUT", Who.PLAYER)
    def set_about(self, viewer: Viewer, message: SetAbout) -> None:
        about = clean_about(message.about)
        self.door.admission.check_words(about)
        self.guests.edit(viewer.player, about=about)

    @command("LEAVE_GAME", Who.PLAYER)
    def leave(self, viewer: Viewer, message: Nothing) -> None:
        """Once a game has begun the seat stays, so that leaving erases no answer and no result."""
        room, seat = self.room, viewer.player
        if seat.hosts:
            raise Refusal("forbidden", _("The host cannot leave their own game."))
        room.send(viewer, LEFT, Left(room.started, tokens.sign_watch(room.code)))
        self.door.dismiss(viewer, Close.LEFT)
        if room.started:
            if not room.over:
                room.match.gave_up(seat)
            return
        # Without its token and its origin, nothing tells this seat from one never taken.
        vacated = Changes(origin=None, token_version=seat.token_version + 1)
        if room.parent:
            self.door.roster.edit(seat, vacated | {"removed": True})
            self.door.unseat([seat])
        else:
            self.guests.remove([seat], **vacated)
