"""The threads in which rooms reach the database.

They are not Channels' one shared thread, where a slow page would hold up every room.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import (
    DatabaseError,
    DataError,
    IntegrityError,
    InterfaceError,
    ProgrammingError,
    connection,
)

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Unavailable(Exception):
    """The database is locked, full or away. The same work may succeed later."""


class Threads:
    def __init__(self, name: str, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, name)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.wrap_future(self._pool.submit(_guarded, lambda: work(*args)))


def _guarded(work: Callable[[], T]) -> T:
    try:
        return work()
    except (DataError, IntegrityError, ProgrammingError):
        raise
    except (DatabaseError, InterfaceError) as error:
        connection.close()
        raise Unavailable(str(error)) from error
