"""The server's end of one WebRTC connection."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar

import aioice.ice
from aiortc import RTCConfiguration, RTCIceServer, RTCPeerConnection, RTCSessionDescription
from django.conf import settings

# Unsent bytes. Past this the channel is stuck, and the socket carries on alone.
BACKLOG_BYTES = 16 * 1024

_address: ContextVar[str] = ContextVar("address")
# aioice has no setting for this, and would listen on every address that the machine has, public
# ones too. requirements.txt bounds its version.
aioice.ice.get_host_addresses = lambda use_ipv4, use_ipv6: [_address.get()]


class Peer:
    def __init__(self, receive: Callable[[bytes], None]) -> None:
        self.opened, self.closed = asyncio.Event(), asyncio.Event()
        servers = [RTCIceServer(**server) for server in settings.ICE_SERVERS]
        self._connection = RTCPeerConnection(RTCConfiguration(iceServers=servers))
        self._channel = self._connection.createDataChannel(
            "urgent", negotiated=True, id=0, ordered=False, maxRetransmits=0
        )
        self._channel.on("open", self.opened.set)
        self._channel.on("close", self.closed.set)
        self._channel.on(
            "message", lambda text: receive(text.encode() if isinstance(text, str) else text)
        )
        self._connection.on("datachannel", lambda channel: self.closed.set())

    async def answer(self, offer: str, address: str) -> str:
        """Answer on `address`, the one at which the guest reached the server.

        The offer's candidates are dropped, so the server sends only to whoever calls it.
        """
        lines = offer.splitlines(keepends=True)
        if [line.split()[0] for line in lines if line.startswith("m=")] != ["m=application"]:
            raise ValueError("The offer is not for a data channel alone.")
        sdp = "".join(line for line in lines if "candidate" not in line)
        _address.set(address)
        await self._connection.setRemoteDescription(RTCSessionDescription(sdp, "offer"))
        await self._connection.setLocalDescription(await self._connection.createAnswer())
        return self._connection.localDescription.sdp

    def send(self, event: bytes) -> None:
        if self._channel.readyState == "open" and self._channel.bufferedAmount < BACKLOG_BYTES:
            self._channel.send(event.decode())

    async def close(self) -> None:
        await self._connection.close()
