"""The frames that all games share. docs/protocol.md describes them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Generic, TypeVar

import msgspec
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Raw, Struct

from rooms.core.errors import Refusal
from rooms.core.wording import filled

T = TypeVar("T")

SeatNumber = Annotated[int, Meta(ge=0, le=1_000_000)]
Milliseconds = Annotated[float, Meta(ge=-1e13, le=1e13)]


class Close(IntEnum):
    """Close codes. A client reconnects by itself after those below 4100."""

    RETRY = 4000
    TOO_FAST = 4001
    NEVER_ENTERED = 4100
    REPLACED = 4101
    REMOVED = 4102
    DELETED = 4103
    LEFT = 4104
    GIVEN_AWAY = 4105
    SIGNED_OUT = 4106


@dataclass(frozen=True, slots=True)
class Event(Generic[T]):
    """An event that the server sends, and the type of its data."""

    name: str
    data: type[T]


class Refused(Struct):
    code: str
    message: str
    # The name of the refused event.
    event: str


class Outgoing(Struct, gc=False, omit_defaults=True):
    event: str
    data: object
    id: int | None = None


class Nothing(Struct):
    """The data of a command that needs none."""


class Envelope(Struct, gc=False):
    event: Annotated[str, Meta(max_length=64)]
    data: Raw = Raw(b"{}")
    # Set on an event that is sent several times, of which only the first copy counts.
    id: int | None = None


class Entry(Struct, rename="camel"):
    """The data of the three events that enter a room."""

    room_name: Annotated[str, Meta(max_length=64)]
    user_name: str | None = None
    about: str = ""
    token: Annotated[str, Meta(max_length=4096)] | None = None
    # From the QR code's address, or a FORWARD. It passes the limit on wrong codes.
    key: Annotated[str, Meta(max_length=64)] = ""
    # A secret that the browser keeps: it lets a ban hold and a join be repeated safely.
    device: Annotated[str, Meta(max_length=64)] = ""
    # In a group's game: with the member's name, their PIN. Or the token that a PIN once earned.
    pin: Annotated[str, Meta(max_length=64)] | None = None
    member_token: Annotated[str, Meta(max_length=256)] | None = None
    # Ask the host for the seat that has this name.
    reclaim: bool = False
    playing: bool = True
    projector: bool = False


_encode = msgspec.json.Encoder().encode
_frames = msgspec.json.Decoder(Envelope | list[Envelope])


def encode(event: Event[T], data: T, id: int | None = None, name: str = "") -> bytes:
    """`name` is the game's own name for a shared event."""
    return _encode(Outgoing(name or event.name, data, id))


def encode_refusal(refusal: Refusal, language: str, cause: str = "", name: str = "") -> bytes:
    with translation.override(language):
        return _encode(Outgoing(name or refusal.event, Refused(refusal.code, str(refusal), cause)))


def read_frame(frame: bytes) -> list[Envelope]:
    events: Envelope | list[Envelope] = read(_frames, frame)
    return events if isinstance(events, list) else [events]


def read(decoder: msgspec.json.Decoder[T], data: bytes | Raw) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        message = filled(_("This message is malformed: %(cause)s"), cause=str(error)[:200])
        raise Refusal("malformed", message) from error
