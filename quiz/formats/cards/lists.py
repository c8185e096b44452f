"""Cards as text: Quizlet's term and definition on each line, and Anki's notes in plain text."""

import csv
import io
import re

from django.utils.translation import gettext as _

from .. import rich
from ..reading import Reading
from ..report import line, numbered, refusal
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
TAB = SEPARATORS[0]
# With semicolons between its cards, Quizlet's export is one line.
ONE_LINE = re.compile(r"[^;\t,\n]+(?P<mark>[\t,])[^;\n]+(?>(?:;[^;\t,\n]+(?P=mark)[^;\n]+){2,});?")
# Anki and spreadsheets put quotes around every cell, or around one with several lines or a quote.
QUOTED = re.compile(r'^"[^"\n]*"\t"|(?:^|\t)"[^"\t\n]*+(?>(?:(?:\n|"")[^"\t\n]*+)+)"(?:\t|$)', re.M)
# A few lines may be a title, or the rest of a definition. Tabs are so sure that more may be.
MOST, MOST_WITH_TABS = 0.8, 0.5
MAX_PREAMBLE = 10


def is_anki(text: str) -> bool:
    return bool(HEADER.match(text.lstrip()))


def matches(text: str) -> bool:
    return bool(ONE_LINE.fullmatch(text.strip()) or _separator(text))


def cards(text: str, reading: Reading) -> list[Card]:
    if found := ONE_LINE.fullmatch(text.strip()):
        pairs = (each.split(found["mark"], 1) for each in found[0].split(";") if each)
        return [Card(numbered(at), pair) for at, pair in enumerate(pairs, 1)]
    if is_anki(text) or not (separator := _separator(text)):
        return _from_anki(text.lstrip())
    lines = [(at, each) for at, each in enumerate(text.split("\n"), 1) if each.strip()]
    if separator is TAB and (QUOTED.search(text) or rich.has_html(text)):
        # Older versions of Anki wrote no header.
        return _from_anki(text)
    first = next(place for place, (_at, each) in enumerate(lines) if separator.search(each))
    if first:
        reading.note_left_out(" ".join(each for _at, each in lines[:first]))
    listed: list[Card] = []
    previous = 0
    for at, each in lines[first:]:
        sides = separator.split(each, maxsplit=1)
        if len(sides) == 1 and at == previous + 1 and len(listed[-1].sides) > 1:
            listed[-1].sides[1] += f"\n{each}"
            listed[-1].is_joined = True
        else:
            listed.append(Card(line(at), sides))
        previous = at
    return listed


def _separator(text: str) -> re.Pattern[str] | None:
    lines = [each.strip() for each in text[:100_000].split("\n") if each.strip()]
    for separator in SEPARATORS:
        counts = [len(separator.findall(each)) for each in lines]
        # Above the first card, a few lines may say where the cards are from.
        below = counts[min(counts.index(1), MAX_PREAMBLE) :] if 1 in counts else counts
        is_sure = separator is TAB and max(counts, default=0) == 1 and counts.count(1) > 2
        share = MOST_WITH_TABS if is_sure else MOST
        fewest = 1 if separator is TAB and len(below) == len(counts) else 3
        if counts.count(1) >= max(fewest, share * len(below)):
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
