"""Reads spreadsheets: Kahoot's, Quizizz's, Blooket's and Gimkit's, or any with clear headings."""

import csv

from django.utils.translation import gettext as _

from ..reading import Reading
from ..report import refusal
from .columns import Role, find_layout
from .rows import Sheet
from .tables import Table, from_text, from_workbook


def matches(text: str) -> bool:
    # Less than the longest cell that csv allows, so that text of another kind cannot trip it.
    return find_layout(from_text(text[: csv.field_size_limit() // 2])) is not None


def read_text(text: str, reading: Reading) -> None:
    _read([from_text(text)], reading)


def read_workbook(data: bytes, reading: Reading) -> None:
    tables, pictures = from_workbook(data)
    _read(tables, reading)
    # The one picture in Kahoot's template is its logo.
    if pictures > reading.source.startswith("Kahoot"):
        reading.note(_("Pictures placed on the sheet were left out."))


def _read(tables: list[Table], reading: Reading) -> None:
    """With several sheets of questions, each is a round."""
    found = []
    for table in tables:
        if not table.hidden and (layout := find_layout(table)):
            found.append((table.name, layout))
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
