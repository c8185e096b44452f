"""How a consumer writes a frame without waiting."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from rooms import limits
from rooms.core.protocol import Close

# The ASGI extension through which `gamenight serve` hands over a Wire of its own.
EXTENSION = "gamenight.wire"


class Wire(Protocol):
    def write_text(self, frame: bytes) -> None:
        """Never waits. A client that falls too far behind is cut off, and resumes later."""

    def hang_up(self, code: int) -> None: ...

    def listen(self, receive: Callable[[bytes], None]) -> None:
        """Offer to take text frames by a plain call, rather than as ASGI messages."""


class QueuedWire:
    """A Wire over plain ASGI, for any server."""

    def __init__(self, send: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._send = send
        self._queue: deque[dict[str, Any]] = deque()
        self._backlog = 0
        self._task: asyncio.Task[None] | None = None

    def write_text(self, frame: bytes) -> None:
        if self._backlog <= limits.BACKLOG_BYTES:
            text = frame.decode()
            self._backlog += len(text)
            self._put({"type": "websocket.send", "text": text})
            if self._backlog > limits.BACKLOG_BYTES:
                self.hang_up(Close.RETRY)

    def hang_up(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": int(code)})

    def listen(self, receive: Callable[[bytes], None]) -> None:
        pass

    def _put(self, message: dict[str, Any]) -> None:
        self._queue.append(message)
        self._task = self._task or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._queue:
                message = self._queue.popleft()
                await self._send(message)
                self._backlog -= len(message.get("text", ""))
        except OSError:
            self._queue.clear()
        finally:
            self._task = None
