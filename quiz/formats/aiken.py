"""Reads Aiken: a question, options lettered `A)` or `A.`, and `ANSWER: B`. Its text is literal."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question

from .reading import Reading, choice, tidy
from .report import UnusableQuestion, line, not_an_option

OPTION = re.compile(r"\(?([A-Z])[.)]\s*(.*)", re.IGNORECASE)
KEY = re.compile(r"^[^\S\n]*(?:correct )?answer ?:(.*)", re.IGNORECASE | re.MULTILINE)


def likeness(text: str) -> int:
    """How many Aiken questions a text seems to hold."""
    return len(KEY.findall(text))


def is_certain(text: str) -> bool:
    """A key right after an option is Aiken, however many braces a quiz about code may hold."""
    lines = filter(None, map(str.strip, text.split("\n")))
    return any(KEY.match(after) and OPTION.match(before) for before, after in pairwise(lines))


def read(text: str, reading: Reading) -> None:
    reading.source = "Aiken"
    for number, block in _blocks(text):
        with reading.at(line(number)):
            reading.add(_question(block))


def _blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each question's lines. One that lacks its key must not swallow the next."""
    block: list[str] = []
    first = 0
    lettered = spaced = False
    for number, raw in enumerate(text.split("\n"), 1):
        if not (content := tidy(raw)):
            spaced = True
            continue
        key, option = KEY.match(content), OPTION.match(content)
        if lettered and spaced and not (key or option):
            yield first, block
            block, lettered = [], False
        first = first if block else number
        lettered, spaced = lettered or bool(block and option), False
        block.append(content)
        if key:
            yield first, block
            block, lettered = [], False
    if block:
        yield first, block


def _question(block: list[str]) -> Question:
    if not (key := KEY.match(block[-1])):
        raise UnusableQuestion(_("It has no ANSWER: line."))
    # The first line is always the question, even "A. Lincoln was born where?"
    texts = [block[:-1][:1]]
    for content in block[1:-1]:
        option = OPTION.match(content)
        if option and option[1].upper() == ascii_uppercase[len(texts) - 1 : len(texts)]:
            texts.append([option[2]])
        elif option and len(texts) > 1:
            raise UnusableQuestion(_("The option “%(text)s” is out of order."), text=content)
        else:
            texts[-1].append(content)
    text, *options = map("\n".join, texts)
    return choice([Option(option) for option in options], _correct(key[1], options), text=text)


def _correct(key: str, options: list[str]) -> list[int]:
    key = key.strip()
    if lettered := re.fullmatch(r"\(?([A-Z](?: ?, ?[A-Z])*)(?:[.)].*)?", key, re.IGNORECASE):
        return sorted(
            {ord(letter) - ord("A") for letter in re.findall("[A-Z]", lettered[1].upper())}
        )
    if key in options:
        return [options.index(key)]
    raise not_an_option(key)
