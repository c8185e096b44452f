"""A workbook's values as the sheet shows them: 007, 50%, $1,200.00, 8 May 1945."""

import calendar
import functools
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from openpyxl.utils.escape import unescape

# Quoted text, an escape, padding, a [colour or currency], digits, a date part, anything else.
TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|[#0?][#0?,.]*(?:E[+-]0+)?|AM/PM|y+|m+|d+|h+|s+|.',
    re.IGNORECASE,
)
# Excel shows these two built-in formats in the reader's own locale, which the file does not name.
LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
# Excel's own limits: 255 characters in a format, and 15 significant digits.
MAX_FORMAT = 255
EXACT = Context(prec=600, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str | None) -> str:
    pattern = (number_format or "General")[:MAX_FORMAT]
    match value:
        case str():
            return unescape(value) if "_x" in value else value
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, pattern)
        case datetime():
            return _moment(value, pattern)
        case date():
            return _moment(datetime.combine(value, time()), pattern)
        case time():
            return _moment(datetime.combine(date.min, value), pattern)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" * ("s" in pattern))
    return ""


@functools.lru_cache(maxsize=256)
def _sections(pattern: str) -> list[list[str]]:
    """A format has a section for positive numbers, and may have others for negative and zero."""
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(pattern):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if currency := re.fullmatch(r"\[\$([^-]*).*\]", token):
        return currency[1]
    if len(token) > 1 and token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1]
    return "" if token[0] in "[_*" else token


def _general(value: float) -> str:
    if isinstance(value, int):
        return str(value)
    text = f"{value:.15g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text.upper()


def _number(value: float, pattern: str) -> str:
    if pattern in ("General", "@") or not abs(value) < 1e100:
        return _general(value)
    sections = _sections(pattern)
    own_sign = value < 0 and len(sections) > 1
    tokens = sections[1 if own_sign else 2 if value == 0 and len(sections) > 2 else 0]
    sign = "-" if value < 0 and not own_sign else ""
    size = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    places = [token for token in tokens if token[0] in "#0?"]
    if "/" in tokens and "?" in pattern:
        return sign + _fraction(size, places)
    if len(places) > 1:
        return sign + _masked(size, tokens)
    return sign + "".join(
        _digits(size, token)
        if token in places
        else _general(abs(value))
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    )


def _digits(size: Decimal, places: str) -> str:
    places, _e, exponent = places.upper().partition("E")
    whole, _point, decimals = places.rstrip(",").partition(".")
    if exponent:
        return f"{float(size):.{len(decimals)}E}"
    rounded = EXACT.quantize(size, Decimal(1).scaleb(-len(decimals)))
    before, _point, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _masked(size: Decimal, tokens: list[str]) -> str:
    """Digits dealt from the right into a mask such as 000-0000."""
    digits = str(round(size))
    first = next(index for index, token in enumerate(tokens) if token[0] in "#0?")
    parts = []
    for index, token in reversed(list(enumerate(tokens))):
        if token[0] in "#0?":
            cut = 0 if index == first else max(len(digits) - len(token), 0)
            digits, part = digits[:cut], digits[cut:].zfill(token.count("0"))
            parts.append(part)
        else:
            parts.append(_literal(token))
    return "".join(reversed(parts))


def _fraction(size: Decimal, places: list[str]) -> str:
    fraction = Fraction(size).limit_denominator(10 ** max(map(len, places), default=1) - 1)
    whole, part = divmod(fraction, 1)
    return f"{whole} {part}" if whole and part and len(places) > 2 else str(fraction)


def _moment(moment: datetime, pattern: str) -> str:
    tokens = _sections(LOCAL_DATES.get(pattern, pattern))[0]
    codes = [token.lower() for token in tokens if token[0] in "ymdhsYMDHS"]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in pattern.lower() else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    parts = []
    seen = 0
    for token in tokens:
        code = token.lower()
        if token[0] not in "ymdhsYMDHS":
            parts.append(("AM", "PM")[moment.hour // 12] if code == "am/pm" else _literal(token))
            continue
        before, after = "".join(codes[:seen][-1:]), "".join(codes[seen + 1 : seen + 2])
        seen += 1
        if code[0] == "y":
            parts.append(str(moment.year)[-2 if len(code) < 3 else 0 :])
        elif len(code) > 2:
            name = calendar.month_name[moment.month] if code[0] == "m" else f"{moment:%A}"
            parts.append(name[:3] if len(code) == 3 else name)
        else:
            # After hours or before seconds, m means minutes.
            minutes = code[0] == "m" and (before.startswith("h") or after.startswith("s"))
            parts.append(str(moment.minute if minutes else numbers[code[0]]).zfill(len(code)))
    return "".join(parts)
