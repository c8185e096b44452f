"""Backups of the embedded set-up: a zip of the database, the media and the secret key."""

import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from rooms.machine import database
from rooms.machine.network import listeners

DATABASE, KEY, MEDIA = "gamenight.sqlite3", "secret-key", "media"

Progress = Callable[[str], None]


def write(file: Path, progress: Progress) -> None:
    _require_embedded()
    if not (settings.DATA_DIR / DATABASE).exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR} to back up.")
    if file.exists():
        raise CommandError(f"{file} exists already. Choose another name.")
    try:
        # Beside the target, so that a backup appears whole or not at all.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder) / "backup.zip"
            _fill(draft, progress)
            draft.chmod(0o600)
            draft.rename(file)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write {file}: {error}") from error


def _fill(draft: Path, progress: Progress) -> None:
    progress("Copying the database")
    copy = draft.with_name(DATABASE)
    database.copy_embedded(copy)
    with ZipFile(draft, "w", strict_timestamps=False) as archive:
        archive.write(copy, DATABASE, ZIP_DEFLATED, compresslevel=1)
        if (settings.DATA_DIR / KEY).exists():
            archive.write(settings.DATA_DIR / KEY, KEY)
        # After the database, so that every file that it names is there.
        media = [path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]
        progress(f"Copying {len(media)} media files")
        for path in media:
            archive.write(path, MEDIA / path.relative_to(settings.MEDIA_ROOT))


def restore(file: Path, progress: Progress) -> Path:
    """Returns the folder to which the present data was moved."""
    _require_embedded()
    if running := listeners():
        raise CommandError(f"Stop the server on port {running[0].port} first.")
    data: Path = settings.DATA_DIR
    with tempfile.TemporaryDirectory(dir=data) as name:
        unpacked = Path(name)
        progress("Checking the backup")
        _unpack(file, unpacked)
        connection.close()
        stamp = f"before-restore-{timezone.now():%Y%m%d-%H%M%S}-"
        aside = Path(tempfile.mkdtemp(prefix=stamp, dir=data))
        places = {
            part: data / part for part in (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", KEY)
        }
        for part, place in {**places, MEDIA: Path(settings.MEDIA_ROOT)}.items():
            if place.exists():
                shutil.move(place, aside / part)
            if (unpacked / part).exists():
                shutil.move(unpacked / part, place)
    return aside


def _unpack(file: Path, folder: Path) -> None:
    try:
        with ZipFile(file) as archive:
            if DATABASE not in archive.namelist():
                raise BadZipFile("it holds no database")
            archive.extractall(folder)
        with closing(sqlite3.connect(folder / DATABASE)) as copy, copy:
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
            copy.execute("DELETE FROM rooms_worker")
    except (OSError, BadZipFile, zlib.error, sqlite3.Error) as error:
        raise CommandError(f"{file} is not a usable backup: {error}") from error
    if (folder / KEY).exists():
        (folder / KEY).chmod(0o600)


def _require_embedded() -> None:
    if not settings.EMBEDDED_DATABASE:
        raise CommandError("With DATABASE_URL, use the database's own tools, such as pg_dump.")
