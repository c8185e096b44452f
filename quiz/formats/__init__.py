"""Quiz files of every kind, to and from our own structures. Nothing here needs the database."""

from collections.abc import Callable

from django.utils.translation import gettext_noop
from msgspec import Struct

from quiz.rules.document import Quiz
from rooms.files.spreadsheet import XLSX

from . import gamenight, gift_writer, kahoot_writer
from .detect import read
from .doubts import Answers, Doubt
from .reading import Imported
from .report import Note, UnusableFile, merged, printable
from .writing import Exported

__all__ = [
    "WRITERS",
    "Answers",
    "Doubt",
    "Exported",
    "Imported",
    "Note",
    "UnusableFile",
    "merged",
    "printable",
    "read",
]


class Writer(Struct, frozen=True):
    write: Callable[[Quiz], Exported]
    content_type: str
    title: str
    purpose: str
    lossless: bool = False


# By file extension.
WRITERS = {
    "json": Writer(
        gamenight.write,
        "application/json",
        gettext_noop("Game Night file"),
        gettext_noop("Everything, with pictures and clips. For backups and other Game Nights."),
        lossless=True,
    ),
    "xlsx": Writer(
        kahoot_writer.write,
        XLSX,
        gettext_noop("Kahoot spreadsheet"),
        gettext_noop("Choice and true or false questions. For Excel and Kahoot."),
    ),
    "gift": Writer(
        gift_writer.write,
        "text/plain; charset=utf-8",
        gettext_noop("GIFT"),
        gettext_noop("Most question types, as text. For Moodle."),
    ),
}
