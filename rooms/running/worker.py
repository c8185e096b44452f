"""One server process: the rooms that it runs, and the routes from its sockets to any room."""

import asyncio
import contextvars
import logging
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import msgspec
from channels.layers import get_channel_layer
from django.utils.translation import gettext_lazy as _

from rooms.core import outbox
from rooms.core.door import Knock
from rooms.core.errors import Refusal
from rooms.core.outbox import Mail
from rooms.core.protocol import Close
from rooms.running import leases, store
from rooms.running.leases import Elsewhere
from rooms.running.relay import Item, Relay
from rooms.running.routes import ENTER, EVENT, GONE, LEAVE, MAIL, LocalRoute, RemoteRoute, Route
from rooms.running.runner import Runner
from rooms.running.store import Lease
from rooms.running.threads import Threads, Unavailable
from rooms.running.upkeep import Upkeep, keep_doing

logger = logging.getLogger(__name__)

STOP_SECONDS = 25


class Worker:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        # One writer, since SQLite takes one at a time and makes the others sleep.
        self.writer = Threads("rooms-writer", 1)
        self.helpers = Threads("rooms-helper", 3)
        self.runners: dict[str, Runner] = {}
        self.routes: dict[str, Route] = {}
        self.relay: Relay | None = None
        self.upkeep = Upkeep(self)
        self.stopping = False
        self._opening: dict[str, tuple[str, asyncio.Task[Route]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._started = False

    def start(self) -> None:
        """Called by the first socket at the latest, since daphne has no lifespan events."""
        if self._started:
            return
        self._started = True
        duties = [self.upkeep.tick, self.upkeep.keep_leases, self.upkeep.keep_house]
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

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    # Finding a room

    @property
    def opening(self) -> bool:
        return bool(self._opening)

    def known_route(self, kind: str, code: str) -> Route | None:
        route = self.routes.get(code)
        if route and route.kind != kind:
            raise leases.no_such_room()
        return route

    async def route(self, kind: str, code: str) -> Route:
        """Raises a Refusal, or Unavailable if the socket should try again."""
        while (route := self.known_route(kind, code)) is None:
            if self.stopping or (self.relay and not (self.relay.healthy and self.upkeep.steady)):
                raise Unavailable
            if code not in self._opening:
                task = asyncio.create_task(self._open(kind, code), context=contextvars.Context())
                self._opening[code] = (kind, task)
            asked_for, task = self._opening[code]
            try:
                await asyncio.shield(task)
            except Refusal:
                if asked_for == kind:
                    raise
        return route

    async def _open(self, kind: str, code: str) -> Route:
        try:
            claim = await self.helpers.run(leases.claim, self.name, kind, code)
            route: Route
            if not isinstance(claim, Elsewhere):
                route = LocalRoute(self.name, await self._run(claim))
            elif self.relay:
                route = RemoteRoute(kind, code, claim.worker, self.relay)
            else:
                message = _("Another server is running this game. Join it there.")
                raise Refusal("elsewhere", message)
            self.routes[code] = route
            return route
        finally:
            del self._opening[code]

    async def _run(self, lease: Lease) -> Runner:
        try:
            room = await self.helpers.run(store.load, lease.game_id)
        except Unavailable:
            raise
        except Exception as error:
            logger.exception("Room failed to load", extra={"game": lease.game_id})
            await self.helpers.run(leases.release, lease, True)
            raise Unavailable from error
        self.runners[room.code] = Runner(self, room, lease)
        return self.runners[room.code]

    def forget(self, route: Route) -> None:
        if self.routes.get(route.code) is route:
            del self.routes[route.code]
        route.close()

    # What runners ask for

    def post(self, code: str, mail: Mail) -> None:
        # Other workers come first, so that they write to their sockets while we write to ours.
        for gate, deliveries in mail.items():
            if gate != self.name and self.relay:
                self.relay.send(gate, (MAIL, code, deliveries))
        if self.name in mail and (route := self.routes.get(code)):
            route.board.deliver(mail[self.name])

    def stopped(self, runner: Runner, *, failed: bool) -> None:
        code = runner.room.code
        if self.runners.get(code) is runner:
            del self.runners[code]
            self.forget(self.routes[code])
            self.spawn(self.release(runner.lease, failed))

    async def release(self, lease: Lease, failed: bool = False) -> None:
        # If this fails, a later heartbeat finds the lease and tries again.
        with suppress(Unavailable):
            await self.writer.run(leases.release, lease, failed)

    # What other workers send

    def _relayed(self, peer: str, item: Item) -> None:
        verb, code, *rest = item
        if verb not in (MAIL, GONE):
            self._from_socket(peer, verb, code, rest)
        elif (route := self.routes.get(code)) and route.owner == peer:
            if verb == MAIL:
                route.board.deliver(rest[0])
            if verb == GONE or not route.board.lines:
                self.forget(route)

    def _from_socket(self, gate: str, verb: int, code: str, rest: list[Any]) -> None:
        runner = self.runners.get(code)
        if runner is None:
            if verb != LEAVE and self.relay:
                self.relay.send(gate, (GONE, code))
        elif not runner.running:
            if verb == ENTER:
                self.post(code, {gate: [(outbox.CLOSE, rest[0], int(Close.RETRY))]})
        elif verb == EVENT:
            runner.handle(gate, *rest)
        elif verb == ENTER:
            runner.step(runner.room.door.enter, gate, rest[0], msgspec.convert(rest[1], Knock))
        else:
            runner.step(runner.room.door.leave, gate, rest[0])

    def _broken(self, peer: str) -> None:
        for route in [route for route in self.routes.values() if route.owner == peer]:
            self.forget(route)
        for runner in list(self.runners.values()):
            for viewer in [v for v in runner.room.viewers.values() if v.gate == peer]:
                runner.step(runner.room.dismiss, viewer, Close.RETRY)
