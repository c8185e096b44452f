"""Readers for the settings' environment variables, and the care of their private files."""

import os
import secrets
import stat
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

FLAGS = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}
OTHERS = stat.S_IRWXG | stat.S_IRWXO


def flag(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "").lower()
    if value and value not in FLAGS:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(FLAGS)}, not {value!r}.")
    return FLAGS.get(value, default)


def listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def stored_secret(path: Path) -> str:
    """The secret kept at `path`, made on first use. Processes that start together agree on it."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def keep_private(paths: Iterable[Path]) -> None:
    """Close these to other users of the machine, and with them every file that we go on to make."""
    os.umask(OTHERS)
    for path in paths:
        # It may not exist yet, or be on a disk that is read-only or has no permissions.
        with suppress(OSError):
            if (mode := path.stat().st_mode) & OTHERS:
                path.chmod(mode & ~OTHERS)
