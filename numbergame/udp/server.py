"""The referee on a real socket and a real clock."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

from numbergame.udp import wire
from numbergame.udp.referee import Referee
from numbergame.udp.table import Log, Table
from rooms.machine.clock import process_clock

# Room for a burst of junk, so that the kernel does not drop players' numbers along with it.
RECEIVE_BUFFER_BYTES = 4 * 1024 * 1024


class Server(asyncio.DatagramProtocol):
    """Open it with `listen`, and then await `play`."""

    _transport: asyncio.DatagramTransport

    def __init__(self, new_table: Callable[[], Table], log: Log, forever: bool) -> None:
        self._referee = Referee(new_table, self._send, log, forever)
        self._congested = False
        self._clock = process_clock()
        self._lost = self._clock.lost

    async def listen(self, host: str, port: int) -> wire.Address:
        """Bind the socket, and return the address that it got."""
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_datagram_endpoint(lambda: self, (host, port))
        self._transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER_BYTES
        )
        host, port, *_ = self._transport.get_extra_info("sockname")
        return host, port

    async def play(self) -> None:
        """Run until the game has ended, or `stop` is called, and the clients have heard so."""
        try:
            while not self._referee.done:
                await asyncio.sleep(wire.RETRY_MS / 1000)
                self._referee.tick(self._now())
        finally:
            self._transport.close()

    def has_game_on(self) -> bool:
        """For any thread."""
        return bool(self._referee.table.seats)

    def stop(self) -> None:
        self._referee.shut_down()

    def datagram_received(self, data: bytes, addr: tuple[Any, ...]) -> None:
        self._referee.receive(data, addr[:2], self._now())

    def pause_writing(self) -> None:
        self._congested = True

    def resume_writing(self) -> None:
        self._congested = False

    def _now(self) -> float:
        now, lost = self._clock.now(), self._clock.lost
        if lost > self._lost:
            self._referee.wake(now, lost - self._lost)
            self._lost = lost
        return now

    def _send(self, datagram: bytes, address: wire.Address) -> None:
        # asyncio would queue without bound what the network cannot take.
        if not self._congested:
            self._transport.sendto(datagram, address)
