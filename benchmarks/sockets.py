"""The driver's WebSocket client. It does the least it can, so that it is not the bottleneck."""

import asyncio
import struct
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import Any, cast

import msgspec

TEXT, PING, PONG = 0x1, 0x9, 0xA
# Guests arrive as fast as the server lets them in, this many at a time.
JOINING_AT_ONCE = 200
PATIENCE_SECONDS = 300


class Client(asyncio.Protocol):
    path = "/"

    def __init__(self, headers: str = "") -> None:
        self.headers = headers
        self.joined = asyncio.get_running_loop().create_future()
        self.bytes_received = 0
        self.dropped = False
        self._buffer = b""
        self._upgraded = False

    def opened(self) -> None:
        pass

    def frame(self, payload: bytes) -> None:
        raise NotImplementedError

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            f"Sec-WebSocket-Version: 13\r\n{self.headers}\r\n".encode()
        )

    def connection_lost(self, error: Exception | None) -> None:
        self.dropped = True
        if not self.joined.done():
            self.joined.set_exception(ConnectionError("The server hung up before the join."))

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        data, at = self._buffer + data, 0
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, at = True, data.index(b"\r\n\r\n") + 4
            self.opened()
        while self._upgraded and len(data) - at >= 2:
            start, length = at + 2, data[at + 1]
            if length > 125:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > len(data):
                break
            opcode, at = data[at] & 0xF, start + length
            if opcode == TEXT:
                self.frame(data[start:at])
            elif opcode == PING:
                self.write(data[start:at], PONG)
        self._buffer = data[at:]

    def write(self, payload: bytes, opcode: int = TEXT) -> None:
        # A mask of zeros leaves the payload as it is. The server still does the work of unmasking.
        if len(payload) < 126:
            header = struct.pack("!BBI", 0x80 | opcode, 0x80 | len(payload), 0)
        else:
            header = struct.pack("!BBHI", 0x80 | opcode, 0x80 | 126, len(payload), 0)
        if not self.dropped:
            self.transport.write(header + payload)


class Envelope(msgspec.Struct):
    event: str
    data: msgspec.Raw


FRAME = msgspec.json.Decoder(Envelope | list[Envelope])


class Guest(Client):
    """Speaks Game Night. `on_<EVENT>` methods take events; others are not even decoded."""

    def __init__(self, game: str, way: str, entry: dict[str, object], token: str = "") -> None:
        super().__init__(f"Authorization: Token {token}\r\n" if token else "")
        self.path, self.way, self.entry = f"/ws/{game}/", way, entry
        self.errors: list[str] = []
        self.seat = 0

    def opened(self) -> None:
        self.send(self.way, self.entry)

    def frame(self, payload: bytes) -> None:
        events = FRAME.decode(payload)
        for envelope in events if isinstance(events, list) else (events,):
            if handler := getattr(self, "on_" + envelope.event.lower(), None):
                handler(msgspec.json.decode(envelope.data))

    def send(self, event: str, data: object = None) -> None:
        self.write(msgspec.json.encode({"event": event, "data": data or {}}))

    def now(self) -> float:
        return perf_counter() * 1000 + self.offset

    def on_welcome(self, welcome: dict[str, Any]) -> None:
        self.offset: float = welcome["now"] - perf_counter() * 1000
        self.seat = welcome["seat"]["seat"] if welcome["seat"] else 0
        self.token: str | None = welcome["token"]
        self.joined.set_result(None)

    def on_tetris_game_session_data(self, welcome: dict[str, Any]) -> None:
        self.on_welcome(welcome)

    def on_error(self, error: dict[str, Any]) -> None:
        self.errors.append(error["code"])


class SocketIO(Client):
    """Speaks Socket.IO over a WebSocket, for the baselines."""

    path = "/socket.io/?EIO=4&transport=websocket"

    def __init__(self, entry: object) -> None:
        super().__init__()
        self.entry = entry

    def event(self, payload: bytes) -> None:
        raise NotImplementedError

    def frame(self, payload: bytes) -> None:
        if payload.startswith(b'42["joined"'):
            self.joined.set_result(None)
        elif payload.startswith(b"42"):
            self.event(payload)
        elif payload.startswith(b"40"):
            self.emit("join", self.entry)
        else:
            self.write(b"3" if payload == b"2" else b"40")

    def emit(self, event: str, data: object = None) -> None:
        self.write(b"42" + msgspec.json.encode([event, data]))


async def enter(port: int, client: Client, host: str = "127.0.0.1") -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.get_running_loop().create_connection(lambda: client, host, port)
        await client.joined


async def join(port: int, clients: Sequence[Client], host: str = "127.0.0.1") -> float:
    """Seconds until all have joined."""
    queue, started = iter(clients), perf_counter()

    async def usher() -> None:
        for client in queue:
            await enter(port, client, host)

    await asyncio.gather(*(usher() for _ in range(JOINING_AT_ONCE)))
    return perf_counter() - started


def leave(clients: Iterable[Client]) -> None:
    for client in clients:
        client.transport.abort()
