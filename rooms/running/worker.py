"""One server process: starting, stopping, and taking what other workers send."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from channels.layers import get_channel_layer

from rooms.core import outbox
from rooms.core.door import Arrival
from rooms.core.protocol import Close
from rooms.running import leases
from rooms.running.directory import Directory
from rooms.running.relay import Item, Relay
from rooms.running.routes import ENTER, EVENT, GONE, LEAVE, MAIL
from rooms.running.threads import Unavailable
from rooms.running.upkeep import Upkeep, keep_doing

STOP_SECONDS = 25


class Worker(Directory):
    def __init__(self) -> None:
        super().__init__()
        self.upkeep = Upkeep(self)
        self._started = False

    def start(self) -> None:
        """Called by the first socket at the latest, since daphne has no lifespan events."""
        if self._started:
            return
        self._started = True
        upkeep = self.upkeep
        duties = [upkeep.tick, upkeep.keep_leases, upkeep.keep_house, upkeep.wake_for_alarms]
        if layer := get_channel_layer():
            self.relay = Relay(layer, self.name, self._relayed, self._broken)
            duties += [self.relay.listen, self.relay.speak]
        for duty in duties:
            self.spawn(keep_doing(duty))

    async def stop(self) -> None:
        """Save every room and give it up, so that another worker or a restart can go on."""
        self.stopping = True
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(STOP_SECONDS):
                await asyncio.gather(*(runner.park() for runner in list(self.runners.values())))
                for route in list(self.routes.values()):
                    route.close()
                if self.relay:
                    await self.relay.drain()
                for task in self._tasks:
                    task.cancel()
                await self.writer.run(leases.retire, self.name)

    def has_game_on(self) -> bool:
        """Whether someone is in a room that has players and is not over. For any thread."""
        rooms = [runner.room for runner in list(self.runners.values())]
        playing = (room for room in rooms if not (room.over or room.match.is_idle))
        return any(room.viewers and len(room.seats) for room in playing)

    # What other workers send

    def _relayed(self, peer: str, item: Item) -> None:
        verb, code, *rest = item
        if verb not in (MAIL, GONE):
            self._from_socket(peer, verb, code, rest)
        elif (route := self.routes.get(code)) and route.runs_on == peer:
            if verb == MAIL:
                route.fanout.deliver(rest[0])
            if verb == GONE or not route.fanout.sockets:
                self.forget(route)

    def _from_socket(self, worker: str, verb: int, code: str, rest: list[Any]) -> None:
        runner = self.runners.get(code)
        if runner is None:
            if verb != LEAVE and self.relay:
                self.relay.send(worker, (GONE, code))
        elif not runner.running:
            if verb == ENTER:
                self.post(code, {worker: [(outbox.CLOSE, rest[0], int(Close.RETRY))]})
        elif verb == EVENT:
            runner.handle(worker, *rest)
        elif verb == ENTER:
            runner.step(runner.room.door.enter, worker, rest[0], msgspec.convert(rest[1], Arrival))
        else:
            runner.step(runner.room.door.leave, worker, rest[0])

    def _broken(self, peer: str) -> None:
        for route in [route for route in self.routes.values() if route.runs_on == peer]:
            self.forget(route)
        for runner in list(self.runners.values()):
            for viewer in [v for v in runner.room.viewers.values() if v.worker == peer]:
                runner.step(runner.room.door.dismiss, viewer, Close.RETRY)
