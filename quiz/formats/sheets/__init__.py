"""Reads spreadsheets: Kahoot's, Quizizz's, Blooket's and Gimkit's, or anyone's own."""

import csv

from django.utils.translation import gettext as _

from .. import limits
from ..reading import Reading
from . import dates, picking, stacking
from .columns import find_layout, header_offset
from .guide import GUIDE
from .headings import Role
from .markdown import from_markdown
from .rows import Rows
from .tables import Table, find_delimiter, from_text
from .words import in_english
from .workbooks import from_workbook


def matches(text: str) -> bool:
    """Whether it is surely a table: by its headings, or by being drawn as one."""
    return bool(from_markdown(_start(text)) or is_headed(_table(_start(text))))


def is_headed(table: Table) -> bool:
    return find_layout(table) is not None


def is_table(text: str) -> bool:
    """Whether it could be one, with headings that we do not know or with none."""
    widths = [len(row.cells) for row in _table(_start(text)).rows]
    usual = max(set(widths), key=widths.count, default=0)
    return usual > 1 and widths.count(usual) >= max(2, len(widths) * 0.8)


def read_text(text: str, reading: Reading) -> None:
    read_tables([from_markdown(text) or _table(text)], reading)


def read_workbook(data: bytes, reading: Reading) -> None:
    tables, pictures = from_workbook(data)
    read_tables([table for table in tables if in_english(table.name) != GUIDE], reading)
    # The one picture in Kahoot's template is its logo.
    if pictures > reading.source.startswith("Kahoot"):
        reading.note(_("Pictures placed on the sheet were left out."))


def _start(text: str) -> str:
    # Less than the longest cell that csv allows, so that text of another kind cannot trip it.
    return text[: csv.field_size_limit() // 2]


def _table(text: str) -> Table:
    # The commas of a title say nothing about the table, and would outvote a short one.
    return from_text(text, find_delimiter(text[header_offset(text) :]))


def read_tables(tables: list[Table], reading: Reading) -> None:
    """With several sheets of questions, each is a round."""
    shown = [table for table in tables if table.rows and not table.hidden]
    known = [layout and stacking.unstacked(layout) for layout in map(find_layout, shown)]
    found = []
    for number, (table, layout) in enumerate(zip(shown, known, strict=True), 1):
        table.suffix = f"-{number}" * (len(shown) > 1)
        settled = picking.settle(table, layout, reading, spare=any(known) and not layout)
        if settled.has(Role.QUESTION):
            found.append((table, settled))
    used = {table.name for table, _layout in found}
    for table in tables:
        if table.name and table.rows and table.name not in used:
            message = _("The sheet “%(name)s” was not used: it is hidden, or has no questions.")
            reading.note(message, name=table.name)
    if shown and not found:
        raise reading.refusal(_("No column holds the questions. Choose one."))
    for table, layout in found:
        reading.source = f"{layout.maker} spreadsheet".strip()
        _note_losses(table, reading)
        if layout.maker and not layout.header:
            message = _("There is no header row, so the columns were read in %(site)s's order.")
            reading.note(message, site=layout.maker)
        dates.restore(layout, reading)
        for block in layout.blocks():
            Rows(table, block, table.name if len(found) > 1 else "", reading).read()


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
