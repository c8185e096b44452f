"""Runs one room on the event loop: its clock, its timers, its flushes and its writes."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from math import inf
from typing import Any, Protocol, TypeVarTuple

from django.utils.translation import gettext_lazy as _
from msgspec import Raw

from rooms import limits
from rooms.core import outbox
from rooms.core.engine import Engine
from rooms.core.errors import Refusal
from rooms.core.events import STORAGE, Storage
from rooms.core.journal import Batch, Need
from rooms.core.outbox import Mail
from rooms.core.protocol import Close, encode, encode_refusal
from rooms.core.seats import Viewer
from rooms.core.state import GameKey
from rooms.machine.clock import AwakeClock, wall_ms
from rooms.running import metrics
from rooms.running.commits import Commits
from rooms.running.store import Lease, Write, Written
from rooms.running.threads import Threads, Unavailable

logger = logging.getLogger(__name__)
Args = TypeVarTuple("Args")

RETRY_SECONDS = 0.5
# Handling this many holds up the frame that follows by about two milliseconds.
MOST_GATHERED = 100
# A room that people are in counts as in use, though they change nothing.
IN_USE_EVERY_MS = 60 * 60 * 1000
# A write that takes longer than this is trouble that the host should hear of.
SLOW_WRITE_SECONDS = 2
UNAVAILABLE = Refusal("storage", _("The server cannot save just now. Try again in a moment."))


class WorkerServices(Protocol):
    """What a runner needs from its worker."""

    clock: AwakeClock
    commits: Commits
    helpers: Threads
    crowd: int

    def post(self, code: str, mail: Mail) -> None: ...
    async def share(self, occasion: GameKey) -> None: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]: ...
    def stopped(self, runner: "Runner", *, failed: bool) -> None: ...


class Runner:
    def __init__(self, worker: WorkerServices, room: Engine, lease: Lease) -> None:
        self.worker, self.room, self.lease = worker, room, lease
        self.running = True
        self.empty_since = room.now
        self._loop = asyncio.get_running_loop()
        self._origin = worker.clock.now() - room.now
        self._lost = worker.clock.lost
        self._alarm: asyncio.Handle | None = None
        self._alarm_time = inf
        self._flushed = self._written = -inf
        self._writing: asyncio.Task[None] | None = None
        # Output that waits for the write under way.
        self._held: Mail | None = None
        # Events that wait to be handled together, each with the time of its arrival.
        self._gathered: list[tuple[float, str, int, str, bytes | Raw]] = []
        self._trouble = False
        self._stopped_at: float | None = None
        self._plan()

    def clock(self) -> float:
        now = self.worker.clock.now() - self._origin
        return now if self._stopped_at is None else self._stopped_at

    def step(self, action: Callable[[*Args], None], *args: *Args) -> None:
        if not self.running:
            return
        self.room.now = self.clock()
        if self.worker.clock.lost != self._lost:
            # The server was frozen or asleep. The room comes back as it does after a restart.
            logger.warning("Paused, since the server stood still", extra={"room": self.room.code})
            self.running = False
            self.worker.spawn(self._save_and_stop())
            return
        try:
            if self._gathered:
                self._handle_gathered()
            action(*args)
            self._plan()
        except Exception:
            self._fail()

    def handle(self, worker: str, socket: int, event: str, data: bytes | Raw) -> None:
        room = self.room
        if event in room.match.gathers and self._may_gather():
            self._gathered.append((self.clock(), worker, socket, event, data))
        elif self._trouble and event != "PING" and len(room.outbox) > limits.HELD_EVENTS:
            viewer = room.viewers.get((worker, socket)) or Viewer(worker, socket)
            refusal = encode_refusal(UNAVAILABLE, viewer.language, event)
            self.step(room.express.to, viewer, outbox.SEND, refusal)
        else:
            self.step(room.dispatcher.handle, worker, socket, event, data)

    def _may_gather(self) -> bool:
        """While a frame waits for the pace, which the answer would have to wait for too."""
        if self._gathered:
            return len(self._gathered) < MOST_GATHERED
        return self.running and self.room.now < self._flush_time() < inf

    def _handle_gathered(self) -> None:
        """Before any other step, so the room sees the same events at the same times."""
        room, now = self.room, self.room.now
        gathered, self._gathered = self._gathered, []
        for arrived, worker, socket, event, data in gathered:
            room.now = arrived
            room.dispatcher.handle(worker, socket, event, data)
        room.now = now

    def tick(self) -> None:
        """Once a second. While timers run, the clock is part of what must be saved."""
        room = self.room
        room.crowd = self.worker.crowd
        if room.viewers:
            self.empty_since = self.clock()
        visited = room.viewers and self.clock() - self._written > IN_USE_EVERY_MS
        if not room.over and (visited or (room.timers and room.started)):
            self.step(room.journal.want, Need.EVENTUALLY)
        self.step(room.ring_if_due, wall_ms())

    def try_storage(self) -> None:
        """Only a write finds trouble, and a host should hear of it before they next press."""
        if self.room.hosts.present and not self.room.over:
            self.step(self.room.journal.want, Need.EVENTUALLY)

    async def park(self) -> None:
        """Save everything and stop. The room comes back when someone next enters it."""
        if self._gathered:
            self.step(lambda: None)
        if self.running:
            self.running = False
            self.room.now = self.clock()
            await self._save_and_stop()

    async def _save_and_stop(self) -> None:
        try:
            if self._writing:
                await self._writing
            if self.room.journal.need or self.room.timers:
                batch, _journal = self.room.take_batch()
                if await self._save(batch) is not Written.SAVED:
                    return
            self.worker.post(self.room.code, self.room.outbox.take())
        finally:
            self.stop()

    def stop(self, *, failed: bool = False) -> None:
        """Stop without saving. Sockets are told to come back, and get a fresh snapshot."""
        self.running = False
        if self._alarm:
            self._alarm.cancel()
        if self._writing:
            self._writing.cancel()
        for viewer in self.room.viewers.values():
            self.room.express.to(viewer, outbox.CLOSE, int(Close.RETRY))
        self.worker.post(self.room.code, self.room.express.take())
        self.worker.stopped(self, failed=failed)

    def deleted(self) -> None:
        self.step(self.room.ending.say_deleted)
        self.stop()

    def _fail(self) -> None:
        logger.exception("Room failed", extra={"room": self.room.code})
        self.stop(failed=True)

    # Deciding when to wake

    def _plan(self) -> None:
        room = self.room
        if room.express.mail:
            self.worker.post(room.code, room.express.take())
        while room.errands:
            self.worker.spawn(self._run_errand(*room.errands.pop(0)))
        if self._trouble and self._holding and self._stopped_at is None:
            # Nobody hears the room until the write succeeds, so the game must not run on.
            self._stopped_at = self.clock()
        if room.journal.need and not self._writing:
            need = Need.AT_ONCE if room.hurried and self._holding else room.journal.need
            self.worker.commits.beats[need].ask(self._on_beat)
        timer = room.timers.next_time() if self._stopped_at is None else None
        when = min(self._flush_time(), inf if timer is None else timer)
        if when < self._alarm_time:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_time = when
            self._alarm = self._loop.call_later((when - room.now) / 1000, self.step, self._wake)

    @property
    def _holding(self) -> bool:
        return self._held is not None or self.room.journal.need >= Need.BATCHED

    def _flush_time(self) -> float:
        room = self.room
        if not room.outbox.mail or self._holding:
            return inf
        return room.now if room.hurried else max(room.now, self._flushed + room.match.pace)

    def _wake(self) -> None:
        self._alarm, self._alarm_time = None, inf
        self._run_timers()
        if self._flush_time() <= self.room.now:
            self.worker.post(self.room.code, self._take_mail())

    def _run_timers(self) -> None:
        while step := self.room.timers.pop_due(self.room.now):
            step()

    def _take_mail(self) -> Mail:
        self._flushed, self.room.hurried = self.room.now, False
        return self.room.outbox.take()

    # Writing

    def _on_beat(self) -> None:
        if self.room.journal.need and not self._writing:
            self.step(self._begin_write)

    def _begin_write(self) -> None:
        # What is due in the same instant goes with this write.
        self._run_timers()
        batch, journal = self.room.take_batch()
        self._written = self.room.now
        if journal.need >= Need.BATCHED:
            self._held = self._take_mail()
        self._writing = self.worker.spawn(self._write(batch, journal.then))

    async def _write(self, batch: Batch, then: list[Callable[[], None]]) -> None:
        try:
            written = await self._save(batch)
            if batch.shared and written is Written.SAVED:
                await self.worker.share(self.room.occasion)
        except Exception:
            self._fail()
            return
        self.room.guests.written()
        held, self._held, self._writing = self._held, None, None
        if written is Written.DELETED:
            self.deleted()
        elif written is Written.LOST:
            self.stop()
        else:
            self.worker.post(self.room.code, held or {})
            for step in then:
                self.step(step)
            self.step(lambda: None)

    async def _save(self, batch: Batch) -> Written:
        write = Write(self.lease, self.room.match.store, batch)
        slow = self._loop.call_later(SLOW_WRITE_SECONDS, self._report, True)
        logged = False
        with metrics.WRITE_SECONDS.time():
            try:
                while True:
                    try:
                        return await self.worker.commits.write(write)
                    except Unavailable as error:
                        if not logged:
                            logger.warning("Cannot save: %s", error, extra={"room": self.room.code})
                        logged = True
                        self._report(True)
                        await asyncio.sleep(RETRY_SECONDS)
            finally:
                slow.cancel()
                self._report(False)

    def _report(self, trouble: bool) -> None:
        if trouble or self._trouble:
            self._trouble = trouble
            told: Iterable[Viewer] = self.room.hosts.present
            if not trouble and self._stopped_at is not None:
                self._origin, self._stopped_at = self.worker.clock.now() - self._stopped_at, None
                # Every page's clock has run on, and its next ping may be far off.
                told = self.room.viewers.values()
            for viewer in told:
                self.room.express.to(viewer, outbox.SEND, encode(STORAGE, Storage(not trouble)))
            self.step(lambda: None)

    async def _run_errand(
        self, work: Callable[[], Any], then: Callable[[Any], None], viewer: Viewer | None
    ) -> None:
        try:
            result = await self.worker.helpers.run(work)
        except (Refusal, Unavailable) as error:
            if viewer:
                refusal = error if isinstance(error, Refusal) else UNAVAILABLE
                self.step(self.room.refuse, viewer, refusal)
        except Exception:
            self._fail()
        else:
            self.step(then, result)
