"""The direct wire from daphne's sockets to the rooms.

It reaches into daphne, autobahn and Twisted, so requirements.txt bounds all three.
docs/performance.md says what each shortcut saves.
"""

import asyncio
import struct
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from rooms import limits
from rooms.core.protocol import encode_refusal
from rooms.sockets.events import TOO_LARGE

_FINAL, _CONTROL, _TEXT = 0x80, 0x08, 0x81
_SHORT = [bytes([_TEXT, length]) for length in range(126)]


class DirectWire(WebSocketProtocol):  # type: ignore[misc]
    def listen(self, receive: Callable[[bytes], None]) -> None:
        feed = Sorter(receive, super().dataReceived).feed

        def heard(data: bytes) -> None:
            # Otherwise daphne would take the peer for silent, and ping it.
            self.last_ping = time.time()
            feed(data)

        self.dataReceived = heard
        self.onMessage = partial(self._take, receive)
        transport, reactor = self.transport, self.transport.reactor
        if transport in reactor._readers:
            # The same reader as Twisted's, without the four calls that set up its logging.
            loop = asyncio.get_running_loop()
            loop.add_reader(transport.fileno(), reactor._readOrWrite, transport, True)

    def write_text(self, frame: bytes) -> None:
        if self.state != self.STATE_OPEN:
            return
        transport, data = self.transport, text_frame(frame)
        # Twisted has no public count of the bytes that it has yet to send.
        backlog = len(transport.dataBuffer) + transport._tempDataLen
        if not backlog:
            # Twisted would first ask the poller whether it may write, at three more system calls.
            try:
                sent = transport.socket.send(data)
            except OSError:
                # The socket is full or gone, as Twisted will find for itself.
                sent = 0
            data = data[sent:]
        if backlog > limits.BACKLOG_BYTES:
            self.dropConnection(abort=True)
        elif data:
            transport.write(data)

    def hang_up(self, code: int) -> None:
        self.sendClose(int(code))

    def _take(self, receive: Callable[[bytes], None], payload: bytes, is_binary: bool) -> None:
        if is_binary:
            super().onMessage(payload, is_binary)
        else:
            receive(payload)

    def _max_message_size_exceeded(self, *args: Any) -> None:
        self.write_text(encode_refusal(TOO_LARGE, "en"))
        super()._max_message_size_exceeded(*args)


def text_frame(payload: bytes) -> bytes:
    """autobahn's own framing costs more than the system call that sends the frame."""
    length = len(payload)
    if length < 126:
        return _SHORT[length] + payload
    if length < 1 << 16:
        return struct.pack("!BBH", _TEXT, 126, length) + payload
    return struct.pack("!BBQ", _TEXT, 127, length) + payload


class Sorter:
    """Unmasks small, whole text frames itself, and leaves every other frame to autobahn.

    They are nearly all that players send, and its general parser takes longer over one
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
