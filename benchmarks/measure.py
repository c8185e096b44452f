"""Starting what is measured, and reading its cost."""

import asyncio
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks.server import ROOT, Server, free_port
from benchmarks.services import Postgres, Redis, require, wait_for_port

Figures = dict[str, float]
CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


class Meter:
    def __init__(self, processes: Sequence[psutil.Process]) -> None:
        self.processes = processes

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def rss_mb(self) -> float:
        return sum(process.memory_info().rss for process in self.processes) / 2**20


@contextmanager
def on_one_core() -> Iterator[None]:
    """What starts in here keeps to the first core, and this driver then keeps to the others."""
    if len(CORES) > 1:
        os.sched_setaffinity(0, CORES[:1])
    yield
    if len(CORES) > 1:
        os.sched_setaffinity(0, CORES[1:])


def use_every_core() -> None:
    if CORES:
        os.sched_setaffinity(0, CORES)


@contextmanager
def ours(program: str, workers: int = 1, *, pinned: bool = True) -> Iterator[Server]:
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = Server(data, ["--server", program, "--workers", str(workers)])
        if workers > 1:
            server.environment["DATABASE_URL"] = stack.enter_context(Postgres()).url()
            server.environment["REDIS_URL"] = stack.enter_context(Redis()).url
            server.manage("migrate").check_returncode()
        with on_one_core() if pinned and workers == 1 else nullcontext():
            stack.enter_context(server)
        yield server


@contextmanager
def baseline(script: str, *arguments: str) -> Iterator[tuple[int, Meter]]:
    if not (ROOT / "node_modules/socket.io").exists():
        raise SystemExit("The baseline needs Socket.IO: run `npm ci`, or add --no-baseline.")
    port = free_port()
    with on_one_core():
        command = [require("node"), str(ROOT / "benchmarks/baselines" / script), str(port)]
        process = subprocess.Popen([*command, *arguments])
    try:
        wait_for_port(port, process)
        yield port, Meter([psutil.Process(process.pid)])
    finally:
        process.kill()
        process.wait()


async def until(condition: Callable[[], bool], seconds: float) -> None:
    """Gives up quietly: whatever is still missing then is counted as lost."""
    deadline = perf_counter() + seconds
    while not condition() and perf_counter() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.01)


def p99(values: Sequence[float]) -> float:
    return sorted(values)[len(values) * 99 // 100] if values else float("inf")
