"""A server that stops, as it does for Ctrl-C, and starts again in a new process."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Timer
from typing import NoReturn

# Time for the page that asked to be sent, and to fetch its script.
DELAY_SECONDS = 1.0

_stop: Callable[[], None] | None = None
_wanted = Event()


@contextmanager
def possible(stop: Callable[[], None], port: int) -> Iterator[None]:
    """While the block serves, `soon` works. Once it has ended for that reason, start again."""
    global _stop
    _stop = stop
    yield
    if _wanted.is_set():
        now(port)


def is_possible() -> bool:
    return _stop is not None


def soon() -> None:
    if _stop and not _wanted.is_set():
        _wanted.set()
        Timer(DELAY_SECONDS, _stop).start()


def now(port: int | None) -> NoReturn:
    """Run the same command again, on the port that open pages know."""
    command = [sys.executable, *sys.orig_argv[1:], *(["--port", str(port)] if port else [])]
    sys.stdout.flush()
    if sys.platform == "win32":
        # Windows has no exec. The new process keeps the console window open.
        subprocess.Popen(command)
        os._exit(0)
    os.execv(sys.executable, command)
