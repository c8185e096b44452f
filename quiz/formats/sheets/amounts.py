"""Numbers and times in cells. Whether 1.000 is a thousand is settled by the sheet, or the user."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from rooms.core.numerals import plain_digits, readings

from ..doubts import Alternative
from ..reading import Reading
from ..report import UnusableQuestion, say
from .tables import Row

DURATION = re.compile(
    r"(?:(?:0?0:)?(\d+):)?(\d+(?:[.,]\d+)?(?:e\+?\d\d?)?)"
    r" ?(?:s|se[cgk]s?|se[cgk][ou]nd\w*|秒钟?|ثانية|ثوان\w?"
    r"|(m|mins?|minut\w+|分钟|دقيقة|دقائق))?\.?"
)
UNIT = re.compile(r"^[$€£¥￥₹] ?| ?[%％٪$€£°]$")
# The mark for decimals, in a number that can be read in only one way.
DECIMAL = {
    ".": re.compile(r"-?(\d*\.\d+|\d+(,\d{3})+\.\d+|\d+(,\d{3}){2,})"),
    ",": re.compile(r"-?(\d*,\d+|\d+(\.\d{3})+,\d+|\d+(\.\d{3}){2,})"),
}


class Amounts:
    def __init__(self, cells: Iterable[tuple[Row, int]], delimiter: str, reading: Reading) -> None:
        """`cells` are all that should hold numbers."""
        self._delimiter, self._reading = delimiter, reading
        texts = {row.at(column) for row, column in cells if column not in row.numeric}
        self._evidence = {
            mark
            for text in texts
            for mark, pattern in DECIMAL.items()
            if pattern.fullmatch(text) and len(readings(text)) == 1
        }

    def read(self, row: Row, column: int) -> float:
        written = row.at(column)
        text = UNIT.sub("", written)
        values = readings(text)
        if not values:
            raise UnusableQuestion(_("“%(text)s” is not a number."), text=written)
        if text != written:
            message = _("“%(text)s” was read as %(number)s, which is what players must type.")
            self._reading.note(message, text=written, number=text)
        if len(values) == 1:
            return float(values[0])
        thousands, decimal = map(float, values)
        # A cell that holds a number was put into words by us, with a decimal point.
        mark = "." if column in row.numeric else self._decimal_mark(text, thousands, decimal)
        return decimal if mark in text else thousands

    def _decimal_mark(self, text: str, thousands: float, decimal: float) -> str:
        # Whatever else the sheet holds, nobody writes a lone 1 as 1.000.
        if len(self._evidence) == 1 and not (decimal.is_integer() and min(self._evidence) in text):
            return next(iter(self._evidence))
        meanings = {mark: decimal if mark in text else thousands for mark in DECIMAL}
        # Semicolons part the cells where commas part decimals. And few decimals end in 0.
        comma = self._delimiter == ";" or ("." in text and text.endswith("0"))
        comma = comma and not text.endswith(",000")
        chosen = self._reading.ask(
            "decimal",
            say(_("What number is “%(text)s”?"), text=text),
            [
                Alternative("point", _("Decimals follow a point"), f"{text} = {meanings['.']:g}"),
                Alternative("comma", _("Decimals follow a comma"), f"{text} = {meanings[',']:g}"),
            ],
            guess="comma" if comma else "point",
        )
        return "," if chosen == "comma" else "."


def seconds(written: str, reading: Reading) -> float | None:
    if found := DURATION.fullmatch(plain_digits(written).casefold().replace("٫", ".")):
        minutes, amount, in_minutes = found.groups()
        return float(minutes or 0) * 60 + float(amount.replace(",", ".")) * (
            60 if in_minutes else 1
        )
    if written:
        reading.note(_("“%(text)s” is not a time, so the usual time is used."), text=written)
    return None
