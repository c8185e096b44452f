"""Reads Word documents, as lines for the reader of written questions."""

import io

import docx
from django.utils.translation import gettext as _

from .. import limits, sheets, written
from ..archives import Archive, damage_reported
from ..reading import Reading
from ..report import refusal, say
from ..written.lines import styled
from .body import Body

# lxml keeps an element in far less memory than Python's own trees do, and Word writes many.
MAX_TAGS = 4 * limits.MAX_ELEMENTS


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
    table = next(filter(sheets.matches, body.tables), None)
    if table and document.likeness() < table.count("\n"):
        reading.note(_("Only the table was read, without any formatting or pictures."))
        return sheets.read_text(table, reading)
    if not (document.is_certain() or document.likeness() or document.is_numbered()):
        raise refusal(
            _("No questions were found in this document. Number them, and letter their options.")
        )
    document.source = "Word"
    return document.read(reading, _paragraph)


def _paragraph(number: int) -> str:
    return say(_("Paragraph %(number)d"), number=number)
