"""Serving with daphne, within our limits."""

import asyncio
import socket
from typing import Any

from daphne.server import Server  # isort: skip  (It must choose the reactor before Twisted does.)

from autobahn.websocket import protocol as autobahn_protocol
from daphne.http_protocol import WebRequest
from twisted.internet import reactor as default_reactor
from twisted.internet.defer import Deferred

from config.serving.application import application, worker
from config.serving.asgi import PIECE_BYTES
from config.serving.request_limits import TOO_LARGE
from config.serving.stalls import StallTimer, keep_little_unsent
from config.serving.turnstile import Turnstile
from config.serving.wire import DirectWire
from rooms import limits
from rooms.sockets.wire import EXTENSION

reactor: Any = default_reactor


class Pace:
    """A Twisted producer that makes a response wait for its client. daphne would buffer it all."""

    def __init__(self, request: WebRequest) -> None:
        self.request, self.transport = request, request.transport
        self.taken = asyncio.Event()
        self.taken.set()
        self.stall = StallTimer(self.transport.abortConnection)
        keep_little_unsent(self.transport.getHandle())
        # Twisted pauses a producer once it holds more than this, and until it holds nothing.
        self.transport.bufferSize = PIECE_BYTES // 2
        request.registerProducer(self, streaming=True)

    def pauseProducing(self) -> None:  # noqa: N802
        self.taken.clear()
        self.stall.start()

    def resumeProducing(self) -> None:  # noqa: N802
        self.taken.set()
        self.stall.stop()

    stopProducing = resumeProducing  # noqa: N815

    def end(self) -> None:
        del self.transport.bufferSize
        self.request.unregisterProducer()


class Request(WebRequest):  # type: ignore[misc]
    """Refuses a large body before reading it, where daphne would first hold it in memory."""

    turnstile = Turnstile()
    received = 0
    pace: Pace | None = None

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
            self.turnstile.queue(self._begin)

    def _begin(self) -> None:
        # Twisted takes the channel away once the client has gone.
        if self.channel is not None:
            super().process()

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("more_body"):
            self.pace = self.pace or Pace(self)
        elif self.pace:
            self.pace.end()
        super().handle_reply(message)

    def connectionLost(self, reason: object) -> None:  # noqa: N802
        if self.pace:
            self.pace.stopProducing()
        super().connectionLost(reason)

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


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(
            application,
            endpoints=["adopted below"],
            ready_callable=self.ready,
            request_buffer_size=256 * limits.KB,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PING_SECONDS,
            websocket_handshake_timeout=limits.SECONDS_TO_ENTER,
            websocket_max_message_size=limits.FRAME_BYTES_READ,
            websocket_max_frame_size=limits.FRAME_BYTES_READ,
            websocket_timeout=-1,
        )
        self.endpoints: list[str] = []
        self.listener = listener

    def ready(self) -> None:
        self.ws_factory.protocol = DirectWire
        self.ws_factory.setProtocolOptions(failByDrop=False, closeHandshakeTimeout=5)
        # A fifth of a handshake goes on laying out those options, for a log that is off.
        vars(autobahn_protocol)["pformat"] = lambda options: ""
        build = self.http_factory.buildProtocol

        def build_channel(address: object) -> Any:
            channel = build(address)
            channel.requestFactory = Request
            return channel

        self.http_factory.buildProtocol = build_channel
        reactor.adoptStreamPort(self.listener.fileno(), self.listener.family, self.http_factory)
        asyncio.get_event_loop().call_soon(worker.start)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, DirectWire):
            scope["extensions"] = {EXTENSION: protocol}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.pace:
            await protocol.pace.taken.wait()

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(worker.stop()))


def run(listener: socket.socket) -> None:
    Daphne(listener).run()
