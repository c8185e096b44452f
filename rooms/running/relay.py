"""Messages between workers, over the Redis channel layer: one to each worker for each flush.

Pub/sub can lose a message without a word. So messages are numbered, and a gap or a silence
ends what the two workers had going: their sockets reconnect and get a fresh snapshot.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import msgspec
from channels.layers import BaseChannelLayer

from rooms.running.leases import LEASE_SECONDS

logger = logging.getLogger(__name__)

# By the time a worker is given up on, its rooms can be claimed.
SILENT_TICKS = LEASE_SECONDS
# Missing our own messages means that Redis is away. We know that before we blame a peer.
DEAF_TICKS = 3
# A pause between messages lets a busy worker's items share one.
GATHER_SECONDS = 0.002
SEND_TIMEOUT_SECONDS = 2
LONGEST_QUEUE = 500_000

Item = tuple[Any, ...]


@dataclass
class Peer:
    queue: list[Item] = field(default_factory=list)
    sent: int = 0
    expected: int | None = None
    silent_ticks: int = 0
    # Tell the peer that we saw a gap in its messages.
    reset: bool = False


class Relay:
    def __init__(
        self,
        layer: BaseChannelLayer,
        name: str,
        receive: Callable[[str, Item], None],
        broken: Callable[[str], None],
    ) -> None:
        from redis import RedisError

        self._failures = (RedisError, OSError)
        self.layer, self.name = layer, name
        self.receive, self.broken = receive, broken
        self.peers = {name: Peer()}
        self._due: set[str] = {name}
        self._can_send = True
        self._wake = asyncio.Event()
        self._wake.set()

    @property
    def healthy(self) -> bool:
        return self.peers[self.name].silent_ticks < DEAF_TICKS

    def send(self, worker: str, item: Item) -> None:
        peer = self._peer(worker)
        peer.queue.append(item)
        if len(peer.queue) > LONGEST_QUEUE:
            peer.queue.clear()
            peer.sent += 1
        self._due.add(worker)
        self._wake.set()

    def tick(self) -> None:
        """Once a second. Silence is counted in ticks, so a stall of our own counts as one."""
        for worker, peer in list(self.peers.items()):
            peer.silent_ticks += 1
            if peer.silent_ticks > SILENT_TICKS and worker != self.name:
                self.broken(worker)
                del self.peers[worker]
        self._due = set(self.peers)
        self._wake.set()

    async def speak(self) -> None:
        while True:
            await self._wake.wait()
            await self.drain()
            await asyncio.sleep(GATHER_SECONDS)

    async def drain(self) -> None:
        self._wake.clear()
        due, self._due = self._due, set()
        for worker in due:
            if peer := self.peers.get(worker):
                body = msgspec.msgpack.encode((self.name, peer.sent, peer.reset, peer.queue))
                peer.queue, peer.sent, peer.reset = [], peer.sent + 1, False
                try:
                    async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
                        await self.layer.group_send(group(worker), {"type": "relay", "body": body})
                    self._can_send = True
                except self._failures as error:
                    self._can_send = False
                    logger.warning("Cannot reach Redis: %r", error)

    async def listen(self) -> None:
        while True:
            try:
                # Unlike a channel's, a group's subscription can be tried again after a failure.
                inbox = await self.layer.new_channel()
                await self.layer.group_add(group(self.name), inbox)
            except self._failures:
                await asyncio.sleep(1)
                continue
            while True:
                self._read((await self.layer.receive(inbox))["body"])

    def _read(self, body: bytes) -> None:
        worker, number, reset, items = msgspec.msgpack.decode(body)
        peer = self._peer(worker)
        gap = peer.expected not in (None, number)
        peer.expected, peer.silent_ticks = number + 1, 0
        if worker == self.name:
            return
        if self._can_send:
            # In a rush our own message may be seconds behind those of a peer.
            self.peers[self.name].silent_ticks = 0
        if gap or reset:
            peer.reset = gap
            self._due.add(worker)
            self._wake.set()
            self.broken(worker)
        for item in items:
            self.receive(worker, item)

    def _peer(self, worker: str) -> Peer:
        if worker not in self.peers:
            self.peers[worker] = Peer()
        return self.peers[worker]


def group(worker: str) -> str:
    return f"worker.{worker}"
