"""The data folder's lock. Every process shares it, and `restore` must have it alone.

The settings import this, so it cannot use them.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import portalocker

LOCK, DATABASE, KEY = "lock", "gamenight.sqlite3", "secret-key"
DATABASE_FILES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm")

if sys.platform == "win32":
    # By default an exclusive lock goes through the C runtime, which may not say why it failed.
    portalocker.portalocker.LOCKER = portalocker.portalocker.Win32Locker()

_held: dict[Path, BinaryIO] = {}


class InUse(Exception):
    pass


def try_lock(file: BinaryIO, *, alone: bool) -> bool:
    """The system lets go of a lock when its file is closed or its process ends, however it ends."""
    kind = portalocker.LockFlags.EXCLUSIVE if alone else portalocker.LockFlags.SHARED
    try:
        portalocker.lock(file, kind | portalocker.LockFlags.NON_BLOCKING)
    except portalocker.AlreadyLocked:
        return False
    return True


@contextmanager
def opening(folder: Path) -> Iterator[None]:
    """Use the folder until this process ends. If that or the block cannot, exit with the reason."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _hold(folder, alone=False):
            raise SystemExit(f"A backup is being restored to {folder}. Try again when it is done.")
        for path in (folder, *(folder / name for name in DATABASE_FILES)):
            if not os.access(path, os.W_OK) and path.exists():
                raise PermissionError(errno.EACCES, f"{path.name} is read-only")
        yield
    except (OSError, portalocker.LockException) as error:
        raise SystemExit(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Make it writable, or name another in GAMENIGHT_DATA_DIR."
        ) from None


@contextmanager
def alone(folder: Path) -> Iterator[None]:
    """Keep every other process out of the folder. Raises InUse if one is in it."""
    try:
        if not _hold(folder, alone=True):
            raise InUse
        yield
    finally:
        _hold(folder, alone=False)


@contextmanager
def starting(folder: Path) -> Iterator[None]:
    """One server starts at a time, so that a second double-click finds the first one's."""
    with (folder / "starting.lock").open("a+b") as file:
        while not try_lock(file, alone=True):
            time.sleep(0.1)
        yield


def _hold(folder: Path, *, alone: bool) -> bool:
    """In place of the lock that this process had. Closing lets go of any kind, on any system."""
    if old := _held.pop(folder, None):
        old.close()
    _held[folder] = (folder / LOCK).open("a+b")
    return try_lock(_held[folder], alone=alone)
