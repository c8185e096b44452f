"""One room's sockets on one worker. It turns deliveries into one frame for each socket."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol

from rooms.core import outbox
from rooms.core.outbox import Delivery


class Line(Protocol):
    """A socket, as far as a switchboard cares."""

    def write(self, frame: bytes) -> None: ...
    def write_urgent(self, event: bytes) -> None: ...
    def hang_up(self, code: int) -> None: ...
    def admitted(self) -> None: ...


class Switchboard:
    def __init__(self) -> None:
        self.lines: dict[int, Line] = {}
        self._followers: dict[str, set[Line]] = {}
        self._topics: dict[Line, set[str]] = {}

    def plug(self, socket: int, line: Line) -> None:
        self.lines[socket] = line
        self._topics[line] = set()

    def unplug(self, socket: int) -> None:
        if line := self.lines.pop(socket, None):
            for topic in list(self._topics[line]):
                self._unfollow(line, topic)
            del self._topics[line]

    def deliver(self, deliveries: Iterable[Delivery]) -> None:
        frames: dict[Line, list[bytes]] = defaultdict(list)
        closing: list[tuple[Line, int]] = []
        for verb, target, value in deliveries:
            if verb == outbox.PUBLISH:
                for follower in self._followers.get(target, ()):
                    frames[follower].append(value)
            elif verb == outbox.PUBLISH_URGENT:
                for follower in self._followers.get(target, ()):
                    frames[follower].append(value)
                    follower.write_urgent(value)
            elif (line := self.lines.get(target)) is None:
                continue
            elif verb == outbox.SEND:
                frames[line].append(value)
            elif verb == outbox.SEND_URGENT:
                frames[line].append(value)
                line.write_urgent(value)
            elif verb == outbox.CLOSE:
                self.unplug(target)
                closing.append((line, value))
            else:
                (self._follow if verb == outbox.FOLLOW else self._unfollow)(line, value)
        self._write(frames, closing)

    def _write(self, frames: dict[Line, list[bytes]], closing: list[tuple[Line, int]]) -> None:
        for line, events in frames.items():
            line.write(events[0] if len(events) == 1 else b"[%b]" % b",".join(events))
        for line, code in closing:
            line.hang_up(code)

    def _follow(self, line: Line, topic: str) -> None:
        self._followers.setdefault(topic, set()).add(line)
        self._topics[line].add(topic)
        if topic == outbox.EVERYONE:
            line.admitted()

    def _unfollow(self, line: Line, topic: str) -> None:
        if topic in self._topics[line]:
            self._topics[line].remove(topic)
            self._followers[topic].remove(line)
            if not self._followers[topic]:
                del self._followers[topic]
