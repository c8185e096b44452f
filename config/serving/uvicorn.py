"""uvicorn, with our limits and a direct wire to the rooms."""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uvicorn import Config, Server
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import PayloadTooBig
from websockets.frames import Frame
from websockets.protocol import State

from config.asgi import application, worker
from config.serving.frames import PING_SECONDS, Sorter, text_frame, too_large
from rooms import limits
from rooms.sockets.wire import EXTENSION


class Wire(WebSocketsSansIOProtocol):
    _receive: Callable[[bytes], None] | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._feed: Callable[[bytes], None] = super().data_received

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = self  # type: ignore[assignment]
        await super().run_asgi()

    def listen(self, receive: Callable[[bytes], None]) -> None:
        self._receive = receive
        self._feed = Sorter(receive, self._feed).feed

    def data_received(self, data: bytes) -> None:
        self._feed(data)

    def write_text(self, frame: bytes) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self.transport.abort()
        else:
            self.transport.write(text_frame(frame))

    def hang_up(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_close(int(code))
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def handle_text(self, event: Frame) -> None:
        if self._receive and event.fin:
            self._receive(bytes(event.data))
        else:
            super().handle_text(event)

    def handle_parser_exception(self) -> None:
        if isinstance(self.conn.parser_exc, PayloadTooBig):
            self.transport.write(text_frame(too_large()))
        super().handle_parser_exception()


class Uvicorn(Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        worker.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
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
        ws=Wire,
        ws_max_size=limits.FRAME_BYTES_READ,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        Uvicorn(config).run([listener])
