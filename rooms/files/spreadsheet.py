"""Tables as CSV and xlsx, in which people's text stays text."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from rest_framework.exceptions import ValidationError

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# In characters.
NAME_WIDTH, GRID_WIDTH = 24, 14
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
INNER_FORMULA = re.compile(r"(?<=[,;])(?=[=@]|[+-][A-Za-z(])")
# Whatever Excel takes for a number, a date or a time, but a short whole number, which it keeps.
MISREAD = re.compile(r"(?![1-9][0-9]{0,10}$)(?=.*[0-9])[0-9 .,:/%()$€£-]+|[0-9.,]+[eE][+-]?[0-9]+")
# Django knows no formats for these, and would fall back on their language's.
SPANISH_WITH_A_POINT = {"es-419", "es-do", "es-gt", "es-hn", "es-pa", "es-pe", "es-sv", "es-us"}
ARABIC_WITH_A_COMMA = {"ar-dz", "ar-ma", "ar-tn"}
SWISS_WITH_A_POINT = {"de-ch", "de-li", "it-ch"}


class Dialect(NamedTuple):
    separator: str
    decimal: str


COMMA, SEMICOLON = Dialect(",", "."), Dialect(";", ",")
SEPARATORS = {"comma": COMMA, "semicolon": SEMICOLON}


def dialect_for(request: HttpRequest) -> Dialect:
    """`?separator=`, or else what an Excel in the browser's language expects.

    Where the comma is the decimal sign, Excel puts a line of commas into a single cell. It follows
    the computer's settings, so the language that was chosen for the site does not count.
    """
    if asked := request.GET.get("separator"):
        if asked not in SEPARATORS:
            raise ValidationError({"separator": [_("Choose comma or semicolon.")]})
        return SEPARATORS[asked]
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    code = accepted[0][0] if accepted else ""
    language = code.partition("-")[0]
    if code in SPANISH_WITH_A_POINT:
        return COMMA
    if language == "ar" or code in SWISS_WITH_A_POINT:
        return SEMICOLON if code in ARABIC_WITH_A_COMMA else Dialect(";", ".")
    known = (each for each in (code, language) if each in LANG_INFO)
    return SEMICOLON if get_format("DECIMAL_SEPARATOR", next(known, "en")) == "," else COMMA


def to_csv(rows: Rows, dialect: Dialect = COMMA) -> bytes:
    text = StringIO()
    written = ([_written(cell, dialect) for cell in row] for row in rows)
    csv.writer(text, delimiter=dialect.separator).writerows(written)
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
            if get_language_bidi():
                sheet.right_to_left()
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


def _written(cell: Cell, dialect: Dialect) -> Cell:
    if isinstance(cell, float):
        return str(cell).replace(".", dialect.decimal)
    return _defused(cell)


def _defused(cell: Cell) -> Cell:
    if not isinstance(cell, str) or NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    # An Excel that expects the other separator begins a new cell at each one.
    cell = INNER_FORMULA.sub("'", cell)
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
