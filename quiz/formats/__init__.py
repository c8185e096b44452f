"""Quiz files of every kind, to and from our own structures. Nothing here needs the database.

Readers and writers are imported when they are called, which a server does in another process.
"""

from importlib import import_module

from django.utils.translation import gettext_noop
from msgspec import Struct

from quiz.rules.document import Quiz
from rooms.files.spreadsheet import XLSX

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


def read(data: bytes, filename: str, title: str = "", answers: Answers | None = None) -> Imported:
    """The quiz in a file, with notes on what was skipped or changed. Raises `UnusableFile`."""
    from . import detect

    return detect.read(data, filename, title, answers)


class Writer(Struct, frozen=True):
    module: str
    extension: str
    content_type: str
    title: str
    purpose: str
    lossless: bool = False

    def write(self, quiz: Quiz) -> Exported:
        exported: Exported = import_module(self.module, __name__).write(quiz)
        return exported


# By the name that the API and the command take.
WRITERS = {
    "json": Writer(
        ".gamenight",
        "json",
        "application/json",
        gettext_noop("Game Night file"),
        gettext_noop("Everything, with pictures and clips. For backups and other Game Nights."),
        lossless=True,
    ),
    "sheet": Writer(
        ".sheets.writer",
        "xlsx",
        XLSX,
        gettext_noop("Spreadsheet"),
        gettext_noop("Every type of question, in the template's columns. Edit it, and import it."),
    ),
    "xlsx": Writer(
        ".kahoot_writer",
        "xlsx",
        XLSX,
        gettext_noop("Kahoot spreadsheet"),
        gettext_noop("Choice and true or false questions. For Kahoot."),
    ),
    "gift": Writer(
        ".moodle.gift_writer",
        "gift",
        "text/plain; charset=utf-8",
        gettext_noop("GIFT"),
        gettext_noop("Most question types, as text. For Moodle."),
    ),
}
