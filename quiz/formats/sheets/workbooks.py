"""Workbooks as tables of the text that their cells show."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

import openpyxl
from django.utils.translation import gettext as _
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import WorkSheetParser

from rooms.limits import MB

from .. import limits
from ..reading import tidy
from ..report import UnusableFile, refusal
from . import styles
from .cells import shown
from .formatting import of_runs
from .tables import Row, Table

Cells = Sequence[Any]


def from_workbook(data: bytes) -> tuple[list[Table], int]:
    """Each sheet, and how many pictures lie on them."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        pictures = [part for part in parts if part.filename.startswith("xl/media/")]
        _check_parts(parts)
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(data)), len(pictures)
    except UnusableFile:
        raise
    except Exception as error:
        # zipfile and openpyxl let damage surface as whatever exception it first trips over.
        raise refusal(_("The workbook is damaged (%(reason)s)."), reason=str(error)) from error


def _check_parts(parts: list[zipfile.ZipInfo]) -> None:
    if not any(part.filename.startswith("xl/") for part in parts):
        message = _(
            "This is a document or an archive, not an Excel workbook. "
            "Save a spreadsheet as .xlsx or .csv, and other text as .txt."
        )
        raise refusal(message)
    # Pictures are never unpacked, but they barely shrink: one that does is something else.
    unpacked = sum(
        part.file_size - (part.compress_size if part.filename.startswith("xl/media/") else 0)
        for part in parts
    )
    if unpacked > limits.MAX_UNPACKED_BYTES:
        message = _("The workbook unpacks to more than %(limit)d MB.")
        raise refusal(message, limit=limits.MAX_UNPACKED_BYTES // MB)


def _sheets(data: bytes) -> Iterator[Table]:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, keep_links=False, rich_text=True
    )
    budget = _Budget()
    looks: dict[int, frozenset[str]] = {}
    for sheet in book.worksheets:
        # openpyxl gives a formula or its saved value, never both. Values are read only on demand.
        calculated = _numbered(sheet, values=True)
        rows, above = [], 0
        for number, cells in _numbered(sheet, values=False):
            budget.spend(max(number - above, 1), len(cells))
            above = number
            if not (row := _row(number, cells, calculated, looks)).is_empty:
                rows.append(row)
        yield Table(sheet.title, rows, sheet.sheet_state != "visible")


def _numbered(sheet: Any, *, values: bool) -> Iterator[tuple[int, Cells]]:
    """As `iter_rows`, which drops the formatting within a cell that holds its own text."""
    book = sheet.parent
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=values,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        for number, cells in parser.parse():
            yield number, sheet._get_row(cells)


def _row(
    number: int,
    cells: Cells,
    calculated: Iterator[tuple[int, Cells]],
    known_looks: dict[int, frozenset[str]],
) -> Row:
    read, beyond = cells[: limits.MAX_COLUMNS], cells[limits.MAX_COLUMNS :]
    if formulas := [column for column, cell in enumerate(read) if cell.data_type == "f"]:
        read = next(values for at, values in calculated if at == number)[: len(read)]
    row = Row.of(number, [""] * len(read), (cell.value for cell in beyond))
    for at, cell in enumerate(read):
        if cell.value is None:
            # A result that is empty text has no value either, but is saved with the type of text.
            if at in formulas and cell.data_type == "n":
                row.uncalculated.append(at)
            continue
        if cell._style_id not in known_looks:
            known_looks[cell._style_id] = styles.of_cell(cell)
        _fill(row, at, cell, known_looks[cell._style_id])
        if cell.data_type == "n":
            row.numeric.append(at)
        # Error values can be typed too, as the answers of a quiz about spreadsheets.
        elif cell.data_type == "e" and at in formulas:
            row.errors.append(at)
    return row


def _fill(row: Row, at: int, cell: Any, looks: frozenset[str]) -> None:
    if isinstance(cell.value, CellRichText):
        text, marked, looks = of_runs(styles.runs(cell.value, looks))
        if marked:
            row.rich[at] = tidy(marked)
    else:
        text = shown(cell.value, cell.number_format)
    row.cells[at] = tidy(text)
    if looks:
        row.looks[at] = looks


class _Budget:
    rows = cells = 0

    def spend(self, rows: int, cells: int) -> None:
        self.rows += rows
        self.cells += cells
        if self.rows > limits.MAX_LINES:
            raise limits.too_long()
        if self.cells > limits.MAX_CELLS:
            message = _("The workbook has over %(limit)d cells, counting empty ones.")
            raise refusal(message, limit=limits.MAX_CELLS)
