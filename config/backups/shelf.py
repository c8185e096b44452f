"""The backups that the site keeps in the data folder: made here, or uploaded."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.text import slugify

from config.backups import making
from rooms.machine import disk

FOLDER = "backups"
NAME_LENGTH = 80
# An upload that has had no piece for this long was given up.
UPLOAD_SECONDS = 60 * 60


@dataclass(frozen=True)
class Backup:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    @property
    def added(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime, UTC)


class PieceMissing(Exception):
    pass


def folder() -> Path:
    path = Path(settings.DATA_DIR) / FOLDER
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def backups() -> list[Backup]:
    """The newest first."""
    found = (Backup(path) for path in folder().glob("*.zip") if slugify(path.stem) == path.stem)
    return sorted(found, key=lambda backup: backup.added, reverse=True)


def find(name: str) -> Backup | None:
    return next((backup for backup in backups() if backup.name == name), None)


def make(purpose: str = "gamenight") -> Backup:
    path = _free_path(f"{purpose}-{timezone.localtime():%Y-%m-%d-%H%M}")
    making.write(path, lambda _step: None)
    return Backup(path)


def receive(upload: str, piece: bytes, offset: int, size: int) -> Path | None:
    """Add one piece of a file of `size` bytes, and return the file once it is whole.

    A backup can be larger than any request may be. A piece that comes twice does no harm.
    """
    _forget_old_uploads()
    draft = folder() / f".{upload}.upload"
    draft.touch()
    if offset > draft.stat().st_size:
        raise PieceMissing
    disk.require(folder(), size - offset)
    with draft.open("r+b") as file:
        file.seek(offset)
        file.write(piece)
    return draft if offset + len(piece) >= size else None


def add(file: Path, name: str) -> Backup:
    wanted = slugify(Path(name).stem)[:NAME_LENGTH].strip("-_")
    return Backup(file.rename(_free_path(f"uploaded-{wanted}".strip("-"))))


def _free_path(name: str) -> Path:
    paths = (folder() / f"{name}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(path for path in paths if not path.exists())


def _forget_old_uploads() -> None:
    for draft in folder().glob(".*.upload"):
        with suppress(FileNotFoundError):
            if draft.stat().st_mtime < time.time() - UPLOAD_SECONDS:
                draft.unlink()
