"""Reads the cell that names the right answers: `2`, `2.0`, `1,3`, `B`, or an answer's text."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from django.utils.translation import gettext as _

from ..reading import Reading
from ..report import UnusableQuestion, not_an_option
from .columns import Layout

PREFIX = re.compile(r"\b(?:answer|option|choice)s?[ _]?#?", re.IGNORECASE)
SEPARATOR = re.compile(r"(?:[\s,;|/&+.()\[\]]|\band\b|\bor\b)+", re.IGNORECASE)
LABELLED = re.compile(r"\(?([a-h1-9])[.):]\s*(.+)", re.IGNORECASE | re.DOTALL)
# What a decimal-comma spreadsheet makes of "1,2".
DOTTED = re.compile(r"[1-9]\.[1-9]")
INITIALS = {"t": "true", "f": "false"}


class Style(Enum):
    NUMBER = auto()
    LETTER = auto()
    TEXT = auto()


Readings = dict[Style, list[int]]


class Keys:
    """A key like `4` among the options 3, 4, 5 and 6 is settled by the rest of its column."""

    def __init__(self, layout: Layout, rows: Iterable[tuple[str, list[str]]], reading: Reading):
        self._layout, self._reading = layout, reading
        rows = [(key, options) for key, options in rows if any(options)]
        self._base = 1
        if not layout.maker and _counts_from_zero(rows):
            self._base = 0
            reading.note(_("The right answers include 0, so they were counted from 0."))
        readings = (self._readings(key, options) for key, options in rows)
        self._styles = {style for found in readings if len(found) == 1 for style in found}

    def positions(self, key: str, options: list[str]) -> list[int]:
        """Where the right ones stand among `options`, in which empty ones still take a place."""
        readings = self._readings(key, options)
        if not readings:
            raise not_an_option(key)
        style = self._settle(key, readings)
        if style is Style.NUMBER and DOTTED.fullmatch(key):
            self._reading.note(_("The right answer %(key)s was read as two answers."), key=key)
        return readings[style]

    def names_option(self, key: str, options: list[str]) -> bool:
        return bool(self._readings(key, options))

    def _settle(self, key: str, readings: Readings) -> Style:
        first, *others = readings
        if all(readings[other] == readings[first] for other in others):
            return first
        if self._layout.maker and first is Style.NUMBER and not DOTTED.fullmatch(key):
            if Style.TEXT in self._styles:
                message = _("The right answer %(key)s was read as a position, not as a text.")
                self._reading.note(message, key=key)
            return first
        if len(usual := self._styles & readings.keys()) == 1:
            return usual.pop()
        if not usual and first is Style.LETTER and self._layout.lettered:
            return first
        message = _(
            "The right answer “%(key)s” could be an option's position or another option's text. "
            "Write it like “Option 2”."
        )
        raise UnusableQuestion(message, key=key)

    def _readings(self, key: str, options: list[str]) -> Readings:
        """Each way in which the key names options that exist; by position first."""
        readings = _by_position(key, self._base) | {Style.TEXT: _by_text(key, options)}
        return {
            style: sorted(set(positions))
            for style, positions in readings.items()
            if positions and all(0 <= at < len(options) and options[at] for at in positions)
        }


def _counts_from_zero(rows: list[tuple[str, list[str]]]) -> bool:
    """One stray 0 is a mistake; counting from 0 also never names the last column."""
    numbers = [(key, options) for key, options in rows if key not in options]
    return any(key == "0" for key, _options in numbers) and not any(
        key == str(len(options)) for key, options in numbers
    )


def _by_position(key: str, base: int) -> Readings:
    whole = re.sub(r"(?<=[1-9])[.,]0+\b|(?<=0)\.0+\b", "", PREFIX.sub("", key))
    parts = [part for part in SEPARATOR.split(whole.lower()) if part]
    if all(re.fullmatch("0?[0-9]", part) for part in parts):
        return {Style.NUMBER: [int(part) - base for part in parts]}
    if all(re.fullmatch("[a-h]", part) for part in parts):
        return {Style.LETTER: [ord(part) - ord("a") for part in parts]}
    return {}


def _by_text(key: str, options: list[str]) -> list[int]:
    if found := _matching(key, options):
        return found
    if labelled := LABELLED.fullmatch(key):
        return _matching(labelled[2], options)
    for separator in "|;\n,":
        if separator in key:
            several = [_matching(part.strip(), options) for part in key.split(separator)]
            if all(several):
                return [position for found in several for position in found]
    return []


def _matching(text: str, options: list[str]) -> list[int]:
    """Exact matches if there are any: options may differ only in case."""
    exact = [position for position, option in enumerate(options) if option == text]
    loose = _loose(text)
    return exact or [at for at, option in enumerate(options) if option and _loose(option) == loose]


def _loose(text: str) -> str:
    plain = " ".join(text.casefold().split()).removesuffix(".0")
    return INITIALS.get(plain, plain)
