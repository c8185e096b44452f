"""The way from this worker's sockets to a room, here or on another worker."""

from abc import ABC, abstractmethod

import msgspec
from msgspec import Raw

from rooms.core.door import Arrival
from rooms.core.protocol import Close
from rooms.running.fanout import Fanout
from rooms.running.relay import Relay
from rooms.running.runner import Runner

# The first field of what workers send each other. The second is the room's code.
ENTER, EVENT, LEAVE, MAIL, GONE = range(5)


class Route(ABC):
    def __init__(self, kind: str, code: str, runs_on: str) -> None:
        # `runs_on` names the worker that runs the room.
        self.kind, self.code, self.runs_on = kind, code, runs_on
        self.fanout = Fanout()

    @abstractmethod
    def enter(self, socket: int, arrival: Arrival) -> None: ...

    @abstractmethod
    def event(self, socket: int, event: str, data: Raw) -> None: ...

    @abstractmethod
    def leave(self, socket: int) -> None: ...

    def close(self) -> None:
        for socket in list(self.fanout.sockets.values()):
            socket.hang_up(Close.RETRY)


class LocalRoute(Route):
    def __init__(self, worker: str, runner: Runner) -> None:
        super().__init__(runner.room.type.name, runner.room.code, worker)
        self.runner = runner

    def enter(self, socket: int, arrival: Arrival) -> None:
        self.runner.step(self.runner.room.door.enter, self.runs_on, socket, arrival)

    def event(self, socket: int, event: str, data: Raw) -> None:
        self.runner.handle(self.runs_on, socket, event, data)

    def leave(self, socket: int) -> None:
        self.runner.step(self.runner.room.door.leave, self.runs_on, socket)


class RemoteRoute(Route):
    def __init__(self, kind: str, code: str, runs_on: str, relay: Relay) -> None:
        super().__init__(kind, code, runs_on)
        self.relay = relay

    def enter(self, socket: int, arrival: Arrival) -> None:
        self.relay.send(self.runs_on, (ENTER, self.code, socket, msgspec.to_builtins(arrival)))

    def event(self, socket: int, event: str, data: Raw) -> None:
        self.relay.send(self.runs_on, (EVENT, self.code, socket, event, bytes(data)))

    def leave(self, socket: int) -> None:
        self.relay.send(self.runs_on, (LEAVE, self.code, socket))
