"""What daphne and uvicorn share in carrying the rooms' frames."""

import struct

from rooms.protocol import encode_refusal
from rooms.sockets.events import TOO_LARGE

# A silent peer is pinged after this long, and dropped if it stays silent as long again.
PING_SECONDS = 20

_SHORT = [bytes([0x81, length]) for length in range(126)]


def text_frame(payload: bytes) -> bytes:
    """The servers' own framing costs more than the system call that sends the frame."""
    length = len(payload)
    if length < 126:
        return _SHORT[length] + payload
    if length < 1 << 16:
        return struct.pack("!BBH", 0x81, 126, length) + payload
    return struct.pack("!BBQ", 0x81, 127, length) + payload


def too_large() -> bytes:
    return encode_refusal(TOO_LARGE, "en")
