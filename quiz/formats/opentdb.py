"""Reads the Open Trivia Database's JSON, in any of the encodings that its API offers."""

import base64
import html
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import msgspec
from django.utils.translation import gettext as _

from .reading import Reading, right_and_wrong, tidy
from .report import UnusableQuestion, numbered

# "multiple" and "boolean": nothing else marks a reply as base64.
BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
# An encoded question has no spaces, or `+` for them in the API's legacy form.
URL_ENCODED = re.compile(r"(?=.*(?:%[0-9A-F]{2}|\w\+\w+\+\w))[\w.~%+*!'()-]+", re.ASCII)

Text = str | bool | int | float


class Item(msgspec.Struct):
    question: str
    correct_answer: Text
    incorrect_answers: list[Text]
    type: str | None = None


def matches(data: Any) -> bool:
    if isinstance(data, dict) and "response_code" in data:
        return True
    return any(isinstance(item, dict) and "incorrect_answers" in item for item in _items(data))


def read(data: Any, reading: Reading) -> None:
    reading.source = "Open Trivia DB"
    for number, raw in enumerate(_items(data), 1):
        with reading.at(numbered(number)):
            item = msgspec.convert(raw, Item)
            decode = _decoder(item)
            text, *answers = (
                tidy(decode(str(part)))
                for part in (item.question, item.correct_answer, *item.incorrect_answers)
            )
            reading.add(right_and_wrong(answers[:1], answers[1:], text=text))


def _items(data: Any) -> list[Any]:
    items = data.get("results", data.get("questions")) if isinstance(data, dict) else data
    if not isinstance(items, list):
        return []
    # The API gives 50 questions at most, so people list several replies in one file.
    replies = [item.get("results") for item in items if isinstance(item, dict)]
    return [item for reply in replies if isinstance(reply, list) for item in reply] or items


def _decoder(item: Item) -> Callable[[str], str]:
    if item.type in BASE64_TYPES:
        return _from_base64
    if URL_ENCODED.fullmatch(item.question[:1000]):
        return lambda text: unquote(text.replace("+", " "))
    return html.unescape


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text).decode()
    except ValueError:
        raise UnusableQuestion(_("“%(text)s” is not valid base64."), text=text) from None
