"""Serving with uvicorn, within our limits. Its sockets speak plain ASGI."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

from uvicorn import Config, Server
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from config.serving.application import application, worker
from config.serving.stalls import StallTimer, keep_little_unsent
from rooms import limits


class Http(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Drops a client that has stopped reading, for which uvicorn would wait for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self.stall = StallTimer(transport.abort)
        keep_little_unsent(transport.get_extra_info("socket"))
        transport.set_write_buffer_limits(0)

    def handle_websocket_upgrade(self, *args: Any) -> None:
        self.transport.set_write_buffer_limits()
        super().handle_websocket_upgrade(*args)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.stall.start()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.stall.stop()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self.stall.stop()


class Uvicorn(Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        worker.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A lifespan event would come only after the sockets had closed, as if everyone had left.
        await worker.stop()
        await super().shutdown(sockets)


def run(listener: socket.socket) -> None:
    config = Config(
        application,
        backlog=socket.SOMAXCONN,
        http=Http,
        lifespan="off",
        loop="config.serving.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        ws_max_size=limits.FRAME_BYTES_READ,
        ws_per_message_deflate=False,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=limits.PING_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        Uvicorn(config).run([listener])
