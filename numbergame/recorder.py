"""Writes rows on a thread of its own, so that no round waits for the database."""

import copy
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import Error, connection, transaction

from numbergame.models import Game, Player, Round, Row, Submission

# Soon enough for the web page; rows that come together share a transaction.
_INTERVAL_SECONDS = 0.2
_TABLES: list[type[Row]] = [Game, Player, Round, Submission]


class Recorder:
    """Only a row's latest version waits, so the backlog is never larger than the games in it."""

    def __init__(self, log: Callable[[str], None]) -> None:
        self._log = log
        self._lock = threading.Lock()
        self._waiting: dict[UUID, Row | None] = {}
        self._stopping = threading.Event()

    def save(self, row: Row) -> None:
        with self._lock:
            self._waiting[row.pk] = copy.copy(row)

    def delete(self, player: Player) -> None:
        with self._lock:
            self._waiting[player.pk] = None

    def write(self) -> None:
        """Write what is waiting in one transaction. If that fails, it is all still waiting."""
        with self._lock:
            batch = dict(self._waiting)
        if not batch:
            return
        _store(batch)
        with self._lock:
            for key, row in batch.items():
                if self._waiting[key] is row:
                    del self._waiting[key]

    @contextmanager
    def running(self) -> Iterator[None]:
        """Write in the background, and on leaving wait until everything is written."""
        thread = threading.Thread(target=self._run, name="recorder", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join(timeout=2)
            if thread.is_alive():
                self._log("Waiting for the database to take the last rows. Ctrl-C abandons them.")
                thread.join()

    def _run(self) -> None:
        failing = False
        while not self._stopping.is_set() or self._waiting:
            time.sleep(_INTERVAL_SECONDS)
            try:
                self.write()
            except Error as error:
                connection.close()
                if not failing:
                    self._log(f"Cannot write to the database ({error}). Rows wait until it can.")
                failing = True
            else:
                if failing:
                    self._log("The database has caught up.")
                failing = False
        connection.close()


@transaction.atomic
def _store(batch: dict[UUID, Row | None]) -> None:
    for table in _TABLES:
        table._default_manager.bulk_create(
            [row for row in batch.values() if isinstance(row, table)],
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=[field.name for field in table._meta.fields if not field.primary_key],
        )
    for key in (key for key, row in batch.items() if row is None):
        Player.objects.filter(pk=key).delete()
