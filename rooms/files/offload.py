"""Heavy Python work, done in another process so that it cannot hold up the rooms' event loop."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from threading import Thread
from typing import ParamSpec, TypeVar

import django
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2


def offload(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a module-level function that needs no database, and wait for it in this thread.

    Arguments, result and exceptions are pickled. The first call takes about a second longer.
    """
    try:
        return _pool().submit(_run, translation.get_language(), work, args, kwargs).result()
    except BrokenProcessPool:
        _pool.cache_clear()
        raise


def shut_down() -> None:
    """A worker process waits for its children as it exits, so they must be told to end."""
    if _pool.cache_info().currsize:
        _pool().shutdown(cancel_futures=True)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _begin)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    django.setup()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _run(
    language: str | None,
    work: Callable[..., T],
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> T:
    with translation.override(language):
        return work(*args, **kwargs)
