"""Reads the cell that names the right answers: `2`, `2.0`, `1,3`, `B`, or an answer's text."""

import re
from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from quiz.rules import truths
from rooms.core.spelling import COMMAS, SEMICOLONS

from ..doubts import Alternative
from ..reading import Reading
from ..report import not_an_option, say
from .columns import Block, split
from .headings import Role, name_of

PREFIX = re.compile(r"\b(?:answer|option|choice)s?[ _]?#?", re.IGNORECASE)
SEPARATOR = re.compile(
    rf"(?:[\s{COMMAS}{SEMICOLONS}|/&+.()\[\]'\"和و]|\b(?:and|or|und|et|y)\b)+", re.IGNORECASE
)
# Full-width letters and signs. The normal form would also make a position of the option ①.
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
LABELLED = re.compile(r"\(?([a-h1-9])(?:[.):]| -)\s*(.+)", re.IGNORECASE | re.DOTALL)
RUN_TOGETHER = re.compile("A?B?C?D?E?F?")
# What a decimal-comma spreadsheet makes of "1,2".
DOTTED = re.compile(r"[1-9]\.[1-9]")
WITH_UNIT = re.compile(r"[$€£]?(\d+(?:[.,]\d+)?)(?: ?[%°€]\w?| [^\W\d]+)?")
INITIALS = {"t": "true", "f": "false"}


class Style(Enum):
    # "Option 2", or an option's heading.
    NAME = auto()
    NUMBER = auto()
    LETTER = auto()
    TEXT = auto()


Readings = dict[Style, list[int]]


class Keyed(NamedTuple):
    question: str
    key: str
    options: list[str]

    def example(self, *answers: str) -> str:
        return f"{self.question[:60]} → {', '.join(answers)}"


class Keys:
    """A key like `4` among the options 3, 4, 5 and 6 is settled by its column, or by the user."""

    def __init__(self, block: Block, rows: list[Keyed], suffix: str, reading: Reading) -> None:
        self._block, self._suffix, self._reading = block, suffix, reading
        self._maker = block.layout.maker
        self._headings = [name_of(heading) for heading in block.headings(Role.OPTION)]
        self._base = self._find_base(rows)
        readings = [self._readings(row.key, row.options) for row in rows]
        # Anyone writes True as a word, however they write their other keys.
        self._evidence = Counter(
            style
            for row, found in zip(rows, readings, strict=True)
            if len(found) == 1 and truths.meaning(_loose(row.key)) is None
            for style in found
        )
        self.stand_apart = self._stand_apart(rows, readings)

    def positions(self, row: Keyed) -> list[int]:
        """Where the right ones stand among the options, in which empty ones still take a place."""
        readings = self._readings(row.key, row.options)
        if not readings:
            raise not_an_option(row.key)
        style = self._settle(row, readings)
        if style is Style.NUMBER and DOTTED.fullmatch(row.key):
            self._reading.note(_("The right answer %(key)s was read as two answers."), key=row.key)
        elif len(readings) == 1 and style is Style.NUMBER and self._evidence[Style.TEXT]:
            message = _("Other rows write their answer out, but %(key)s was read as a position.")
            self._reading.note(message, key=row.key)
        return readings[style]

    def points(self, key: str) -> bool:
        """Whether a key is written as the positions in its column are."""
        return any(self._evidence[style] for style in _by_position(key, self._base))

    def is_spare(self, key: str, accepted: list[str]) -> bool:
        """Whether a typed question's key only points at one of its accepted answers."""
        readings = self._readings(key, accepted)
        if key in accepted or Style.NAME in readings:
            return True
        styles = readings.keys() - {Style.TEXT}
        if not any(self._maker or self._evidence[style] for style in styles):
            return False
        message = _("“%(key)s” was read as a position, as in other rows, so it is not accepted.")
        self._reading.note(message, key=key)
        return True

    def _settle(self, row: Keyed, readings: Readings) -> Style:
        first, *others = readings
        if all(readings[other] == readings[first] for other in others):
            return first
        by_position, by_text = self._evidence[first], self._evidence[Style.TEXT]
        if bool(by_position) != bool(by_text):
            return first if by_position else Style.TEXT
        usual = first is not Style.NUMBER or (self._maker and not DOTTED.fullmatch(row.key))
        question = _("Does the right answer “%(key)s” give an option's position, or its text?")
        chosen = self._reading.ask(
            f"keys{self._suffix}",
            say(question, key=row.key),
            [
                Alternative(value, label, row.example(*(row.options[at] for at in readings[style])))
                for value, label, style in [
                    ("position", _("Its position"), first),
                    ("text", _("Its text"), Style.TEXT),
                ]
            ],
            guess="position" if (by_position, bool(usual)) > (by_text, False) else "text",
        )
        return first if chosen == "position" else Style.TEXT

    def _find_base(self, rows: list[Keyed]) -> int:
        """One stray 0 is a mistake; counting from 0 also never names the last column."""
        if "0" in self._block.labels:
            return 0
        numbered = [(row, _by_position(row.key, 0).get(Style.NUMBER, [])) for row in rows]
        sure = [(row, numbers) for row, numbers in numbered if row.key not in row.options]
        if self._maker or any(len(row.options) in numbers for row, numbers in sure):
            return 1
        if any(0 in numbers for _row, numbers in sure):
            self._reading.note(_("The right answers include 0, so they were counted from 0."))
            return 0
        # Only programmers count from 0, and they call it an index.
        if not re.search("index|idx", " ".join(self._block.headings(Role.KEY)), re.IGNORECASE):
            return 1
        for row, numbers in numbered:
            if numbers and 0 < numbers[0] < len(row.options):
                alternatives = [
                    Alternative(str(base), label, row.example(row.options[numbers[0] - base]))
                    for base, label in enumerate([_("From 0"), _("From 1")])
                ]
                question = _("Are the right answers counted from 0 or from 1?")
                return int(self._reading.ask(f"count-from{self._suffix}", question, alternatives))
        return 1

    def _stand_apart(self, rows: list[Keyed], readings: list[Readings]) -> bool:
        """Whether the options are only the wrong answers, and each key is one more."""
        strangers = [row for row, found in zip(rows, readings, strict=True) if not found]
        echoed = sum(Style.TEXT in found for found in readings)
        if self._maker or echoed * 10 > len(rows) or len(strangers) * 2 <= len(rows):
            return False
        # Keys that recur, or that resemble an option, more likely name one in a way unknown to us.
        alike = any(
            _loose(option) in _loose(row.key) or _loose(row.key) in _loose(option)
            for row in strangers
            for option in filter(None, row.options)
        )
        varied = len({row.key for row in strangers}) > max(1, len(strangers) / 2)
        row = strangers[0]
        chosen = self._reading.ask(
            f"answers-apart{self._suffix}",
            _("The right answers are not among the options. What are they?"),
            [
                Alternative("add", _("One more option each"), row.example(row.key)),
                Alternative("skip", _("Mistakes: skip those rows")),
            ],
            guess="add" if varied else "skip",
            required=varied and (alike or any(readings)),
        )
        return chosen == "add"

    def _readings(self, key: str, options: list[str]) -> Readings:
        """Each way in which the key names options that exist; by position first."""
        by_position = _by_position(key, self._base)
        if not by_position and key not in options and (name := name_of(key)) in self._headings:
            by_position = {Style.NAME: [self._headings.index(name)] if name else []}
        readings = by_position | {Style.TEXT: _by_text(key, options)}
        return {
            style: sorted(set(positions))
            for style, positions in readings.items()
            if positions and all(0 <= at < len(options) and options[at] for at in positions)
        }


# A column has few different keys, if they are positions.
@lru_cache(256)
def _by_position(key: str, base: int) -> Readings:
    bare, named = PREFIX.subn("", key.translate(NARROW))
    whole = re.sub(r"(?<=[1-9])[.,]0+\b|(?<=0)\.0+\b", "", bare)
    parts = whole if RUN_TOGETHER.fullmatch(whole) else filter(None, SEPARATOR.split(whole))
    labels = [part.lower() for part in parts]
    if labels and all(re.fullmatch(r"0?\d", label) for label in labels):
        return {Style.NAME if named else Style.NUMBER: [int(label) - base for label in labels]}
    if labels and all(re.fullmatch("[a-h]", label) for label in labels):
        return {Style.NAME if named else Style.LETTER: [ord(label) - ord("a") for label in labels]}
    return {}


def _by_text(key: str, options: list[str]) -> list[int]:
    if (found := _matching(key, options)) or len(key) == 1:
        return found
    if (labelled := LABELLED.fullmatch(key)) and (found := _matching(labelled[2], options)):
        return found
    # A spreadsheet program turns WAHR into its own TRUE.
    truth = truths.meaning(key)
    if truth is not None and truths.place_of_true(filter(None, options)) is not None:
        return [at for at, option in enumerate(options) if truths.meaning(option) is truth]
    parts = split(key)
    several = [_matching(part, options) for part in parts if part != key]
    return [position for found in several for position in found] if all(several) else []


def _matching(text: str, options: list[str]) -> list[int]:
    """The closest matches, unless they are different options: these may differ only in case."""
    for form in (str, _loose, _amount):
        wanted = _loose(text) if form is _amount else form(text)
        if found := [at for at, option in enumerate(options) if option and form(option) == wanted]:
            return found if len({options[at] for at in found}) == 1 else []
    return []


@lru_cache(1024)
def _loose(text: str) -> str:
    plain = " ".join(text.casefold().replace("’", "'").split())
    plain = plain.removesuffix(".0").rstrip(".;,。").strip("\"'“”") or plain
    return INITIALS.get(plain, plain)


def _amount(option: str) -> str | None:
    """A key of 3 may well mean "3 cm"."""
    found = WITH_UNIT.fullmatch(option)
    return found[1] if found else None
