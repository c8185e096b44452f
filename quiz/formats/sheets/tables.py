"""Workbooks and delimited text as tables of the text that their cells show."""

import csv
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

import clevercsv
import openpyxl
from django.utils.translation import gettext as _
from msgspec import Struct

from rooms.limits import MB

from .. import limits
from ..reading import tidy
from ..report import UnusableFile, refusal
from .cells import shown

# Dozens of rows. The sniffer's time grows with its sample, and its verdict does not improve.
SNIFFED_CHARACTERS = 8_000


class Row(Struct):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(Struct):
    """The rows that are not empty."""

    name: str
    rows: list[Row]
    hidden: bool = False


def from_text(text: str) -> Table:
    sample = text[:SNIFFED_CHARACTERS].replace("\0", "")
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=",;\t")
    delimiter = (dialect and dialect.delimiter) or ","
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return Table("", _rows(record[: limits.MAX_COLUMNS] for record in records))
    except csv.Error:
        message = _("A cell never ends: look for an unmatched quote before line %(number)d.")
        raise refusal(message, number=records.line_num) from None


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
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    counter = itertools.count(1)

    def records(rows: Iterable[tuple[Any, ...]]) -> Iterator[list[str]]:
        for cells in rows:
            if next(counter) > limits.MAX_LINES:
                raise limits.too_long()
            yield [
                "" if cell.value is None else shown(cell.value, cell.number_format)
                for cell in cells[: limits.MAX_COLUMNS]
            ]

    for sheet in book.worksheets:
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        yield Table(sheet.title, _rows(records(sheet.iter_rows())), sheet.sheet_state != "visible")


def _rows(records: Iterable[list[str]]) -> list[Row]:
    rows = (
        Row(number, [cell and tidy(cell) for cell in cells])
        for number, cells in enumerate(records, 1)
    )
    return [row for row in rows if any(row.cells)]
