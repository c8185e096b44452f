"""The commands with which a host keeps order. Each acts on the whole occasion."""

from heapq import nlargest
from typing import Annotated

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.events import AT_STAKE, WAITING, AtStake, NamedGuest, Waiting
from rooms.core.guests import REMOVAL, Guests
from rooms.core.names import clean_name
from rooms.core.occasion import Changes, Rules
from rooms.core.protocol import Nothing, SeatNumber
from rooms.core.seats import Seat, Viewer
from rooms.core.state import RoomState

WAITING_SHOWN = 50


class Target(Struct):
    seat: SeatNumber


class Rename(Target):
    name: str


class Remove(Target):
    ban: bool = False


class Targets(Struct):
    seats: Annotated[list[SeatNumber], Meta(min_length=1)]


class RemoveMany(Targets):
    ban: bool = False


class GuestTarget(Struct):
    guest: SeatNumber


class RemoveGuest(GuestTarget):
    ban: bool = False


class Grant(GuestTarget):
    # The request's number, so that a tap cannot grant a later one than the host has seen.
    number: str
    grant: bool = True


class SetRoom(Struct, rename="camel"):
    locked: bool | None = None
    name_filter: bool | None = None


class Moderation:
    def __init__(self, room: RoomState, guests: Guests) -> None:
        self.room, self.guests = room, guests

    @command("RENAME_PLAYER", Who.HOST)
    def rename(self, viewer: Viewer, message: Rename) -> None:
        seat, name = self.room.seat(message.seat), clean_name(message.name)
        self.guests.check_free(name, seat)
        self.guests.edit(seat, name=name)

    @command("REMOVE_PICTURE", Who.HOST)
    def remove_picture(self, viewer: Viewer, message: Target) -> None:
        self.guests.edit(self.room.seat(message.seat), picture="", picture_barred=True)

    @command("REMOVE_PLAYER", Who.HOST)
    def remove(self, viewer: Viewer, message: Remove) -> None:
        self._remove([self.room.seat(message.seat)], ban=message.ban)

    @command("REMOVE_PLAYERS", Who.HOST)
    def remove_many(self, viewer: Viewer, message: RemoveMany) -> None:
        if seats := self._still_here(message):
            self._remove(seats, ban=message.ban)

    @command("CHECK_REMOVAL", Who.HOST)
    def check_removal(self, viewer: Viewer, message: Targets) -> None:
        seats = {seat.number for seat in self._still_here(message)}
        standings = self.room.match.standings() if self.room.started else []
        scores = [line.score for line in standings if line.seat in seats and line.score]
        self.room.send(viewer, AT_STAKE, AtStake(len(scores), sum(scores)))

    @command("LIST_WAITING", Who.HOST)
    def list_waiting(self, viewer: Viewer, message: Nothing) -> None:
        waiting = self.guests.waiting
        newest = [NamedGuest(n, waiting[n].name) for n in nlargest(WAITING_SHOWN, waiting)]
        self.room.send(viewer, WAITING, Waiting(len(waiting), newest))

    @command("REMOVE_WAITING", Who.HOST)
    def remove_waiting(self, viewer: Viewer, message: RemoveGuest) -> None:
        guest = self.guests.get(message.guest, self.guests.waiting)
        self.guests.change(guest, **REMOVAL | Changes(banned=message.ban))
        self.list_waiting(viewer, Nothing())

    @command("UNBAN", Who.HOST)
    def unban(self, viewer: Viewer, message: GuestTarget) -> None:
        self.guests.change(self.guests.get(message.guest, self.guests.banned), banned=False)

    @command("GRANT_SEAT", Who.HOST)
    def grant(self, viewer: Viewer, message: Grant) -> None:
        asking = {n: g for n, g in self.guests.claimed.items() if g.claim_number == message.number}
        guest = self.guests.get(message.guest, asking)
        if message.grant:
            version = guest.token_version + 1
            self.guests.change(guest, device=guest.claimant, token_version=version)
        self.guests.change(guest, claimant="")

    @command("SET_ROOM", Who.HOST)
    def set_room(self, viewer: Viewer, message: SetRoom) -> None:
        rules = Rules()
        if message.locked is not None:
            rules["locked"] = message.locked
            self.room.flags.lock_inherited = False
        if message.name_filter is not None:
            rules["name_filter"] = message.name_filter
        self.guests.set_rules(rules)

    def _still_here(self, message: Targets) -> list[Seat]:
        return list(filter(None, map(self.room.seats.get, dict.fromkeys(message.seats))))

    def _remove(self, seats: list[Seat], *, ban: bool) -> None:
        if any(seat.hosts for seat in seats):
            raise Refusal("forbidden", _("The host cannot be removed."))
        # A finished game still lists a guest who was banned later. Removing them lifts no ban.
        self.guests.remove(seats, **(Changes(banned=True) if ban else Changes()))
