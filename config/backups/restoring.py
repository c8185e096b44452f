"""Putting a backup in place: all of it, or nothing.

Each part is unpacked on the disk where it belongs, and then renamed into place. The media folder
itself never moves, since it may be a mount point.
"""

import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from config.backups.making import MEDIA, REPLACED, Progress, media_entries, require_embedded
from rooms.machine import data_folder, disk
from rooms.machine.data_folder import DATABASE, DATABASE_FILES, KEY

UNPACKED = ".restoring"


def restore(file: Path, progress: Progress) -> list[Path]:
    """Returns the folders to which the present data was moved."""
    require_embedded()
    data, media = Path(settings.DATA_DIR), Path(settings.MEDIA_ROOT)
    try:
        with (
            data_folder.alone(data),
            _workspace(data / UNPACKED) as new_data,
            _workspace(media / UNPACKED) as new_media,
        ):
            progress("Checking the backup")
            _unpack(file, new_data, new_media)
            connection.close()
            return _swap(data, new_data, media, new_media / MEDIA)
    except data_folder.InUse:
        raise CommandError(
            f"Stop the server first, and every other command that is using {data}."
        ) from None
    except (OSError, BadZipFile, EOFError, NotImplementedError, zlib.error, sqlite3.Error) as error:
        raise CommandError(f"{_cause(file, error)}. Nothing was changed.") from error


def _cause(file: Path, error: Exception) -> str:
    if disk.is_full(error):
        return f"The disk is full: {file} must fit, unpacked, beside the present data"
    if isinstance(error, OSError):
        return f"Cannot use {error.filename or file}: {error.strerror}"
    return f"{file} is not a usable backup: {error}"


@contextmanager
def _workspace(folder: Path) -> Iterator[Path]:
    # A restore that was killed has left its own.
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _unpack(file: Path, new_data: Path, new_media: Path) -> None:
    with ZipFile(file) as archive:
        names = archive.namelist()
        if DATABASE not in names:
            raise BadZipFile("it holds no database")
        archive.extractall(new_data, {DATABASE, KEY} & set(names))
        archive.extractall(new_media, [name for name in names if name.startswith(f"{MEDIA}/")])
    with closing(sqlite3.connect(new_data / DATABASE)) as copy, copy:
        if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise BadZipFile(verdict)
        copy.execute("DELETE FROM rooms_worker")
    for path in new_data.iterdir():
        path.chmod(0o600)


def _swap(data: Path, new_data: Path, media: Path, new_media: Path) -> list[Path]:
    with ExitStack() as undo:

        def move(paths: list[Path], folder: Path) -> None:
            for path in paths:
                undo.callback(path.rename(folder / path.name).rename, path)

        stamp = f"{REPLACED}{timezone.now():%Y%m%d-%H%M%S}-"
        old_data = Path(tempfile.mkdtemp(prefix=stamp, dir=data))
        undo.callback(old_data.rmdir)
        old_media = media / old_data.name
        old_media.mkdir(mode=0o700)
        undo.callback(old_media.rmdir)

        move([data / name for name in (*DATABASE_FILES, KEY) if (data / name).exists()], old_data)
        move(media_entries(), old_media)
        move(list(new_media.glob("*")), media)
        move(list(new_data.iterdir()), data)
        undo.pop_all()
    # Media that has a disk of its own stays on it: the data folder's may be too small.
    with suppress(OSError):
        old_media.rename(old_data / MEDIA)
    return [folder for folder in (old_data, old_media) if folder.exists()]
