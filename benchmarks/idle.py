"""What a server costs before anyone has joined."""

from time import perf_counter, sleep

from benchmarks import measure
from benchmarks.measure import Figures, Meter

SETTLE_SECONDS = 2


def ours(program: str) -> Figures:
    """Times run until the first answer. The first start also makes the database."""
    began = perf_counter()
    with measure.ours(program) as server:
        first_start_seconds = perf_counter() - began
        server.stop()
        with measure.on_one_core():
            began = perf_counter()
            server.start()
        return {
            **_settled(began, Meter(server.processes())),
            "first_start_seconds": first_start_seconds,
        }


def baseline() -> Figures:
    began = perf_counter()
    with measure.baseline("quiz.js") as (_port, meter):
        return _settled(began, meter)


def _settled(began: float, meter: Meter) -> Figures:
    start_seconds = perf_counter() - began
    sleep(SETTLE_SECONDS)
    return {"start_seconds": start_seconds, "rss_mb": meter.rss_mb()}
