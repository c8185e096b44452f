"""Which accepted answer a typed one is, by the ways of the language that its question is in.

Only the question and the text count, so all who type the same get the same mark.
"""

from functools import lru_cache

import regex

from rooms.core.numerals import plain_digits

from . import articles, han_numerals
from .matching import Match, forms

# The one mark in a number such as 8.849, which may part thousands or decimals.
DOUBTFUL_MARK = regex.compile(r"(?<=(?<![\d.,])\d{1,3})[.,](?=\d{3}(?![.,]?\d))")
# In German and French, these are not the English numbers of the same name.
BILLION = regex.compile(r"(?<=\d ?)billions?\b", regex.IGNORECASE)
TRILLION = regex.compile(r"(?<=\d ?)(?=trillion)", regex.IGNORECASE)


class Accepted:
    """An article may be left out or added, and "a" is "the". But die Hund is not der Hund."""

    def __init__(self, question: str, match: Match, *accepted: str) -> None:
        self._match = match
        self._languages = frozenset() if match == "exact" else articles.languages_of(question)
        self._articles = self._languages if match == "loose" else frozenset()
        self._chinese = match == "loose" and han_numerals.may_be_chinese(question)
        self._whole: dict[str, str] = {}
        self._bare: dict[str, str] = {}
        self._by_gender: dict[str, dict[str, str]] = {}
        # Much of the Spanish-speaking world has a decimal point.
        either = "es" in self._languages
        for text in reversed(accepted):
            self._whole |= dict.fromkeys(self._forms(text, either_mark=either), text)
            if not articles.WHOLE.match(text):
                bare = articles.without_article(text, self._articles)
                nouns = dict.fromkeys(self._forms(bare, either_mark=either), text)
                self._bare |= nouns
                for gender in articles.genders(text, self._articles):
                    self._by_gender.setdefault(gender, {}).update(nouns)

    def find(self, text: str) -> str | None:
        bare = articles.without_article(text, self._articles)
        tries = [(text, self._whole), (text, self._bare), (bare, self._whole)]
        for gender in articles.genders(text, self._articles):
            tries.append((bare, self._by_gender.get(gender, {})))
        for typed, known in tries:
            # A player may come from anywhere.
            for form in self._forms(typed, either_mark=True):
                if form in known:
                    return known[form]
        return None

    def _forms(self, text: str, *, either_mark: bool) -> list[str]:
        """`forms` reads numbers as English does."""
        ways = [text]
        if self._languages & {"de", "fr"}:
            ways = [text := TRILLION.sub("_", BILLION.sub("billionen", text))]
        if self._languages and (swapped := DOUBTFUL_MARK.sub(_other_mark, text)) != text:
            ways = [swapped, text] if either_mark else [swapped]
        if self._chinese and (digits := han_numerals.in_digits(plain_digits(text).strip(" ."))):
            ways.append(digits)
        return [form for way in ways for form in forms(way, self._match)]


def _other_mark(mark: regex.Match[str]) -> str:
    return "." if mark[0] == "," else ","


accepted_for = lru_cache(Accepted)
