"""The language of a draw: names from the Unicode CLDR, and the few phrases that ask for them."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from quiz.bank.entries import CannotDraw
from rooms.core.spelling import fold

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
# The phrases for every language that has none of its own.
SYMBOLS = "symbols"
# Names that take an article inside an English sentence.
WITH_THE = {"AE", "BS", "CF", "DO", "GB", "GM", "KM", "MH", "MV", "NL", "PH", "SB", "SC", "US"}


@dataclass(frozen=True)
class Language:
    locale: "Locale"

    @property
    def base(self) -> str:
        # The CLDR has two codes for written Norwegian.
        return "nb" if self.locale.language == "no" else self.locale.language

    @property
    def is_english(self) -> bool:
        return self.base == ENGLISH

    @property
    def key(self) -> str:
        """What its phrases and its written questions go by."""
        keys = (f"{self.base}-{self.locale.script}", self.base, SYMBOLS)
        return next(key for key in keys if key in _phrases())

    def say(self, phrase: str, about: object = "") -> str:
        return _phrases()[self.key][phrase].format(about)

    def place(self, code: str) -> str:
        """A country or a continent, or "" if this language has no name for it."""
        return str(self.locale.territories.get(code, ""))

    def in_sentence(self, code: str) -> str:
        return ("the " if self.is_english and code in WITH_THE else "") + self.place(code)

    def city(self, english: str, zone: str) -> str:
        """The CLDR names only cities that have a time zone, and only where English will not do."""
        if self.is_english:
            return english
        if not zone:
            return ""
        # It leaves out just as much where nobody has translated it yet.
        named = sum("city" in each for each in self.locale.time_zones.values())
        writes_in_latin = fold(self.place("CA")).isascii()
        as_in_english = english if named > 20 and writes_in_latin else ""
        city = str(self.locale.time_zones.get(zone, {}).get("city", as_in_english))
        return city.replace("\N{SOFT HYPHEN}", "")


def find(code: str) -> Language:
    # Here, so that a server that draws nothing never loads it.
    from babel import Locale, UnknownLocaleError

    try:
        return Language(Locale.parse(code.replace("-", "_") or ENGLISH))
    except (ValueError, UnknownLocaleError):
        message = _("There is no language “%(code)s”. Give a code, such as de or pt-BR.")
        raise CannotDraw("language", message % {"code": code}) from None


def offered() -> list[tuple[str, str]]:
    """The code and own name of each language that has phrases."""
    return [(code, each["name"]) for code, each in _phrases().items() if code != SYMBOLS]


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
