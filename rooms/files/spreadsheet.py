"""Tables as CSV and xlsx, in which people's text stays text."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO, StringIO
from typing import Literal

from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from rest_framework.exceptions import ValidationError

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]
Separator = Literal[",", ";"]

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# In characters.
NAME_WIDTH, GRID_WIDTH = 24, 14
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
INNER_FORMULA = re.compile(r"(?<=[,;])(?=[=@]|[+-][A-Za-z(])")
# Whatever Excel takes for a number, a date or a time, but a short whole number, which it keeps.
MISREAD = re.compile(r"(?![1-9][0-9]{0,10}$)(?=.*[0-9])[0-9 .,:/%()$€£-]+|[0-9.,]+[eE][+-]?[0-9]+")
SEPARATORS: dict[str, Separator] = {"comma": ",", "semicolon": ";"}
# Django knows no formats for these, and would fall back on Spain's.
SPANISH_WITH_A_POINT = {"es-419", "es-do", "es-gt", "es-hn", "es-pa", "es-pe", "es-sv", "es-us"}


def separator_for(request: HttpRequest) -> Separator:
    """`?separator=`, or else what an Excel in the browser's language expects.

    Where the comma is the decimal sign, Excel puts a line of commas into a single cell.
    """
    if asked := request.GET.get("separator"):
        if asked not in SEPARATORS:
            raise ValidationError({"separator": [_("Choose comma or semicolon.")]})
        return SEPARATORS[asked]
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    code = accepted[0][0] if accepted else ""
    if code in SPANISH_WITH_A_POINT:
        return ","
    known = (each for each in (code, code.partition("-")[0]) if each in LANG_INFO)
    return ";" if get_format("DECIMAL_SEPARATOR", next(known, "en")) == "," else ","


def to_csv(rows: Rows, separator: Separator = ",") -> bytes:
    """With semicolons, numbers have a decimal comma."""
    text = StringIO()
    written = ([_written(cell, separator) for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(written)
    # Without the byte order mark, Excel reads the file in a legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows], *, grid: bool = False) -> bytes:
    """The first row of each sheet is its header. In a `grid`, so is the first column."""
    import xlsxwriter

    file = BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options) as book:
        bold = book.add_format({"bold": True, "text_wrap": grid})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, int(grid))
            for y, row in enumerate(rows):
                style = None if y else bold
                if grid and not y:
                    sheet.set_column(0, 0, NAME_WIDTH)
                    sheet.set_column(1, len(row) - 1, GRID_WIDTH)
                for x, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, style)
                    elif cell is not None:
                        sheet.write_number(y, x, cell, style)
    return file.getvalue()


def download(content: bytes, filename: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(True, " ".join(filename.split()))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def as_name(text: str) -> str:
    """For a CSV: an apostrophe keeps Excel from making 7 of “007”, or a date of “3-1”."""
    return f"'{text}" if MISREAD.fullmatch(text) else text


def _written(cell: Cell, separator: Separator) -> Cell:
    if isinstance(cell, float) and separator == ";":
        return str(cell).replace(".", ",")
    return _defused(cell)


def _defused(cell: Cell) -> Cell:
    if not isinstance(cell, str) or NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    # An Excel that expects the other separator begins a new cell at each one.
    cell = INNER_FORMULA.sub("'", cell)
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
