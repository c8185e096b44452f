"""How a consumer writes a frame without waiting."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from rooms import limits

# The ASGI extension through which our daphne hands over its direct wire.
EXTENSION = "gamenight.wire"


class Wire(Protocol):
    def write_text(self, frame: bytes) -> None:
        """Never waits. A client that falls too far behind is cut off, and resumes later."""

    def hang_up(self, code: int) -> None: ...

    def listen(self, receive: Callable[[bytes], None]) -> None:
        """Offer to take text frames by a plain call, rather than as ASGI messages."""


class QueuedWire:
    """A Wire over plain ASGI, for any server.

    A close would queue behind all that a stalled client has not read, so instead of hanging up on
    one, it makes `patience` run out. That ends the consumer, and the server drops the socket.
    """

    def __init__(
        self, send: Callable[[dict[str, Any]], Awaitable[None]], patience: asyncio.Timeout
    ) -> None:
        self._send, self._patience = send, patience
        self._queue: deque[tuple[dict[str, Any], int]] = deque()
        self._backlog = 0
        self._task: asyncio.Task[None] | None = None

    def write_text(self, frame: bytes) -> None:
        if self._backlog <= limits.BACKLOG_BYTES:
            self._backlog += len(frame)
            self._put({"type": "websocket.send", "text": frame.decode()}, len(frame))
        elif self._task and not self._task.cancelling():
            self._task.cancel()
            self._patience.reschedule(0)

    def hang_up(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": int(code)})

    def listen(self, receive: Callable[[bytes], None]) -> None:
        pass

    def _put(self, message: dict[str, Any], size: int = 0) -> None:
        self._queue.append((message, size))
        self._task = self._task or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._queue:
                message, size = self._queue.popleft()
                await self._send(message)
                self._backlog -= size
        # uvicorn raises the second once it has closed the socket itself, as after a missed ping.
        except (OSError, RuntimeError):
            pass
        finally:
            self._queue.clear()
            self._task = None
