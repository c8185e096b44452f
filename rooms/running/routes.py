"""The way from this worker's sockets to a room, here or on another worker."""

from abc import ABC, abstractmethod

import msgspec
from msgspec import Raw

from rooms.core.door import Knock
from rooms.core.protocol import Close
from rooms.running.fanout import Switchboard
from rooms.running.relay import Relay
from rooms.running.runner import Runner

# The first field of what workers send each other. The second is the room's code.
ENTER, EVENT, LEAVE, MAIL, GONE = range(5)


class Route(ABC):
    def __init__(self, kind: str, code: str, owner: str) -> None:
        self.kind, self.code, self.owner = kind, code, owner
        self.board = Switchboard()

    @abstractmethod
    def enter(self, socket: int, knock: Knock) -> None: ...

    @abstractmethod
    def event(self, socket: int, event: str, data: Raw) -> None: ...

    @abstractmethod
    def leave(self, socket: int) -> None: ...

    def close(self) -> None:
        for line in list(self.board.lines.values()):
            line.hang_up(Close.RETRY)


class LocalRoute(Route):
    def __init__(self, worker: str, runner: Runner) -> None:
        super().__init__(runner.room.type.name, runner.room.code, worker)
        self.runner = runner

    def enter(self, socket: int, knock: Knock) -> None:
        self.runner.step(self.runner.room.door.enter, self.owner, socket, knock)

    def event(self, socket: int, event: str, data: Raw) -> None:
        self.runner.handle(self.owner, socket, event, data)

    def leave(self, socket: int) -> None:
        self.runner.step(self.runner.room.door.leave, self.owner, socket)


class RemoteRoute(Route):
    def __init__(self, kind: str, code: str, owner: str, relay: Relay) -> None:
        super().__init__(kind, code, owner)
        self.relay = relay

    def enter(self, socket: int, knock: Knock) -> None:
        self.relay.send(self.owner, (ENTER, self.code, socket, msgspec.to_builtins(knock)))

    def event(self, socket: int, event: str, data: Raw) -> None:
        self.relay.send(self.owner, (EVENT, self.code, socket, event, bytes(data)))

    def leave(self, socket: int) -> None:
        self.relay.send(self.owner, (LEAVE, self.code, socket))
