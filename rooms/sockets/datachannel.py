"""A player's WebRTC data channel, signalled over their socket. docs/network.md explains it."""

import asyncio
import logging
from importlib import import_module
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated

import msgspec
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Raw, Struct

from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.events import LANE_ANSWER, LANE_READY, DataChannelAnswer, DataChannelReady
from rooms.core.protocol import encode, read
from rooms.running.worker import Worker
from rooms.sockets.events import EventConsumer

if TYPE_CHECKING:
    from rooms.sockets.peer import Peer

logger = logging.getLogger(__name__)

# Copies are spread out, since Wi-Fi loses packets in bursts. The browser does the same.
COPIES_AT_SECONDS = (0.015, 0.040)
# One packet. Anything longer would be lost whenever any of its parts was.
LONGEST_EVENT = 1100
CONNECT_SECONDS = 20


class Offer(Struct):
    sdp: Annotated[str, Meta(max_length=limits.FRAME_BYTES)]


OFFER = msgspec.json.Decoder(Offer)


class DataChannels:
    """One worker's data channels."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.count = 0

    def open(self, consumer: EventConsumer) -> "DataChannel | None":
        """Invite an offer, unless the worker has enough peers or the guest came by loopback."""
        address = (consumer.scope.get("server") or ["127.0.0.1"])[0].removeprefix("::ffff:")
        if not settings.WEBRTC or self.count >= limits.DATA_CHANNELS or _is_local(address):
            return None
        return DataChannel(self, consumer, address)


class DataChannel:
    def __init__(self, data_channels: DataChannels, consumer: EventConsumer, address: str) -> None:
        self.data_channels, self.consumer, self.address = data_channels, consumer, address
        self.peer: Peer | None = None
        self._sdp: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._task = data_channels.worker.spawn(self._run())
        data_channels.count += 1
        self._task.add_done_callback(self._ended)

    def offer(self, data: Raw) -> None:
        if self._sdp.done():
            raise Refusal("out_of_turn", _("This socket is not waiting for an offer."))
        self._sdp.set_result(read(OFFER, data).sdp)

    def send(self, event: bytes) -> None:
        if self.peer and len(event) <= LONGEST_EVENT:
            self.peer.send(event)
            for delay in COPIES_AT_SECONDS:
                asyncio.get_running_loop().call_later(delay, self.peer.send, event)

    def close(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        # aiortc takes most of a second to import, which neither start-up nor the loop should pay.
        module = await asyncio.to_thread(import_module, "rooms.sockets.peer")
        self.consumer.write(encode(LANE_READY, DataChannelReady(settings.ICE_SERVERS)))
        sdp = await asyncio.wait_for(self._sdp, CONNECT_SECONDS)
        peer: Peer = module.Peer(self.consumer.take_frame)
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                answer = await peer.answer(sdp, self.address)
                self.consumer.write(encode(LANE_ANSWER, DataChannelAnswer(answer)))
                await peer.opened.wait()
            self.peer = peer
            await peer.closed.wait()
        finally:
            self.peer = None
            await peer.close()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.data_channels.count -= 1
        self._sdp.cancel()
        if not task.cancelled() and (error := task.exception()):
            logger.info("No data channel: %r", error)


def _is_local(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return True  # A Unix socket, behind a proxy.
