"""A worker's regular duties: its lease, its idle rooms and its housekeeping."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.contrib.sessions.backends.db import SessionStore

from rooms.core.errors import Refusal
from rooms.files import pictures
from rooms.games import occasions, sizes
from rooms.machine import open_files
from rooms.registry import GAME_TYPES
from rooms.running import leases, metrics
from rooms.running.directory import Directory
from rooms.running.runner import Runner
from rooms.running.threads import Threads, Unavailable

logger = logging.getLogger(__name__)

# An empty room that is only waiting costs nothing, and stays in memory for a while.
EMPTY_MS = 10 * 60 * 1000
# One that is about to play on to nobody is paused. A reload is over sooner than this.
EMPTY_AND_PLAYING_MS = 10_000
# Rooms are looked at each second, so this catches a timer before it runs.
ABOUT_TO_MS = 2000
EMPTY_AND_OVER_MS = 2000
TIDY_SECONDS = 3600
FIRST_TIDY_SECONDS = 5
# How late an alarm may ring in a room that nobody is in.
ALARM_SECONDS = 5


async def keep_doing(duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await duty()
        except Exception:
            logger.exception("A worker's duty failed, and starts again")
            await asyncio.sleep(1)


class Upkeep:
    def __init__(self, worker: Directory) -> None:
        self.worker = worker
        # The heartbeat has its own thread, so that no queue of work can cost the lease.
        self.thread = Threads("rooms-heartbeat", 1)

    async def tick(self) -> None:
        worker = self.worker
        while True:
            before = worker.clock.now()
            await asyncio.sleep(1)
            metrics.LOOP_LAG_SECONDS.observe(max((worker.clock.now() - before) / 1000 - 1, 0))
            metrics.ROOMS.set(len(worker.runners))
            open_files.check()
            if worker.relay:
                worker.relay.tick()
            worker.crowd = sum(len(runner.room.viewers) for runner in worker.runners.values())
            worker.commits.suit(worker.crowd)
            for runner in list(worker.runners.values()):
                runner.tick()
                if worker.heartbeats.late:
                    runner.try_storage()
                if is_deserted(runner) or self._is_cut_off(runner):
                    worker.spawn(runner.park())
            for route in list(worker.routes.values()):
                if route.runs_on != worker.name and not route.fanout.sockets:
                    worker.forget(route)

    def _is_cut_off(self, runner: Runner) -> bool:
        """Without Redis, some players cannot hear the room. Parking it pauses it for all."""
        relay, workers = self.worker.relay, runner.room.outbox.workers
        return bool(relay and not relay.healthy and workers.keys() - {self.worker.name})

    async def keep_leases(self) -> None:
        while True:
            # Alone and idle, a server has nothing to hold on to, and lets the disk rest.
            if self.worker.runners or self.worker.relay:
                with suppress(Unavailable):
                    await self._heartbeat()
                    await self._drop_dead_routes()
                    await self._catch_up()
            await asyncio.sleep(1)

    async def _heartbeat(self) -> None:
        worker = self.worker
        runners = list(worker.runners.values())
        running = [runner.lease for runner in runners]
        held, deleted = await self.thread.run(leases.heartbeat, worker.name, running)
        worker.heartbeats.note()
        for runner in runners:
            if runner.lease.game_id in deleted:
                runner.deleted()
            elif runner.lease not in held:
                runner.stop()
        if not worker.opening:
            for lease in held - {runner.lease for runner in worker.runners.values()}:
                await worker.release(lease)

    async def _catch_up(self) -> None:
        """With what pages and other workers have changed about the occasions of these rooms."""
        rooms = [runner.room for runner in self.worker.runners.values()]
        latest = await self.thread.run(occasions.revisions, {r.occasion.game_id for r in rooms})
        for key in {r.occasion for r in rooms if r.revision < latest.get(r.occasion.game_id, 0)}:
            self.worker.spawn(self.worker.share(key))

    async def _drop_dead_routes(self) -> None:
        """Sockets that wait on a worker whose lease has lapsed reconnect, and claim its rooms."""
        worker = self.worker
        remote = [route for route in worker.routes.values() if route.runs_on != worker.name]
        if remote and worker.heartbeats.steady:
            gone = await self.thread.run(leases.departed, {route.runs_on for route in remote})
            for route in remote:
                if route.runs_on in gone:
                    worker.forget(route)

    async def keep_house(self) -> None:
        await asyncio.sleep(FIRST_TIDY_SECONDS)
        while True:
            try:
                for kind, code in await self.worker.helpers.run(leases.abandoned):
                    await self._expire(kind, code)
                await self.worker.helpers.run(tidy)
            except Exception:
                logger.exception("Housekeeping failed")
            await asyncio.sleep(TIDY_SECONDS)

    async def wake_for_alarms(self) -> None:
        """Rooms ring as they tick. To put one away straight after would shut out whoever comes."""
        worker = self.worker
        while True:
            with suppress(Unavailable):
                for kind, code in await worker.helpers.run(leases.alarms_due):
                    with suppress(Refusal, Unavailable):
                        await worker.route(kind, code)
            await asyncio.sleep(ALARM_SECONDS)

    async def _expire(self, kind: str, code: str) -> None:
        with suppress(Refusal, Unavailable):
            await self.worker.route(kind, code)
            runner = self.worker.runners.get(code)
            if runner and not runner.room.viewers and not runner.room.over:
                runner.step(runner.room.abandon)
                await runner.park()


def is_deserted(runner: Runner) -> bool:
    now, timer = runner.clock(), runner.room.timers.next_time()
    if runner.room.over:
        patience = EMPTY_AND_OVER_MS
    elif timer is not None and timer < now + ABOUT_TO_MS:
        patience = EMPTY_AND_PLAYING_MS
    else:
        patience = EMPTY_MS
    return now - runner.empty_since > patience


def tidy() -> None:
    pictures.expire()
    sizes.remember()
    SessionStore.clear_expired()
    for game_type in GAME_TYPES.values():
        if game_type.tidy:
            game_type.tidy()
