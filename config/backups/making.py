"""Making a backup of the embedded set-up: a zip of the database, the media and the secret key."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from rooms.machine import database, disk
from rooms.machine.data_folder import DATABASE, KEY

MEDIA = "media"
# Begins the names of the folders that hold what a restore has replaced.
REPLACED = "before-restore-"

Progress = Callable[[str], None]


def write(file: Path, progress: Progress) -> None:
    require_embedded()
    if not (settings.DATA_DIR / DATABASE).exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR} to back up.")
    if file.exists():
        raise CommandError(f"{file} exists already. Choose another name.")
    try:
        _spare_the_reserve(file)
        # Beside the target, so that a backup appears whole or not at all.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder) / "backup.zip"
            _fill(draft, progress)
            # A restore from the site deletes the old data as soon as it has this.
            with draft.open("r+b") as written:
                os.fsync(written)
            draft.chmod(0o600)
            draft.rename(file)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        message = _("Cannot write %(file)s: %(cause)s")
        raise CommandError(message % {"file": file, "cause": disk.explain(error)}) from error


def media_entries() -> list[Path]:
    """What is in the media folder, apart from drafts and what a disk or a restore keeps there."""
    entries = sorted(Path(settings.MEDIA_ROOT).glob("*"))
    return [path for path in entries if not path.name.startswith((".", REPLACED, "lost+found"))]


def require_embedded() -> None:
    if not settings.EMBEDDED_DATABASE:
        raise CommandError("With DATABASE_URL, use the database's own tools, such as pg_dump.")


def _media_files() -> list[Path]:
    found = (path for entry in media_entries() for path in (entry, *entry.rglob("*")))
    return [path for path in found if path.is_file()]


def _spare_the_reserve(file: Path) -> None:
    if disk.is_same(file.parent, settings.DATA_DIR):
        # For a while the database is there both as a copy and in the zip.
        size = 2 * database.embedded_size() + sum(path.stat().st_size for path in _media_files())
        if size > disk.spare(file.parent):
            message = _(
                "The disk is too full for a backup of up to %(size)s beside the space that is "
                "kept for games under way. Free some space, or back up to another disk."
            )
            raise CommandError(message % {"size": filesizeformat(size)})


def _fill(draft: Path, progress: Progress) -> None:
    progress("Copying the database")
    copy = draft.with_name(DATABASE)
    database.copy_embedded(copy)
    with ZipFile(draft, "w", strict_timestamps=False) as archive:
        archive.write(copy, DATABASE, ZIP_DEFLATED, compresslevel=1)
        if (settings.DATA_DIR / KEY).exists():
            archive.write(settings.DATA_DIR / KEY, KEY)
        # After the database, so that every file that it names is there.
        media = _media_files()
        progress(f"Copying {len(media)} media files")
        for path in media:
            # A running server deletes files that nothing uses.
            with suppress(FileNotFoundError):
                archive.write(path, MEDIA / path.relative_to(settings.MEDIA_ROOT))
