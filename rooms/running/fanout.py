"""One room's sockets on one worker. It turns deliveries into one frame for each socket."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol

from rooms.core import outbox
from rooms.core.outbox import Delivery


class Socket(Protocol):
    """A socket, as far as a fan-out cares."""

    def write(self, frame: bytes) -> None: ...
    def write_urgent(self, event: bytes) -> None: ...
    def hang_up(self, code: int) -> None: ...
    def admitted(self) -> None: ...


class Fanout:
    def __init__(self) -> None:
        self.sockets: dict[int, Socket] = {}
        self._followers: dict[str, set[Socket]] = {}
        self._topics: dict[Socket, set[str]] = {}

    def add(self, number: int, socket: Socket) -> None:
        self.sockets[number] = socket
        self._topics[socket] = set()

    def remove(self, number: int) -> None:
        if socket := self.sockets.pop(number, None):
            for topic in list(self._topics[socket]):
                self._unfollow(socket, topic)
            del self._topics[socket]

    def deliver(self, deliveries: Iterable[Delivery]) -> None:
        frames: dict[Socket, list[bytes]] = defaultdict(list)
        closing: list[tuple[Socket, int]] = []
        for verb, target, value in deliveries:
            if verb == outbox.PUBLISH:
                for follower in self._followers.get(target, ()):
                    frames[follower].append(value)
            elif verb == outbox.PUBLISH_URGENT:
                for follower in self._followers.get(target, ()):
                    frames[follower].append(value)
                    follower.write_urgent(value)
            elif (socket := self.sockets.get(target)) is None:
                continue
            elif verb == outbox.SEND:
                frames[socket].append(value)
            elif verb == outbox.SEND_URGENT:
                frames[socket].append(value)
                socket.write_urgent(value)
            elif verb == outbox.CLOSE:
                self.remove(target)
                closing.append((socket, value))
            else:
                (self._follow if verb == outbox.FOLLOW else self._unfollow)(socket, value)
        self._write(frames, closing)

    def _write(self, frames: dict[Socket, list[bytes]], closing: list[tuple[Socket, int]]) -> None:
        for socket, events in frames.items():
            socket.write(events[0] if len(events) == 1 else b"[%b]" % b",".join(events))
        for socket, code in closing:
            socket.hang_up(code)

    def _follow(self, socket: Socket, topic: str) -> None:
        self._followers.setdefault(topic, set()).add(socket)
        self._topics[socket].add(topic)
        if topic == outbox.EVERYONE:
            socket.admitted()

    def _unfollow(self, socket: Socket, topic: str) -> None:
        if topic in self._topics[socket]:
            self._topics[socket].remove(topic)
            self._followers[topic].remove(socket)
            if not self._followers[topic]:
                del self._followers[topic]
