"""Getting the database ready before a server starts."""

import sqlite3
from contextlib import closing
from pathlib import Path
from pkgutil import iter_modules

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.installation import command
from rooms.machine import disk
from rooms.machine.data_folder import DATABASE_FILES


def is_current() -> bool:
    """False if the embedded database needs migrating. Any other must not, and is refused."""
    try:
        applied = MigrationRecorder(connection).applied_migrations()
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database: {disk.explain(error)}") from error
    if _migrations() <= applied.keys():
        return True
    if not settings.EMBEDDED_DATABASE:
        raise CommandError(
            "The database in DATABASE_URL is out of date. "
            f"Back it up and run `{command('migrate')}`."
        )
    return False


def _migrations() -> set[tuple[str, str]]:
    """By their files' names, since importing them all would cost every start time and memory."""
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in iter_modules([str(Path(app.path, "migrations"))])
        if not module.ispkg and not module.name.startswith(("_", "~"))
    }


def prepare() -> Path | None:
    """Migrate the embedded database. Returns the copy made first, if it needed an upgrade."""
    if is_current():
        return None
    copy = None
    if connection.introspection.table_names():
        copy = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        try:
            copy_embedded(copy)
        except sqlite3.Error as error:
            copy.unlink(missing_ok=True)
            cause = disk.explain(error)
            raise CommandError(f"Cannot copy the database before its upgrade: {cause}") from error
    call_command("migrate", interactive=False, verbosity=0)
    return copy


def embedded_size() -> int:
    paths = (settings.DATA_DIR / name for name in DATABASE_FILES)
    return sum(path.stat().st_size for path in paths if path.exists())


def copy_embedded(target: Path) -> None:
    """A consistent copy, also while a server is writing."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
