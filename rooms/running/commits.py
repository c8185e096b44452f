"""The rooms of a worker write in step with each other, so that one commit serves many."""

import asyncio
import contextvars
from collections.abc import Callable

from rooms.core.journal import Need
from rooms.running import store
from rooms.running.store import Write, Written
from rooms.running.threads import Threads

# Unacknowledged play, such as Tetris pieces, is written this often.
SAVE_EVERY_MS = 1000
# A commit costs about as much as fifty rows, so on a busy worker it waits for company.
BATCH_MS_PER_VIEWER = 0.2
LONGEST_BATCH_MS = 100
# Pages that write wait for the whole of a transaction.
MOST_TOGETHER = 50


class Beat:
    """Calls back all who have asked, in the same instant, and at most every `ms`."""

    def __init__(self, ms: float) -> None:
        self.ms = ms
        self._last = -float("inf")
        self._asked: dict[Callable[[], None], None] = {}

    def ask(self, callback: Callable[[], None]) -> None:
        if not self._asked:
            loop = asyncio.get_running_loop()
            when = max(loop.time(), self._last + self.ms / 1000)
            loop.call_at(when, self._call, when)
        self._asked[callback] = None

    def _call(self, when: float) -> None:
        asked, self._asked, self._last = self._asked, {}, when
        for callback in asked:
            callback()


class Commits:
    def __init__(self, writer: Threads) -> None:
        self.writer = writer
        self.beats = {
            Need.EVENTUALLY: Beat(SAVE_EVERY_MS),
            Need.BATCHED: Beat(0),
            Need.AT_ONCE: Beat(0),
        }
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._working: asyncio.Task[None] | None = None

    def suit(self, viewers: int) -> None:
        self.beats[Need.BATCHED].ms = min(BATCH_MS_PER_VIEWER * viewers, LONGEST_BATCH_MS)

    async def write(self, write: Write) -> Written:
        """If a shared transaction fails, each room tries alone, and so gets only its own fault."""
        shared: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, shared))
        if self._working is None:
            self._working = asyncio.create_task(self._work(), context=contextvars.Context())
        return Written.SAVED if await shared else await self.writer.run(store.write, *write)

    async def _work(self) -> None:
        try:
            # A room that has stopped has cancelled its write.
            while waiting := [each for each in self._waiting if not each[1].cancelled()]:
                group, self._waiting = waiting[:MOST_TOGETHER], waiting[MOST_TOGETHER:]
                writes, futures = zip(*group, strict=True)
                try:
                    saved = await self.writer.run(store.write_together, writes)
                except Exception:
                    saved = False
                for future in futures:
                    if not future.cancelled():
                        future.set_result(saved)
        finally:
            self._working = None
