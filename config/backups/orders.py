"""A restore that was ordered on the site. The server stops, and its next start carries it out."""

import shutil
from pathlib import Path
from uuid import UUID, uuid4

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone, translation
from msgspec import Struct

from config.backups import restoring, shelf
from config.backups.making import Progress


class Order(Struct):
    # Nobody is logged in after a restore, so this is what shows its page the outcome.
    ticket: UUID
    file: str
    language: str | None
    zone: str
    started: bool = False
    done: bool = False
    error: str = ""
    # The backup of what was replaced.
    undo: str = ""

    def save(self) -> None:
        draft = _path().with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(self))
        draft.replace(_path())


def place(backup: shelf.Backup) -> Order:
    zone = timezone.get_current_timezone_name()
    order = Order(uuid4(), backup.path.name, translation.get_language(), zone)
    order.save()
    return order


def latest() -> Order | None:
    return msgspec.json.decode(_path().read_bytes(), type=Order) if _path().exists() else None


def carry_out(progress: Progress) -> bool:
    """True if the data has been replaced, and with it the key that this process started with."""
    order = latest()
    if order is None or order.started:
        return False
    # One that is cut short must not be taken up again on some later day.
    order.started = True
    order.save()
    with translation.override(order.language), timezone.override(order.zone):
        try:
            order.undo = shelf.make("before-restore").name
            for replaced in restoring.restore(shelf.folder() / order.file, progress):
                shutil.rmtree(replaced, ignore_errors=True)
            order.done = True
        except CommandError as error:
            order.error = str(error)
    order.save()
    progress(order.error or f"Restored {order.file}")
    return order.done


def _path() -> Path:
    return Path(settings.DATA_DIR) / "restore-order.json"
