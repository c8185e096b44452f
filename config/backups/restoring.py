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
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from config.backups.making import MEDIA, REPLACED, Progress, media_entries, require_embedded
from quiz.models import Quiz
from rooms.machine import data_folder, disk
from rooms.machine.data_folder import DATABASE, DATABASE_FILES, KEY
from rooms.models import Game

UNPACKED = ".restoring"
# zipfile raises RuntimeError for a password, and for a method that it lacks.
FAULTS = (OSError, BadZipFile, EOFError, zlib.error, sqlite3.Error, RuntimeError)


class Contents(NamedTuple):
    admins: list[str]
    quizzes: int
    games: int
    accounts: int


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
        message = _("Stop the server first, and every other command that is using %(folder)s.")
        raise CommandError(message % {"folder": data}) from None
    except FAULTS as error:
        raise _refusal(str(file), error) from error


def look_into(file: Path, called: str) -> Contents:
    """Check a backup's database as `restore` would, while a server runs."""
    require_embedded()
    try:
        with _opened(file) as archive, tempfile.TemporaryDirectory(dir=file.parent) as folder:
            disk.require(file.parent, _members(archive, DATABASE)[0].file_size)
            with _checked(archive, Path(folder)) as copy:
                counts = (
                    copy.execute(f"SELECT count(*) FROM {model._meta.db_table}").fetchone()[0]
                    for model in (Quiz, Game, User)
                )
                admins = f"SELECT username FROM {User._meta.db_table} WHERE is_superuser"
                return Contents([name for (name,) in copy.execute(admins)], *counts)
    except disk.Full as full:
        raise CommandError(str(full)) from full
    except FAULTS as error:
        raise _refusal(called, error) from error


def _refusal(file: str, error: Exception) -> CommandError:
    cause = str(error)
    if disk.is_full(error):
        message = _("The disk is full: %(file)s must fit, unpacked, beside the present data.")
    elif isinstance(error, OSError):
        message = _("Cannot use %(file)s: %(cause)s.")
        file, cause = error.filename or file, str(error.strerror)
    else:
        message = _("%(file)s is not a usable backup: %(cause)s.")
    return CommandError(f"{message % {'file': file, 'cause': cause}} {_('Nothing was changed.')}")


@contextmanager
def _workspace(folder: Path) -> Iterator[Path]:
    # A restore that was killed has left its own.
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    """Safari unpacks what it downloads, and zipping that again puts it all inside a folder."""
    with ZipFile(file) as archive:
        databases = [name for name in archive.namelist() if name.split("/")[-1] == DATABASE]
        if not databases:
            raise BadZipFile(_("it holds no database"))
        folder = min(databases, key=len).removesuffix(DATABASE)
        for member in archive.infolist():
            member.filename = member.filename.removeprefix(folder)
        yield archive


def _members(archive: ZipFile, pattern: str) -> list[ZipInfo]:
    return [member for member in archive.infolist() if fnmatchcase(member.filename, pattern)]


@contextmanager
def _checked(archive: ZipFile, folder: Path) -> Iterator[sqlite3.Connection]:
    """The archive's database, unpacked in the folder."""
    unpacked = archive.extract(_members(archive, DATABASE)[0], folder)
    with closing(sqlite3.connect(unpacked)) as copy, copy:
        if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise BadZipFile(verdict)
        applied = set(copy.execute("SELECT app, name FROM django_migrations"))
        if applied - MigrationLoader(None).disk_migrations.keys():
            raise BadZipFile(_("it was made by a newer Game Night, so upgrade this one first"))
        yield copy


def _unpack(file: Path, new_data: Path, new_media: Path) -> None:
    with _opened(file) as archive:
        with _checked(archive, new_data) as copy:
            copy.execute("DELETE FROM rooms_worker")
        archive.extractall(new_data, _members(archive, KEY))
        archive.extractall(new_media, _members(archive, f"{MEDIA}/[!.]*"))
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
