"""The English that a room's shared frames hold, and its translations for those who need them."""

from collections import defaultdict

from django_stubs_ext import StrOrPromise

from rooms.core import outbox
from rooms.core.events import WORDS, Words
from rooms.core.outbox import Outbox
from rooms.core.protocol import encode
from rooms.core.seats import Viewer
from rooms.core.wording import in_english, worded_in

# The name of a field -> English -> the reader's words.
Table = dict[str, dict[str, str]]


class Glossary:
    def __init__(self, box: Outbox) -> None:
        self._outbox = box
        self._texts: dict[tuple[str, str], StrOrPromise] = {}
        self._tables: dict[str, Table] = {}

    def add(self, field: str, text: StrOrPromise) -> str:
        if isinstance(text, str):
            return text
        english = in_english(text)
        if (field, english) not in self._texts:
            self._texts[field, english] = text
            for language, table in self._tables.items():
                table[field][english] = own = worded_in(language, text)
                frame = encode(WORDS, Words({field: {english: own}}))
                self._outbox.to_topic(f"words {language}", outbox.PUBLISH, frame)
        return english

    def subscribe(self, viewer: Viewer) -> Table:
        """What there is so far. The viewer hears of the rest before any frame that holds it."""
        language = viewer.language
        if language == "en":
            return {}
        if language not in self._tables:
            table = self._tables[language] = defaultdict(dict)
            for (field, english), text in self._texts.items():
                table[field][english] = worded_in(language, text)
        self._outbox.to(viewer, outbox.FOLLOW, f"words {language}")
        return self._tables[language]
