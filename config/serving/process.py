"""One serving process, and the supervisor of several."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import time
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread

import django
from django.urls import get_resolver
from prometheus_client import multiprocess

from config.serving import console
from rooms.files import offload
from rooms.machine import awake


def serve(server: str, listener: socket.socket) -> None:
    module = import_module(f"config.serving.{server}")
    get_resolver().url_patterns  # noqa: B018  (Import every view now, not in a guest's request.)
    # The loop gives up the interpreter at each write. Next to a busy thread, it would by default
    # wait 5 ms to get it back, for each of a thousand sockets.
    sys.setswitchinterval(0.0002)
    # Spare later collections what start-up made.
    gc.collect()
    gc.freeze()
    # uvicorn raises the signal again once it has stopped, which must not end the process there.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with console.watched(stop), awake.whenever(module.worker.has_game_on):
        module.run(listener)
        offload.shut_down()


def stop() -> None:
    """Save every room and stop serving in this process, as Ctrl-C does. For any thread."""
    signal.raise_signal(signal.SIGTERM)


def supervise(server: str, listener: socket.socket, count: int) -> None:
    """Keep `count` workers running until SIGINT or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    with tempfile.TemporaryDirectory(prefix="gamenight-metrics-") as metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics
        with suppress(KeyboardInterrupt), console.watched(stop):
            while True:
                workers += [_spawn(server, listener) for _ in range(count - len(workers))]
                wait([worker.sentinel for worker in workers])
                time.sleep(0.5)
                for dead in [worker for worker in workers if not worker.is_alive()]:
                    multiprocess.mark_process_dead(dead.pid)  # type: ignore[no-untyped-call]
                    workers.remove(dead)
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _spawn(server: str, listener: socket.socket) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=(server, listener))
    worker.start()
    return worker


def _work(server: str, listener: socket.socket) -> None:
    django.setup()
    Thread(target=_stop_with_parent, daemon=True).start()
    serve(server, listener)


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        stop()
