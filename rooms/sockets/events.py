"""The consumer that all sockets build on: checked events in, frames out, within the limits."""

import asyncio
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Any

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.protocol import Close, Envelope, encode_refusal, read_frame
from rooms.core.wording import filled
from rooms.rates import RateLimit
from rooms.running import metrics
from rooms.sockets.caller import Caller
from rooms.sockets.wire import EXTENSION, QueuedWire, Wire

TOO_LARGE = Refusal(
    "too_large", filled(_("A frame can have at most %(most)d bytes."), most=limits.FRAME_BYTES)
)


class EventConsumer(AsyncWebsocketConsumer):
    """Subclasses define `handle`, and may define `opened` and `ended`. None of them waits."""

    wire: Wire
    caller: Caller
    open = False

    def opened(self) -> None:
        pass

    def handle(self, envelope: Envelope) -> None:
        """Take one event, or raise a Refusal."""
        raise NotImplementedError

    def ended(self) -> None:
        """Called once, whichever side closed the socket."""

    async def __call__(
        self,
        scope: Any,
        receive: Callable[[], Awaitable[Any]],
        send: Callable[[Any], Awaitable[None]],
    ) -> None:
        # The stock loop gives each socket a channel, and hops to a thread for each message.
        self.scope, self.base_send = scope, send
        self.caller = Caller.of(scope)
        patience = asyncio.timeout(None)
        self.wire = scope.get("extensions", {}).get(EXTENSION) or QueuedWire(send, patience)
        try:
            async with patience:
                while True:
                    message = await receive()
                    await getattr(self, message["type"].replace(".", "_"))(message)
        except (StopConsumer, TimeoutError):
            pass
        finally:
            self._end()

    async def connect(self) -> None:
        if not self.caller.trusted:
            await self.close()
            return
        self.open = True
        self.rate = RateLimit(limits.EVENT_BURST, limits.EVENTS_PER_SECOND)
        metrics.SOCKETS.inc()
        self.wire.listen(self.take_frame)
        await self.accept()
        self.opened()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data is not None:
            self.take_frame(text_data.encode())
        elif self._spend(1):
            self.refuse(Refusal("malformed", _("Send text frames, not binary ones.")))

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    def take_frame(self, frame: bytes) -> None:
        try:
            if len(frame) > limits.FRAME_BYTES:
                raise TOO_LARGE.with_traceback(None)
            envelopes = read_frame(frame)
        except Refusal as refusal:
            if self._spend(1 + len(frame) // limits.FRAME_BYTES):
                self.refuse(refusal)
            return
        if self._spend(len(envelopes) or 1):
            for envelope in envelopes:
                self.take(envelope)

    def take(self, envelope: Envelope) -> None:
        try:
            if self.open:
                self.handle(envelope)
        except Refusal as refusal:
            self.refuse(refusal, envelope.event)

    def write(self, frame: bytes) -> None:
        if self.open:
            self.wire.write_text(frame)

    def refuse(self, refusal: Refusal, cause: str = "") -> None:
        self.write(encode_refusal(refusal, self.caller.language, cause))

    def hang_up(self, code: int) -> None:
        if self.open:
            self.wire.hang_up(code)
            self._end()

    def _end(self) -> None:
        if self.open:
            self.open = False
            metrics.SOCKETS.dec()
            self.ended()

    def _spend(self, events: int) -> bool:
        if self.open and not self.rate.take(perf_counter() * 1000, events):
            message = _("Send at most %(most)d events a second.")
            self.refuse(Refusal("too_fast", filled(message, most=limits.EVENTS_PER_SECOND)))
            self.hang_up(Close.TOO_FAST)
        return self.open
