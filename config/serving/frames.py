"""What daphne and uvicorn share in carrying the rooms' frames."""

import struct
from collections.abc import Callable

from rooms.core.protocol import encode_refusal
from rooms.sockets.events import TOO_LARGE

# A silent peer is pinged after this long, and dropped if it stays silent as long again.
PING_SECONDS = 20

_FINAL, _CONTROL, _TEXT = 0x80, 0x08, 0x81
_SHORT = [bytes([_TEXT, length]) for length in range(126)]


def text_frame(payload: bytes) -> bytes:
    """The servers' own framing costs more than the system call that sends the frame."""
    length = len(payload)
    if length < 126:
        return _SHORT[length] + payload
    if length < 1 << 16:
        return struct.pack("!BBH", _TEXT, 126, length) + payload
    return struct.pack("!BBQ", _TEXT, 127, length) + payload


class Sorter:
    """Unmasks small, whole text frames itself, and leaves every other frame to the server.

    They are nearly all that players send, and the servers' general parsers take longer over one
    than the game does.
    """

    __slots__ = ("_fragmented", "_left", "_rest", "other", "text")

    def __init__(self, text: Callable[[bytes], None], other: Callable[[bytes], None]) -> None:
        self.text, self.other = text, other
        self._rest = b""
        # How much of a frame is still to be passed on, and whether a message is in parts.
        self._left = 0
        self._fragmented = False

    def feed(self, data: bytes) -> None:
        data, at = self._rest + data, 0
        while at < len(data):
            if self._left:
                part = data[at : at + self._left]
                at, self._left = at + len(part), self._left - len(part)
                self.other(part)
            elif len(data) - at < 6:
                break
            elif data[at] == _TEXT and 0x80 <= data[at + 1] < 0xFE and not self._fragmented:
                length = data[at + 1] & 0x7F
                if (end := at + 6 + length) > len(data):
                    break
                mask = int.from_bytes((data[at + 2 : at + 6] * 32)[:length])
                payload, at = (int.from_bytes(data[at + 6 : end]) ^ mask).to_bytes(length), end
                self.text(payload)
            elif not self._begin_other(data[at : at + 10]):
                break
        self._rest = data[at:]

    def _begin_other(self, header: bytes) -> bool:
        length = header[1] & 0x7F
        extra = {126: 2, 127: 8}.get(length, 0)
        if len(header) < 2 + extra:
            return False
        self._left = 6 + extra + (int.from_bytes(header[2 : 2 + extra]) if extra else length)
        if not header[0] & _CONTROL:
            self._fragmented = not header[0] & _FINAL
        return True


def too_large() -> bytes:
    return encode_refusal(TOO_LARGE, "en")
