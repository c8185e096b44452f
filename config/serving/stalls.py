"""Telling a slow client from one that has stopped reading, under either server."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from config.serving.asgi import SMALL_BYTES
from rooms import limits


class StallTimer:
    """Runs while a connection has a piece of a response that its client has yet to take."""

    def __init__(self, drop: Callable[[], None]) -> None:
        self._drop = drop
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(limits.STALL_SECONDS, self._drop)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def keep_little_unsent(connection: socket.socket) -> None:
    """Otherwise the kernel takes megabytes for each client, and a slow one looks stalled.

    Windows has no such option, and small buffers.
    """
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # Some sandboxes' kernels lack it too.
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, SMALL_BYTES)
