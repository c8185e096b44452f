"""Datagrams in and out. docs/number-game-protocol.md describes both dialects.

The plain dialect is bare text. The numbered one is `GN1 ` and a JSON object, and survives loss,
duplication and reordering.
"""

import re
import unicodedata
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from numbergame.rules.game import NUMBERS
from numbergame.udp import limits

PORT = 5012
PREFIX = b"GN1 "
# Several tries fit in the blink of an eye, and a local network carries them with ease.
RETRY_MS = 100

Address = tuple[str, int]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=limits.PLAIN_BYTES)]

_NUMERAL = re.compile(r"[+-]?\d+([.,]\d+)?")
# Controls, line breaks and the marks that reverse text. Emoji need the other format characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Join(Struct, tag="join"):
    name: Text


class Play(Struct, tag="play"):
    round: Count
    text: Text


class Exit(Struct, tag="exit"):
    pass


class Request(Struct, omit_defaults=True):
    """From a numbered client, which repeats `command` until `sequence` is acknowledged."""

    session: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,32}\Z")]
    sequence: Count
    heard: Count
    command: Join | Play | Exit | None = None


class Update(Struct, omit_defaults=True):
    """To a numbered client: how things stand, and the news that it has not confirmed."""

    session: str
    serial: int
    acknowledged: int
    first: int
    news: list[str]
    asking: int | None = None
    left_ms: int = 0
    closed: bool = False


Message = TypeVar("Message", Request, Update)


def encode(message: Request | Update) -> bytes:
    return PREFIX + msgspec.json.encode(message)


def read_request(datagram: bytes) -> Request | str | None:
    """A numbered request, plain text as it was sent, or None for junk."""
    if datagram.startswith(PREFIX):
        return _decode(datagram, Request)
    try:
        return datagram.decode() if len(datagram) <= limits.PLAIN_BYTES else None
    except UnicodeDecodeError:
        return None


def read_update(datagram: bytes) -> Update | None:
    return _decode(datagram, Update)


def _decode(datagram: bytes, kind: type[Message]) -> Message | None:
    if len(datagram) > limits.DATAGRAM_BYTES or not datagram.startswith(PREFIX):
        return None
    try:
        return msgspec.json.decode(datagram.removeprefix(PREFIX), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def read_number(text: str) -> int | None:
    """The number from 1 to 100 that `text` spells, if it spells one."""
    digits = re.fullmatch(r"\+?0*([0-9]{1,3})", text.strip())
    return int(digits[1]) if digits and int(digits[1]) in NUMBERS else None


def is_exit(text: str) -> bool:
    return text.strip().upper() == "EXIT"


def read_name(text: str) -> str:
    """Tidy a name, or raise ValueError with the reason that it is not one."""
    if _UNPRINTABLE.search(text.strip()):
        raise ValueError("A name cannot hold control characters.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if _NUMERAL.fullmatch(name) or is_exit(name):
        raise ValueError("A number or EXIT is not a name.")
    visible = any(unicodedata.category(character)[0] in "LNPS" for character in name)
    if not visible or len(name) > limits.NAME_LENGTH:
        raise ValueError(f"A name has 1 to {limits.NAME_LENGTH} characters.")
    return name


def printable(text: str) -> str:
    """Text that is safe on a terminal and in a database."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)
