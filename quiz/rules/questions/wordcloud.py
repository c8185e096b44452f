import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from .. import limits
from ..matching import REMEMBERED, forms
from ..problems import Problem, gettext_noop
from .base import Shown, bad_value
from .written import Written

# British spellings, and the American ones. Stems are listed where a rule would join two words.
VARIANTS = [
    (r"(behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|rig|rum|vig)our", r"\1or"),
    (r"(?<=\w{3})([iy])s(?=(?:e[drs]?|ing|ations?)\b)", r"\1z"),
    (r"(cent|fib|lit|met|theat)re(?=s?\b)", r"\1er"),
    (r"(anal|catal|dial)ogue", r"\1og"),
    (r"(defen|licen|offen)ce", r"\1se"),
    (r"(cancel|label|model|travel)l", r"\1"),
    (r"\bgrey\b", "gray"),
]
_VARIANTS = [(re.compile(british, re.IGNORECASE), american) for british, american in VARIANTS]


class WordCloud(Written, tag="wordcloud", kw_only=True, frozen=True):
    """Give up to `words` words or short phrases. The more people give one, the larger it is."""

    title = gettext_noop("Word cloud")
    longest = limits.MAX_WORD
    on_screen = 60
    in_summary = 12

    words: int = 3

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not 1 <= self.words <= limits.MAX_WORDS:
            message = gettext_noop("Each person can give 1 to %(limit)d words.")
            yield Problem(("words",), message, {"limit": limits.MAX_WORDS})

    def shown(self) -> Shown:
        return super().shown() | {"words": self.words}

    def read(self, value: object) -> tuple[str, ...]:
        """A word that is given twice counts once."""
        given = value if isinstance(value, list | tuple) else [value]
        if len(given) > self.words:
            raise bad_value(gettext_noop("That is too many: give up to %(n)d."), n=self.words)
        words: dict[str, str] = {}
        for word in filter(None, map(self.read_entry, given)):
            words.setdefault(_folded(word), word)
        if not words:
            raise bad_value(gettext_noop("Type a word."))
        return tuple(words.values())

    def entries_in(self, value: Any) -> tuple[str, ...]:
        return tuple(value)

    def folded(self, text: str) -> str:
        return _folded(text)


@lru_cache(REMEMBERED)
def _folded(word: str) -> str:
    for british, american in _VARIANTS:
        word = british.sub(american, word)
    return forms(word, "loose")[0]
