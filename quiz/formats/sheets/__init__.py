"""Reads spreadsheets: Kahoot's, Quizizz's, Blooket's and Gimkit's, or any with clear headings."""

import csv

from django.utils.translation import gettext as _

from .. import limits
from ..reading import Reading
from ..report import refusal
from .columns import Role, find_layout, header_offset
from .rows import Sheet
from .tables import Table, find_delimiter, from_text
from .workbooks import from_workbook


def matches(text: str) -> bool:
    # Less than the longest cell that csv allows, so that text of another kind cannot trip it.
    return find_layout(_table(text[: csv.field_size_limit() // 2])) is not None


def read_text(text: str, reading: Reading) -> None:
    _read([_table(text)], reading)


def read_workbook(data: bytes, reading: Reading) -> None:
    tables, pictures = from_workbook(data)
    _read(tables, reading)
    # The one picture in Kahoot's template is its logo.
    if pictures > reading.source.startswith("Kahoot"):
        reading.note(_("Pictures placed on the sheet were left out."))


def _table(text: str) -> Table:
    # The commas of a title say nothing about the table, and would outvote a short one.
    return from_text(text, find_delimiter(text[header_offset(text) :]))


def _read(tables: list[Table], reading: Reading) -> None:
    """With several sheets of questions, each is a round."""
    found = []
    for table in tables:
        if not table.hidden and (layout := find_layout(table)):
            found.append((table.name, layout))
            _note_losses(table, reading)
        elif table.rows:
            message = _("The sheet “%(name)s” was not used: it is hidden, or has no questions.")
            reading.note(message, name=table.name)
    if not found:
        message = _(
            "No header row was found. Name the columns like this: "
            "Question, Option 1, Option 2, Correct answer."
        )
        raise refusal(message)
    for name, layout in found:
        reading.source = f"{layout.maker} spreadsheet".strip()
        if not layout.header:
            message = _("There is no header row, so the columns were read in %(site)s's order.")
            reading.note(message, site=layout.maker)
        elif not layout.columns.keys() & {Role.KEY, Role.TYPE}:
            reading.note(_("No column names the right answer. Head one “Correct answer”."))
        Sheet(layout, name if len(found) > 1 else "", reading).read()


def _note_losses(table: Table, reading: Reading) -> None:
    if wide := next((row for row in table.rows if row.clipped), None):
        message = _("Only the first %(limit)d columns were read; row %(number)d has more.")
        reading.note(message, limit=limits.MAX_COLUMNS, number=wide.number)
    for number in table.misquoted:
        message = _(
            "Line %(number)d has a quote out of place. "
            "It may have been dropped, or have joined the next lines into one cell."
        )
        reading.note(message, number=number)
