"""From a socket's event to the method that takes it."""

from collections.abc import Callable, Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec import Raw

from rooms.core.commands import Command, commands_of
from rooms.core.errors import Refusal
from rooms.core.protocol import read
from rooms.core.seats import Viewer
from rooms.core.state import RoomState
from rooms.core.wording import filled

NOT_ENTERED = ("not_entered", _("Join a game first."))


class Dispatcher:
    def __init__(self, room: RoomState, takers: Iterable[object]) -> None:
        self.room = room
        self.table: dict[str, tuple[Command, Callable[[Viewer, Any], None]]] = {
            room.type.event(event): (command, getattr(taker, command.method))
            for taker in takers
            for event, command in commands_of(type(taker)).items()
        }

    def handle(self, worker: str, socket: int, event: str, data: bytes | Raw) -> None:
        viewer = self.room.viewers.get((worker, socket))
        try:
            if viewer is None:
                raise Refusal(*NOT_ENTERED)
            if event not in self.table:
                raise Refusal("unknown_event", filled(_("There is no event %(name)s."), name=event))
            command, method = self.table[event]
            command.who.check(viewer)
            method(viewer, read(command.decoder, data))
        except Refusal as refusal:
            self.room.refuse(viewer or Viewer(worker, socket), refusal, event)
