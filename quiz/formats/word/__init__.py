"""Reads Word documents, as lines for the reader of written questions."""

import io

import docx
from django.utils.translation import gettext as _

from .. import limits, sheets, written
from ..archives import Archive, damage_reported
from ..reading import Reading
from ..report import refusal, say
from ..sheets.tables import Table
from ..written.lines import styled
from . import tables
from .body import Body

# lxml keeps an element in far less memory than Python's own trees do, and Word writes many.
MAX_TAGS = 4 * limits.MAX_ELEMENTS
# A table's headings are among its first rows.
TOP_ROWS = 3


def matches(archive: Archive) -> bool:
    return any(name.startswith("word/document") for name in archive.names)


def read(archive: Archive, reading: Reading) -> None:
    parts = (archive.read(name) for name in archive.names if name.endswith((".xml", ".rels")))
    if sum(part.count(b"<") for part in parts) > MAX_TAGS:
        raise limits.too_many_elements()
    with damage_reported():
        body = Body(docx.Document(io.BytesIO(archive.data)))
        lines = body.lines()
    if len(lines) > limits.MAX_LINES:
        raise limits.too_long()
    reading.media.expect(link.url.partition(",")[2] for link in body.pictures.values())
    document = written.Document(lines, styled)
    _note_shapes(body.shapes, reading)
    if listed := _listing_questions(body, document):
        reading.note(_("Only the tables of questions were read."))
        return sheets.read_tables(listed, reading)
    if not document.has_questions():
        raise refusal(
            _("No questions were found in this document. Number them, and letter their options.")
        )
    document.source = "Word"
    return document.read(reading, _paragraph)


def _listing_questions(body: Body, document: written.Document) -> list[Table]:
    """The tables with a question in each row, unless the text around them has more."""
    known = [rows for rows in body.tables if sheets.is_headed(tables.as_sheet(rows[:TOP_ROWS]))]
    if known and document.likeness() < sum(map(len, known)):
        return list(map(tables.as_sheet, known))
    wide = [rows for rows in body.tables if len(rows) > 1 and len(rows[-1]) > 1]
    # Among paragraphs, a table with unknown headings is likelier to hold data.
    is_most = 2 * sum(map(len, wide)) > len(document)
    return list(map(tables.as_sheet, wide)) if is_most and not document.has_questions() else []


def _note_shapes(paragraphs: list[int], reading: Reading) -> None:
    if numbers := list(map(str, dict.fromkeys(paragraphs))):
        message = _("Drawn shapes were left out, in paragraph %(numbers)s. Add them as pictures.")
        reading.note(message, numbers=", ".join(numbers))


def _paragraph(number: int) -> str:
    return say(_("Paragraph %(number)d"), number=number)
