"""Workbooks as tables of the text that their cells show."""

import functools
import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

import openpyxl
from django.utils.translation import gettext as _

from rooms.limits import MB

from .. import limits
from ..report import UnusableFile, refusal
from .cells import shown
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
    # openpyxl gives a formula or its saved value, never both. Values are read only on demand.
    @functools.cache
    def sheets(*, values: bool) -> Sequence[Any]:
        file = io.BytesIO(data)
        book = openpyxl.load_workbook(file, read_only=True, data_only=values, keep_links=False)
        return book.worksheets

    def numbered(place: int, *, values: bool) -> Iterator[tuple[int, Cells]]:
        sheet = sheets(values=values)[place]
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        yield from enumerate(sheet.iter_rows(), 1)

    budget = _Budget()
    for place, sheet in enumerate(sheets(values=False)):
        calculated = numbered(place, values=True)
        rows = []
        for number, cells in numbered(place, values=False):
            budget.spend(cells)
            if not (row := _row(number, cells, calculated)).is_empty:
                rows.append(row)
        yield Table(sheet.title, rows, sheet.sheet_state != "visible")


def _row(number: int, cells: Cells, calculated: Iterator[tuple[int, Cells]]) -> Row:
    read, beyond = cells[: limits.MAX_COLUMNS], cells[limits.MAX_COLUMNS :]
    if formulas := [column for column, cell in enumerate(read) if cell.data_type == "f"]:
        read = next(values for at, values in calculated if at == number)[: len(read)]
    texts = ["" if cell.value is None else shown(cell.value, cell.number_format) for cell in read]
    row = Row.of(number, texts, (cell.value for cell in beyond))
    # A result that is empty text has no value either, but is saved with the type of text.
    row.uncalculated = [
        at for at in formulas if (read[at].value, read[at].data_type) == (None, "n")
    ]
    return row


class _Budget:
    rows = cells = 0

    def spend(self, cells: Cells) -> None:
        self.rows += 1
        self.cells += len(cells)
        if self.rows > limits.MAX_LINES:
            raise limits.too_long()
        if self.cells > limits.MAX_CELLS:
            message = _("The workbook has over %(limit)d cells, counting empty ones.")
            raise refusal(message, limit=limits.MAX_CELLS)
