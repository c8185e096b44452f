"""Quiz files of every kind, to and from our own structures. Nothing here needs the database."""

from collections.abc import Callable

from django.utils.translation import gettext_noop
from msgspec import Struct

from quiz.rules.document import Quiz
from rooms.files.spreadsheet import XLSX

from . import gamenight, kahoot_writer
from .detect import read
from .doubts import Answers, Doubt
from .moodle import gift_writer
from .reading import Imported
from .report import Note, UnusableFile, merged, printable
from .sheets import writer as sheet_writer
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
    extension: str
    content_type: str
    title: str
    purpose: str
    lossless: bool = False


# By the name that the API and the command take.
WRITERS = {
    "json": Writer(
        gamenight.write,
        "json",
        "application/json",
        gettext_noop("Game Night file"),
        gettext_noop("Everything, with pictures and clips. For backups and other Game Nights."),
        lossless=True,
    ),
    "sheet": Writer(
        sheet_writer.write,
        "xlsx",
        XLSX,
        gettext_noop("Spreadsheet"),
        gettext_noop("Every type of question, in the template's columns. Edit it, and import it."),
    ),
    "xlsx": Writer(
        kahoot_writer.write,
        "xlsx",
        XLSX,
        gettext_noop("Kahoot spreadsheet"),
        gettext_noop("Choice and true or false questions. For Kahoot."),
    ),
    "gift": Writer(
        gift_writer.write,
        "gift",
        "text/plain; charset=utf-8",
        gettext_noop("GIFT"),
        gettext_noop("Most question types, as text. For Moodle."),
    ),
}
