"""Reads Rahoot's quiz files."""

from typing import Any

import msgspec
from msgspec import Struct

from quiz.rules.questions import Option, Question
from quiz.rules.questions.multi import Multi

from . import attachments
from .reading import Reading, choice, tidy
from .report import numbered


class Linked(Struct):
    url: str = ""


class Item(Struct):
    question: str
    answers: list[str | int | float]
    type: str | None = None
    solutions: list[int] | int | None = None
    solution: list[int] | int | None = None
    time: float | None = None
    media: Linked | None = None
    image: str | None = None
    video: str | None = None
    audio: str | None = None


def matches(data: Any) -> bool:
    items = data.get("questions") if isinstance(data, dict) else None
    return isinstance(items, list) and any(
        isinstance(item, dict) and "answers" in item and item.keys() & {"solution", "solutions"}
        for item in items
    )


def read(data: Any, reading: Reading) -> None:
    reading.source = "Rahoot JSON"
    reading.name(data.get("subject"))
    for number, raw in enumerate(data["questions"], 1):
        with reading.at(numbered(number)):
            reading.add(_question(msgspec.convert(raw, Item, strict=False), reading))


def _question(item: Item, reading: Reading) -> Question:
    urls = [item.media.url if item.media else None, item.image, item.video, item.audio]
    reading.quote(item.question)
    for url in filter(None, urls):
        attachments.note_link(reading, url)
    fields: dict[str, Any] = {"text": tidy(item.question)} | reading.limited(seconds=item.time)
    key = item.solution if item.solutions is None else item.solutions
    correct = [key] if isinstance(key, int) else sorted(set(key or []))
    options = [Option(tidy(str(answer))) for answer in item.answers]
    if item.type in ("multi", "multiple-select"):
        return Multi(options=options, correct=correct, **fields)
    return choice(options, correct, **fields)
