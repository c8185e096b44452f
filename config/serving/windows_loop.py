"""The event loop for Windows: completion ports, which have no limit like select()'s 512."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

assert sys.platform == "win32"

# A pause in case the fault lasts, as a lack of buffers may.
RETRY_SECONDS = 0.01


class Connection(socket.socket):
    def shutdown(self, how: int, /) -> None:
        """If a phone has reset it, asyncio would log a traceback and never close it."""
        with suppress(OSError):
            super().shutdown(how)


class Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_next(listener))

    async def _accept_next(self, listener: socket.socket) -> tuple[Connection, Any]:
        """asyncio would stop listening for good if one caller hung up before being accepted."""
        while True:
            try:
                caller = super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(RETRY_SECONDS)
                continue
            with suppress(OSError):
                accepted, address = await caller
                return Connection(accepted.family, accepted.type, 0, accepted.detach()), address


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio watches each accept from a task of its own, which would log every such caller."""
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(Proactor())
    loop.set_exception_handler(report)
    return loop
