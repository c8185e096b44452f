"""The written questions, from `written/LANGUAGE/TOPIC.jsonl`."""

from functools import cache
from pathlib import Path
from random import Random

import msgspec

from quiz.bank.entries import Entry, Level
from quiz.bank.languages import Language
from quiz.rules.questions import AnyQuestion, Question

FOLDER = Path(__file__).with_name("written")


class Label(msgspec.Struct):
    """What a line has besides the fields of a question in a quiz file."""

    id: str
    level: Level


def entries(topic: str, language: Language, _random: Random) -> list[Entry]:
    return _read(FOLDER / language.key / f"{topic}.jsonl")


@cache
def _read(path: Path) -> list[Entry]:
    lines = path.read_bytes() if path.exists() else b""
    labels = msgspec.json.Decoder(Label).decode_lines(lines)
    questions = msgspec.json.Decoder(AnyQuestion).decode_lines(lines)
    return [*map(_entry, labels, questions)]


def _entry(label: Label, question: Question) -> Entry:
    return Entry(label.id, label.level, [lambda _random: question], question.type, endless=False)
