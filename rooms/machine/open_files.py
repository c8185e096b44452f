"""Each of a guest's connections is an open file, and a process may have only so many."""

import errno
import logging
import os
import sys
from contextlib import suppress
from functools import cache

from accounts.installation import command

logger = logging.getLogger(__name__)

# The most that macOS grants, tried when the hard limit is reported as infinite.
WANTED = (1 << 20, 1 << 16, 10_240)
# With fewer left than one page needs for its connection and its database, guests already fail.
FEWEST_FREE = 4
USED_UP = (errno.EMFILE, errno.ENFILE)


def raise_limit() -> int | None:
    """Returns how many this process may have."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED:
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft


def check() -> None:
    """daphne turns guests away without a word, so look for ourselves."""
    opened = []
    try:
        for _ in range(FEWEST_FREE):
            opened.append(os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        if error.errno not in USED_UP:
            raise
        _report_once()
    finally:
        for descriptor in opened:
            os.close(descriptor)


class InPlainWords(logging.Filter):
    """Puts our one line in place of a traceback for every connection that is turned away."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OSError) and error.errno in USED_UP:
            _report_once()
            return False
        return True


@cache
def _report_once() -> None:
    logger.error(
        "The server has run out of open files, so more guests cannot connect. Raise the limit "
        "(ulimit -n, or LimitNOFILE under systemd) and start it again. "
        "`%s` says how many guests fit.",
        command("doctor"),
    )
