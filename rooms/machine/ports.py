"""Which ports to try when the user has named none."""

import errno
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

# Windows reserves ranges of ports for its virtual machines, and denies access to those.
TAKEN = (errno.EADDRINUSE, errno.EACCES)
NEIGHBOURS = 20
# A start within this time of the last one may be in the middle of the same school day or party.
RECENT_SECONDS = 12 * 60 * 60


def candidates(chosen: int | None, usual: int) -> list[int]:
    """Neighbours come first, so that a restart is likely to be where the phones are looking."""
    return [*range(usual, usual + NEIGHBOURS), 0] if chosen is None else [chosen]


def remember(port: int) -> None:
    _note().write_text(str(port))


def recent() -> list[int]:
    """The port where phones may still be looking for the site, if there is one."""
    with suppress(FileNotFoundError, ValueError):
        if time.time() - _note().stat().st_mtime < RECENT_SECONDS:
            return [int(_note().read_text())]
    return []


def _note() -> Path:
    return Path(settings.DATA_DIR) / "last-port"
