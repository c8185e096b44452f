"""Keeping the machine from sleeping in the middle of a game."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

logger = logging.getLogger(__name__)

# No system sleeps after less than a minute.
CHECK_SECONDS = 5


@contextmanager
def whenever(needed: Callable[[], bool]) -> Iterator[None]:
    """In a thread of its own, so that a system that is slow or refuses costs a game nothing."""
    done = Event()
    Thread(target=_watch, args=(needed, done), name="awake", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _watch(needed: Callable[[], bool], done: Event) -> None:
    while not done.wait(CHECK_SECONDS):
        try:
            if needed():
                _hold(needed, done)
        except Exception:
            logger.warning("Cannot keep this machine awake", exc_info=True)
            return


def _hold(needed: Callable[[], bool], done: Event) -> None:
    from wakepy import keep

    # The screen too: it may be the projector, and many laptops sleep as soon as it is off.
    # A server with no desktop has nothing to ask, and does not sleep.
    with keep.presenting(on_fail="pass"):
        while not done.wait(CHECK_SECONDS) and needed():
            pass
