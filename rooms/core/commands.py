"""How a class declares the socket events that it takes, and from whom."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, TypeVar, get_type_hints

import msgspec
from django.utils.translation import gettext_lazy as _

from rooms.core.errors import Refusal
from rooms.core.seats import Viewer

Handler = TypeVar("Handler", bound=Callable[..., None])

ONLY_THE_HOST, ONLY_A_PLAYER = _("Only the host can do that."), _("Only a player can do that.")


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()
    PLAYER_OR_HOST = auto()
    # The host, or their stand-in.
    IN_CHARGE = auto()
    HOST = auto()

    def check(self, viewer: Viewer) -> None:
        if self is Who.PLAYER:
            allowed = viewer.seat is not None
        elif self is Who.PLAYER_OR_HOST:
            allowed = viewer.seat is not None or viewer.is_host
        elif self is Who.IN_CHARGE:
            allowed = viewer.in_charge
        else:
            allowed = viewer.is_host or self is Who.ANYONE
        if not allowed:
            raise Refusal("forbidden", ONLY_THE_HOST if self.is_for_hosts else ONLY_A_PLAYER)

    @property
    def is_for_hosts(self) -> bool:
        return self in (Who.IN_CHARGE, Who.HOST)


@dataclass(frozen=True, slots=True)
class Command:
    who: Who
    decoder: msgspec.json.Decoder[Any]
    method: str


def command(event: str, who: Who) -> Callable[[Handler], Handler]:
    """Mark a method `(self, viewer, message)`. Its last annotation is the type of the data."""

    def mark(method: Handler) -> Handler:
        method.__dict__["command"] = (event, who)
        return method

    return mark


def _read_commands(cls: type) -> dict[str, Command]:
    commands = {}
    for base in reversed(cls.__mro__):
        for name, method in vars(base).items():
            if callable(method) and hasattr(method, "command"):
                event, who = method.command
                hints = get_type_hints(method, include_extras=True)
                hints.pop("return", None)
                *_others, message = hints.values()
                commands[event] = Command(who, msgspec.json.Decoder(message), name)
    return commands


commands_of: Callable[[type], dict[str, Command]] = cache(_read_commands)
