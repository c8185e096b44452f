"""Signed proofs that let a guest in without touching a table."""

from base64 import b32encode

import msgspec
from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec import Struct

from rooms.core.seats import Seat


class MemberToken(Struct, array_like=True):
    """What a phone remembers of a member. It holds until their PIN is reset."""

    member: int
    stamp: str

    @classmethod
    def of(cls, seat: Seat) -> "MemberToken | None":
        return cls(seat.member, seat.stamp) if seat.member and seat.stamp else None


class SeatToken(Struct, tag="seat", array_like=True):
    """Reclaims a seat."""

    code: str
    seat: int
    version: int = 0
    # How the seat's device begins. A restored backup forgets later seats, and reuses their numbers.
    device: str = ""
    member: MemberToken | None = None

    def fits(self, seat: Seat) -> bool:
        same_device = not seat.device or seat.device.startswith(self.device)
        same_member = self.member == MemberToken.of(seat)
        return same_device and same_member and seat.token_version == self.version


class Pass(Struct, tag="pass", array_like=True):
    """Gives a guest who was forwarded from another room a seat with the same profile."""

    code: str
    origin: int
    name: str
    about: str
    picture: str
    picture_barred: bool
    device: str = ""
    version: int = 0
    member: MemberToken | None = None


class PictureTicket(Struct, tag="picture", array_like=True):
    """Says that the picture at `url` was uploaded for this seat, and has been checked."""

    code: str
    seat: int
    url: str


Token = SeatToken | Pass | PictureTicket
SALT = "rooms.tokens"
MEMBER_SALT = "rooms.tokens.member"
WATCH_SALT = "rooms.tokens.watch"
# Once the game is over: a projector can be reloaded at the podium, but not a year on.
WATCH_HOURS = 12
# Forty bits are past guessing, and as eight letters they leave the QR code's squares as large.
KEY_BYTES = 5
DEVICE_LETTERS = 8


def key_for(code: str) -> str:
    """Shows that the code was handed out and not guessed. It gives no right beyond the code's."""
    digest = salted_hmac(f"{SALT}.key", code, algorithm="sha256").digest()
    return b32encode(digest[:KEY_BYTES]).decode()


def was_given(code: str, key: str, token: str | None) -> bool:
    """Whether the key or the token can only have come from someone who knew the code."""
    if key and constant_time_compare(key.encode(errors="replace"), key_for(code)):
        return True
    return bool(verify(token, code)) or may_watch(token, code, over=False)


def sign(token: Token) -> str:
    return signing.Signer(salt=SALT).sign(signing.b64_encode(msgspec.json.encode(token)).decode())


def sign_seat(code: str, seat: Seat) -> str:
    # When a seat changes hands, a night's game may hear of the version before the device.
    device = "" if seat.token_version else seat.device[:DEVICE_LETTERS]
    return sign(SeatToken(code, seat.number, seat.token_version, device, MemberToken.of(seat)))


def sign_member(member: int, stamp: str) -> str:
    return signing.Signer(salt=MEMBER_SALT).sign(f"{member}.{stamp}")


def verify_member(text: str | None) -> MemberToken | None:
    try:
        member, stamp = signing.Signer(salt=MEMBER_SALT).unsign(text or "").split(".")
    except signing.BadSignature:
        return None
    return MemberToken(int(member), stamp)


def sign_watch(code: str) -> str:
    """Lets a spectator back in once the room is locked or over."""
    return signing.TimestampSigner(salt=WATCH_SALT).sign(code)


def may_watch(text: str | None, code: str, *, over: bool) -> bool:
    try:
        signer = signing.TimestampSigner(salt=WATCH_SALT)
        return signer.unsign(text or "", max_age=WATCH_HOURS * 3600 if over else None) == code
    except signing.BadSignature:
        return False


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
