"""Readers for the settings' environment variables, and the care of their private files."""

import os
import secrets
import stat
import sys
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


def command_line(project: Path) -> str:
    """What starts a command: of a package if there is no clone, and else in the clone's folder."""
    if not (project / "manage.py").exists():
        return "gamenight"
    own = Path(sys.prefix).resolve() == (project / ".venv").resolve()
    return f"{Path('.venv', *Path(sys.executable).parts[-2:]) if own else 'python'} manage.py"


def stored_secret(path: Path) -> str:
    """The secret kept at `path`, made on first use. Processes that start together agree on it."""
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(0o600)
            draft.write_text(secrets.token_urlsafe(48))
            with suppress(FileExistsError):
                os.link(draft, path)
    return path.read_text().strip()


def keep_private(paths: Iterable[Path]) -> None:
    """Close these to other users of the machine, and with them every file that we go on to make."""
    os.umask(OTHERS)
    for path in paths:
        # It may not exist yet, or be on a disk that is read-only or has no permissions.
        with suppress(OSError):
            if (mode := path.stat().st_mode) & OTHERS:
                path.chmod(mode & ~OTHERS)
