"""daphne, with our limits and a direct wire to the rooms."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.server import Server  # isort: skip  (It must choose the reactor before Twisted does.)

import autobahn.websocket.protocol
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor as default_reactor
from twisted.internet.defer import Deferred

from config.asgi import application, worker
from config.serving.frames import PING_SECONDS, Sorter, text_frame, too_large
from config.serving.gate import TOO_LARGE
from rooms import limits
from rooms.sockets.wire import EXTENSION

reactor: Any = default_reactor
# For a debug message that nobody logs, autobahn lays out all its options for every new socket.
vars(autobahn.websocket.protocol)["pformat"] = len


class Request(WebRequest):  # type: ignore[misc]
    """Refuses a large body before reading it, where daphne would first hold it in memory."""

    received = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse every form on the event loop, only for Django to parse it again.
        super().__init__(*args, **{**kwargs, "parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._count(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._count(self.content.tell() + len(data)):
            super().handleContentChunk(data)

    def process(self) -> None:
        if self.received <= limits.REQUEST_BYTES:
            super().process()

    def _count(self, size: int) -> bool:
        if self.received <= limits.REQUEST_BYTES < size:
            self.transport.write(
                b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
                b"Content-Length: %d\r\nConnection: close\r\n\r\n%b" % (len(TOO_LARGE), TOO_LARGE)
            )
            # A client reads the refusal only if it may first finish sending, so allow a moment.
            reactor.callLater(2, self.transport.loseConnection)
        self.received = max(self.received, size)
        return self.received <= limits.REQUEST_BYTES


class Wire(WebSocketProtocol):  # type: ignore[misc]
    def listen(self, receive: Callable[[bytes], None]) -> None:
        if not self.transport.connected:
            return
        self.dataReceived = Sorter(receive, self._dataReceived).feed
        self.onMessage = partial(self._take, receive)
        # Reads skip Twisted's logging context, which takes as long to set up as the read.
        transport = self.transport
        asyncio.get_running_loop().add_reader(
            transport.fileno(), reactor._readOrWrite, transport, True
        )

    def write_text(self, frame: bytes) -> None:
        if self.state != self.STATE_OPEN:
            return
        transport, data = self.transport, text_frame(frame)
        backlog = len(transport.dataBuffer) + transport._tempDataLen
        if not backlog:
            # Twisted would first ask the poller whether it may write, at three more system calls.
            sent = transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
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
        self.write_text(too_large())
        super()._max_message_size_exceeded(*args)


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(
            application,
            endpoints=["adopted below"],
            ready_callable=self.ready,
            request_buffer_size=256 * limits.KB,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            websocket_handshake_timeout=limits.SECONDS_TO_ENTER,
            websocket_max_message_size=limits.FRAME_BYTES_READ,
            websocket_max_frame_size=limits.FRAME_BYTES_READ,
            websocket_timeout=-1,
        )
        self.endpoints: list[str] = []
        self.listener = listener

    def ready(self) -> None:
        self.ws_factory.protocol = Wire
        self.ws_factory.setProtocolOptions(failByDrop=False, closeHandshakeTimeout=5)
        build = self.http_factory.buildProtocol

        def build_channel(address: object) -> Any:
            channel = build(address)
            channel.requestFactory = Request
            return channel

        self.http_factory.buildProtocol = build_channel
        reactor.adoptStreamPort(self.listener.fileno(), self.listener.family, self.http_factory)
        asyncio.get_event_loop().call_soon(worker.start)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, Wire):
            scope["extensions"] = {EXTENSION: protocol}
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(worker.stop()))


def run(listener: socket.socket) -> None:
    Daphne(listener).run()
