"""Serving with uvicorn, within our limits. Its sockets speak plain ASGI."""

import socket
from contextlib import suppress

from uvicorn import Config, Server

from config.asgi import application, worker
from rooms import limits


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
        lifespan="off",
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
