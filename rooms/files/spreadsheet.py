"""Tables as CSV and xlsx, in which people's text stays text."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO, StringIO

import xlsxwriter
from django.http import HttpResponse
from django.utils.http import content_disposition_header

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def to_csv(rows: Rows) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([_defused(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel reads the file in a legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    file = BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options) as book:
        bold = book.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for y, row in enumerate(rows):
                style = None if y else bold
                for x, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, style)
                    elif cell is not None:
                        sheet.write_number(y, x, cell, style)
    return file.getvalue()


def download(content: bytes, filename: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(True, " ".join(filename.split()))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def _defused(cell: Cell) -> Cell:
    if not isinstance(cell, str) or NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
