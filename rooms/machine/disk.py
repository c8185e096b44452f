"""The reserve of disk that only games under way may use."""

import errno
import shutil
import sqlite3
import sys
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from rooms import limits

# Some network and memory file systems give no size, and nothing as free. Only a write can tell.
UNKNOWN = sys.maxsize


class Full(Exception):
    def __str__(self) -> str:
        return _(
            "The server’s disk is almost full, and the rest is kept for games under way. "
            "Nothing was saved. Ask whoever runs the server to free some space."
        )


def spare(folder: Path) -> int:
    """The bytes beyond the reserve, on the disk where this folder is or would be."""
    usage = shutil.disk_usage(_nearest(folder))
    return usage.free - _reserve(folder) if usage.total else UNKNOWN


def require(folder: Path, size: int) -> None:
    if size > spare(folder):
        raise Full


def require_for_rows(size: int, *, under_way: bool = False) -> None:
    """What carries on a game that is `under_way`, as a night's next does, has half the reserve."""
    if settings.EMBEDDED_DATABASE:
        allowance = _reserve(settings.DATA_DIR) // 2 if under_way else 0
        # SQLite writes everything twice: to its log, and then to its file.
        require(settings.DATA_DIR, 2 * size - allowance)


def is_same(one: Path, other: Path) -> bool:
    return _nearest(one).stat().st_dev == _nearest(other).stat().st_dev


def is_full(error: BaseException | None) -> bool:
    """Whether that is what the error, or the one that it wraps, means."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if isinstance(error, sqlite3.OperationalError):
        return error.sqlite_errorcode in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
    return error is not None and is_full(error.__cause__)


def explain(error: Exception) -> str:
    """SQLite calls some full disks an I/O error."""
    return "a disk is full" if is_full(error) else str(error)


def _reserve(folder: Path) -> int:
    total = shutil.disk_usage(_nearest(folder)).total
    return min(limits.DISK_RESERVE_BYTES, int(total * limits.DISK_RESERVE_SHARE))


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())
