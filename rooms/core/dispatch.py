"""From a socket's event to the method that takes it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _
from msgspec import Raw

from rooms.core.commands import Command, commands_of
from rooms.core.connections import Connections
from rooms.core.errors import Refusal
from rooms.core.moderation import Steering
from rooms.core.protocol import read
from rooms.core.seats import Viewer

if TYPE_CHECKING:
    from rooms.core.room import Room

NOT_ENTERED = ("not_entered", _("Join a game first."))


class Dispatcher:
    def __init__(self, room: "Room") -> None:
        self.room = room
        self.steering = Steering(room)

    @cached_property
    def table(self) -> dict[str, tuple[Command, Callable[[Viewer, Any], None]]]:
        room = self.room
        return {
            room.type.event(event): (command, getattr(taker, command.method))
            for taker in (self.steering, Connections(room), room.match)
            for event, command in commands_of(type(taker)).items()
        }

    def handle(self, gate: str, socket: int, event: str, data: bytes | Raw) -> None:
        viewer = self.room.viewers.get((gate, socket))
        try:
            if viewer is None:
                raise Refusal(*NOT_ENTERED)
            if event not in self.table:
                raise Refusal("unknown_event", _("There is no event %(name)s.") % {"name": event})
            command, method = self.table[event]
            command.who.check(viewer)
            method(viewer, read(command.decoder, data))
        except Refusal as refusal:
            self.room.refuse(viewer or Viewer(gate, socket), refusal, event)
