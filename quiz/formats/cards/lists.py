"""Cards as text: Quizlet's term and definition on each line, and Anki's notes in plain text."""

import csv
import io
import re

from django.utils.translation import gettext as _

from .. import rich
from ..report import line, refusal
from .anki import from_field
from .card import Card

HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:\w+ column)):(.*)\n")
NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# Quizlet lets its user choose what stands between term and definition. Commas make a table.
SEPARATORS = [
    re.compile(each)
    for each in (
        r"\t",
        r" ?(?:-{3,}|/{2,}|:{2,}|;{2,}|#{2,}|[-=]>) ?",
        " [-–—] ",
        " = ",
        r" ?\| ?",
        ": ",
    )
]
QUOTED = re.compile(r'^"[^"\n]*"\t"', re.MULTILINE)
# A few lines may be a title, or the rest of a definition.
MOST = 0.8


def is_anki(text: str) -> bool:
    return bool(HEADER.match(text.lstrip()))


def matches(text: str) -> bool:
    return _separator(text) is not None


def cards(text: str) -> list[Card]:
    if is_anki(text) or not (separator := _separator(text)):
        return _from_anki(text.lstrip())
    lines = [(at, each) for at, each in enumerate(text.split("\n"), 1) if each.strip()]
    if separator is SEPARATORS[0] and (QUOTED.search(text) or rich.has_html(text)):
        # Older versions of Anki wrote no header.
        return _from_anki(text)
    return [Card(line(at), separator.split(each, maxsplit=1)) for at, each in lines]


def _separator(text: str) -> re.Pattern[str] | None:
    lines = [each.strip() for each in text[:100_000].split("\n") if each.strip()]
    for separator in SEPARATORS:
        counts = [len(separator.findall(each)) for each in lines]
        fewest = 1 if separator is SEPARATORS[0] else 3
        if counts.count(1) >= max(fewest, MOST * len(lines)):
            return separator
    return None


def _from_anki(text: str) -> list[Card]:
    header: dict[str, str] = {}
    at = 0
    while found := HEADER.match(text, at):
        header[found[1]], at = found[2].strip(" "), found.end()
    separator = header.get("separator", "tab")
    columns = {
        name.removesuffix(" column"): int(value) - 1
        for name, value in header.items()
        if name.endswith(" column") and re.fullmatch("[0-9]{1,3}", value)
    }
    convert = {"true": from_field, "false": rich.from_tex}.get(
        header.get("html", ""), rich.from_unmarked
    )
    delimiter = NAMED.get(separator.lower(), separator[:1] or "\t")
    found_cards = []
    try:
        rows = csv.reader(io.StringIO(text[at:]), delimiter=delimiter)
        for row in filter(any, rows):
            sides = [cell for column, cell in enumerate(row) if column not in columns.values()]
            deck = "".join(row[columns["deck"] :][:1]) if "deck" in columns else ""
            found_cards.append(Card(line(rows.line_num + len(header)), sides, convert, deck))
    except (csv.Error, ValueError) as error:
        raise refusal(_("The file is damaged (%(reason)s)."), reason=str(error)) from None
    return found_cards
