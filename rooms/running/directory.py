"""The rooms that one worker runs, and the routes from its sockets to any room."""

import asyncio
import contextvars
import logging
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext_lazy as _

from rooms.core.errors import Refusal
from rooms.core.outbox import Mail
from rooms.core.state import GameKey
from rooms.games import occasions
from rooms.machine.clock import process_clock
from rooms.running import leases, store
from rooms.running.commits import Commits
from rooms.running.leases import Elsewhere, Heartbeats
from rooms.running.relay import Relay
from rooms.running.routes import MAIL, LocalRoute, RemoteRoute, Route
from rooms.running.runner import Runner
from rooms.running.store import Lease
from rooms.running.threads import Threads, Unavailable

logger = logging.getLogger(__name__)


class Directory:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self.clock = process_clock()
        # One writer, since SQLite takes one at a time and makes the others sleep.
        self.writer = Threads("rooms-writer", 1)
        self.commits = Commits(self.writer)
        self.helpers = Threads("rooms-helper", 3)
        self.runners: dict[str, Runner] = {}
        self.routes: dict[str, Route] = {}
        self.relay: Relay | None = None
        self.heartbeats = Heartbeats(self.clock)
        self.stopping = False
        # The viewers of all its rooms, counted each second.
        self.crowd = 0
        self._opening: dict[str, tuple[str, asyncio.Task[Route]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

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
            if self.stopping or (
                self.relay and not (self.relay.healthy and self.heartbeats.steady)
            ):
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
        for worker, deliveries in mail.items():
            if worker != self.name and self.relay:
                self.relay.send(worker, (MAIL, code, deliveries))
        if self.name in mail and (route := self.routes.get(code)):
            route.fanout.deliver(mail[self.name])

    async def share(self, occasion: GameKey) -> None:
        """Bring this worker's rooms of an occasion up to date with what any of them has saved."""
        runners = [each for each in self.runners.values() if each.room.occasion == occasion]
        since = min((runner.room.revision for runner in runners), default=0)
        # If this fails, a later heartbeat sees that they are behind.
        with suppress(Unavailable):
            if news := await self.helpers.run(occasions.read, occasion.game_id, since):
                for runner in runners:
                    runner.step(runner.room.guests.adopt, news)
                if news.results and occasion.code not in self.routes:
                    self.spawn(self._wake(occasion))

    async def _wake(self, parent: GameKey) -> None:
        """Nobody is in the parent, but its stored results must follow those of its child."""
        with suppress(Refusal, Unavailable):
            await self.route(parent.kind, parent.code)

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
