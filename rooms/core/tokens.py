"""Signed proofs that let a guest in without touching a table."""

import msgspec
from django.core import signing
from msgspec import Struct


class SeatToken(Struct, tag="seat", array_like=True):
    """Reclaims a seat."""

    code: str
    seat: int


class Pass(Struct, tag="pass", array_like=True):
    """Gives a guest who was forwarded from another room a seat with the same profile."""

    code: str
    origin: int
    name: str
    about: str
    picture: str
    picture_barred: bool


class PictureTicket(Struct, tag="picture", array_like=True):
    """Says that the picture at `url` was uploaded for this seat, and has been checked."""

    code: str
    seat: int
    url: str


Token = SeatToken | Pass | PictureTicket
SALT = "rooms.tokens"


def sign(token: Token) -> str:
    return signing.Signer(salt=SALT).sign(signing.b64_encode(msgspec.json.encode(token)).decode())


def verify(text: str | None, code: str) -> Token | None:
    """The token in `text`, if we signed it for the room with this code."""
    if not text:
        return None
    try:
        payload = signing.Signer(salt=SALT).unsign(text)
    except signing.BadSignature:
        return None
    token: Token = msgspec.json.decode(signing.b64_decode(payload.encode()), type=Token)
    return token if token.code == code else None
