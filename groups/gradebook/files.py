"""The gradebook as CSV and xlsx. A cell is a number, or empty where a member was absent."""

from collections.abc import Callable
from functools import cache

from django.utils.translation import gettext as _

from groups.gradebook.book import Blank, Book, Cell, Column
from groups.scales import Linear, Scale
from rooms.files import spreadsheet
from rooms.files.offload import offload
from rooms.files.spreadsheet import Dialect

# Below this a workbook takes a few milliseconds, which is less than handing it to another process.
FEW_CELLS = 2000
PERCENTAGES = Linear(0, 100)

Table = list[list[spreadsheet.Cell]]


def as_csv(book: Book, scale: Scale | None, dialect: Dialect) -> bytes:
    return spreadsheet.to_csv(_table(book, scale or PERCENTAGES, spreadsheet.as_name), dialect)


def as_xlsx(book: Book, scale: Scale | None) -> bytes:
    sheets = {_("Grades"): _table(book, scale)} if scale else {}
    sheets[_("Percent right")] = _table(book, PERCENTAGES)
    if len(book.rows) * len(book.columns) < FEW_CELLS:
        return spreadsheet.to_xlsx(sheets, grid=True)
    return offload(spreadsheet.to_xlsx, sheets, grid=True)


def _table(book: Book, scale: Scale, as_text: Callable[[str], str] = str) -> Table:
    @cache
    def written(cell: Cell | None) -> spreadsheet.Cell:
        if not isinstance(cell, float):
            return _("open") if cell is Blank.OPEN else None
        grade = scale.grade(cell)
        if isinstance(grade, str):
            return as_text(grade)
        return int(grade) if grade == int(grade) else grade

    header: list[spreadsheet.Cell] = [_("Name"), *map(_heading, book.columns), _("Average")]
    return [
        header,
        *([as_text(r.member.name), *map(written, r.cells), written(r.average)] for r in book.rows),
    ]


def _heading(column: Column) -> str:
    """The code tells two playings on one day apart."""
    notes = [column.day.isoformat(), column.code]
    if column.open:
        notes.append(_("open"))
    if not column.counts:
        notes.append(_("not counted"))
    return f"{column.title} ({' · '.join(notes)})"
