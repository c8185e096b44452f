"""Spreads a rush of requests over many turns of the event loop.

Taken as they come, thousands of handshakes make one turn last for seconds. Every room stands still
meanwhile, and the worker misses its heartbeats, so that it turns sockets away and loses its rooms.
"""

import asyncio
from collections import deque
from collections.abc import Callable

# About 25 ms of handshakes.
EACH_TURN = 50


class Turnstile:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()

    def queue(self, begin: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._let_some_through)
        self._waiting.append(begin)

    def _let_some_through(self) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(min(EACH_TURN, len(self._waiting))):
            loop.call_soon(self._waiting.popleft())
        if self._waiting:
            loop.call_soon(self._let_some_through)
