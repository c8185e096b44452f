"""Tables of text, and how delimited text becomes one."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Self

from django.utils.translation import gettext as _
from msgspec import Struct

from ..limits import MAX_COLUMNS
from ..reading import tidy
from ..report import LISTED_PLACES, refusal

DELIMITERS = ",;\t"
# Dozens of rows. More would not change which delimiter fits best.
SNIFFED_CHARACTERS = 8_000


class Row(Struct):
    number: int
    cells: list[str]
    # Whether anything stood beyond the last column that is read.
    clipped: bool = False
    # The columns of formulas that were saved without their value.
    uncalculated: list[int] = []
    # The columns of cells that hold a number rather than text, and of those like #DIV/0!.
    numeric: list[int] = []
    errors: list[int] = []
    # The columns of cells with something that we cannot show, such as a picture.
    unread: list[int] = []
    # By column: markup for a cell that is formatted in part, and the looks of a whole cell.
    rich: dict[int, str] = {}
    looks: dict[int, frozenset[str]] = {}

    @classmethod
    def of(cls, number: int, cells: list[str], beyond: Iterable[object]) -> Self:
        clipped = any(value not in (None, "") for value in beyond)
        return cls(number, [cell and tidy(cell) for cell in cells], clipped)

    @property
    def is_empty(self) -> bool:
        return not (any(self.cells) or self.clipped or self.uncalculated)

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(Struct):
    """The rows that are not empty."""

    name: str
    rows: list[Row]
    hidden: bool = False
    # The first few lines of text whose quotes do not pair up.
    misquoted: list[int] = []
    delimiter: str = ""
    # Sets the names of its doubts apart from those of other sheets.
    suffix: str = ""


def find_delimiter(text: str) -> str:
    sample = text[:SNIFFED_CHARACTERS].replace("\0", "")
    return max(DELIMITERS, key=lambda delimiter: _fit(sample, delimiter))


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows agree on a width of several cells, and that width.

    The wrong delimiter gives uneven rows and quotes that do not pair up.
    """
    rows = csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    faults = len(list(_misquoted(sample, delimiter)))
    fits = [(count - faults, width) for width, count in widths.items()]
    return max(fits, default=(-SNIFFED_CHARACTERS, 1))


def from_text(text: str, delimiter: str) -> Table:
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = (
        Row.of(number, cells[:MAX_COLUMNS], cells[MAX_COLUMNS:])
        for number, cells in enumerate(records, 1)
    )
    try:
        filled = [row for row in rows if not row.is_empty]
    except csv.Error:
        message = _("A cell never ends: look for an unmatched quote before line %(number)d.")
        raise refusal(message, number=records.line_num) from None
    misquoted = list(islice(_misquoted(text, delimiter), LISTED_PLACES))
    return Table("", filled, misquoted=misquoted, delimiter=delimiter)


def _misquoted(text: str, delimiter: str) -> Iterator[int]:
    """The lines that a strict reader objects to. Like Excel, we read them as best we can."""
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        first = records.line_num + 1
        try:
            if next(records, None) is None:
                return
        except csv.Error:
            yield first
