"""Reads and writes our own quiz file, which carries everything."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _

from quiz.rules import document
from quiz.rules.problems import Invalid
from quiz.rules.questions import Option, Question
from quiz.rules.questions.options import WithOptions
from rooms.limits import MB

from . import limits
from .reading import Reading
from .report import Note, UnusableFile, UnusableQuestion, refusal, say
from .writing import Exported


class LooseRound(msgspec.Struct):
    questions: list[Any] = []
    title: str = ""


class Embedded(msgspec.Struct):
    data: str


class LooseQuiz(msgspec.Struct):
    """The frame of a file. Questions are checked one by one, so that each can be skipped."""

    rounds: list[LooseRound]
    title: str = ""
    description: str = ""
    media: dict[str, Embedded] = {}


def matches(data: Any) -> bool:
    return isinstance(data, dict) and ("rounds" in data or data.get("format") == document.FORMAT)


def read(data: dict[str, Any], reading: Reading) -> None:
    reading.source = "Game Night"
    try:
        # An empty quiz with this file's format and version, for the rules to judge those.
        document.parse_quiz(data | {"title": "-", "description": "", "rounds": [], "media": {}})
        file = msgspec.convert(data, LooseQuiz)
    except Invalid as error:
        raise UnusableFile(error.problems[0].message(_)) from None
    except (msgspec.ValidationError, UnicodeError) as error:
        reason = document.explain(str(error)).sentence(_)
        raise refusal(_("The quiz file is malformed. %(reason)s"), reason=reason) from None
    reading.name(file.title, file.description)
    reading.media.expect(each.data for each in file.media.values())
    _note_unknown(data, document.Quiz, reading)
    for raw in data["rounds"]:
        _note_unknown(raw, document.Round, reading)
    place = _("Round %(round)d, question %(number)d")
    for round_number, round_ in enumerate(file.rounds, 1):
        reading.start_round(round_.title)
        for number, raw in enumerate(round_.questions, 1):
            with reading.at(say(place, round=round_number, number=number)):
                reading.add(_question(raw, file, reading))


def write(quiz: document.Quiz) -> Exported:
    data = document.write_quiz(quiz)
    if len(data) <= limits.MAX_BYTES:
        return Exported(data, [])
    message = _("The file is too large to import again: the limit is %(limit)d MB.")
    return Exported(data, [Note(say(message, limit=limits.MAX_BYTES // MB))])


def _question(raw: Any, file: LooseQuiz, reading: Reading) -> Question:
    if isinstance(raw, dict):
        options = raw.get("options")
        for holder in [raw, *(options if isinstance(options, list) else [])]:
            if isinstance(holder, dict):
                _embed(holder.get("image"), "media", "image", file, reading)
        _embed(raw, "audio", "audio", file, reading)
    question = document.parse_question(raw)
    _note_unknown(raw, type(question), reading)
    for option in raw["options"] if isinstance(question, WithOptions) else []:
        _note_unknown(option, Option, reading)
    return question


def _embed(holder: Any, field: str, kind: str, file: LooseQuiz, reading: Reading) -> None:
    """Take in the media that a field names, and rename it if cleaning changed its id."""
    if isinstance(holder, dict) and isinstance(name := holder.get(field), str):
        found, holder[field] = reading.media.add(file.media.get(name, Embedded("")).data)
        if found != kind:
            raise UnusableQuestion(_("A picture and a clip have changed places."))


def _note_unknown(raw: dict[str, Any], kind: type[msgspec.Struct], reading: Reading) -> None:
    for name in sorted(raw.keys() - {"type", "$schema", *kind.__struct_fields__}):
        reading.note(_("The field “%(name)s” has no meaning here, and was left out."), name=name)
