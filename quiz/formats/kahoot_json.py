"""Reads a kahoot as Kahoot's own site delivers it."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules.questions import Option, Question
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.opentext import OpenText
from quiz.rules.questions.order import Order
from quiz.rules.questions.poll import Poll
from quiz.rules.questions.scale import Scale
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.typed import Typed
from quiz.rules.questions.wordcloud import WordCloud

from . import attachments
from .reading import Reading, choice
from .report import UnusableQuestion, no_such_type, numbered
from .rich import from_literal, from_unmarked, literal, settled

STANDARD_POINTS = 1000


class Picture(Struct, rename="camel"):
    id: str | None = None
    alt_text: str | None = None


class Answer(Struct):
    answer: str | int | float | None = None
    correct: bool | None = None
    image: Picture | str | None = None


class Slider(Struct, rename="camel"):
    correct: float | None = None
    tolerance: float = 0
    start: float | None = None
    end: float | None = None
    min_label: str | None = None
    max_label: str | None = None


class Video(Struct, rename="camel"):
    id: str | None = None
    full_url: str | None = None


class Block(Struct, rename="camel"):
    type: str = "quiz"
    question: str | None = None
    title: str | None = None
    description: str | None = None
    time: float | None = None
    points: bool | float | None = None
    points_multiplier: float | None = None
    choices: list[Answer] | None = None
    choice_range: Slider | None = None
    image: str | None = None
    video: Video | None = None
    media: list[dict[str, Any]] | None = None


def matches(data: Any) -> bool:
    blocks = _kahoot(data).get("questions")
    return isinstance(blocks, list) and any(map(_is_block, blocks))


def read(data: Any, reading: Reading) -> None:
    reading.source = "Kahoot JSON"
    kahoot = _kahoot(data)
    reading.name(kahoot.get("title"), kahoot.get("description"))
    for number, raw in enumerate(kahoot["questions"], 1):
        with reading.at(numbered(number)):
            reading.add(settled(_question(msgspec.convert(raw, Block, strict=False), reading)))


def _kahoot(data: Any) -> dict[str, Any]:
    """A kahoot may come wrapped, beside the card that lists it."""
    inner = data.get("kahoot", data) if isinstance(data, dict) else None
    return inner if isinstance(inner, dict) else {}


def _is_block(raw: Any) -> bool:
    if not isinstance(raw, dict):
        return False
    choices = raw.get("choices")
    if isinstance(choices, list) and any(isinstance(answer, dict) for answer in choices):
        return True
    return "choiceRange" in raw or "questionFormat" in raw


def _question(block: Block, reading: Reading) -> Question:
    fields = _fields(block, reading)
    answers = [a for a in block.choices or [] if a.answer not in (None, "") or a.image]
    options = [_option(answer, reading) for answer in answers]
    correct = [position for position, answer in enumerate(answers) if answer.correct]
    match block.type:
        case "quiz" | "true_false":
            return choice(options, correct, **fields)
        case "multiple_select_quiz":
            return Multi(options=options, correct=correct, **fields)
        case "open_ended" if options:
            return Typed(accepted=[literal(option.text) for option in options], **fields)
        case "slider" if (slider := block.choice_range) and slider.correct is not None:
            return Number(
                answer=slider.correct, tolerance=slider.tolerance, nearest=False, **fields
            )
        case "jumble":
            return Order(options=options, **fields)
        case "survey" | "poll":
            return Poll(options=options, **fields)
        case "multiple_select_poll":
            reading.note(_("Players now pick one option of this poll, not several."))
            return Poll(options=options, **fields)
        case "content":
            return Slide(**fields)
    return _opinion(block, fields, reading)


def _opinion(block: Block, fields: dict[str, Any], reading: Reading) -> Question:
    match block.type:
        case "word_cloud":
            return WordCloud(words=1, **fields)
        case "open_ended" | "feedback":
            return OpenText(**fields)
        case "brainstorming":
            reading.note(_("Players now give one idea each, and do not vote on them."))
            return OpenText(**fields)
        case "scale" | "nps":
            return _scale(block, fields)
    raise no_such_type(block.type)


def _scale(block: Block, fields: dict[str, Any]) -> Scale:
    given = block.choice_range or Slider()
    low, high = (0, 10) if block.type == "nps" else (1, 5)
    if given.start is not None and given.end is not None:
        low, high = msgspec.convert((given.start, given.end), tuple[int, int], strict=False)
    low_label, high_label = given.min_label or "", given.max_label or ""
    return Scale(low=low, high=high, low_label=low_label, high_label=high_label, **fields)


def _fields(block: Block, reading: Reading) -> dict[str, Any]:
    video = (block.video.full_url or block.video.id) if block.video else None
    extras = [str(media.get("id") or media.get("type")) for media in block.media or []]
    for link in filter(None, [block.image, video, *extras]):
        attachments.note_link(reading, link)
    parts = [block.question or block.title, block.description]
    text = "\n".join(attachments.words(reading, from_unmarked(part)) for part in parts if part)
    reading.quote(literal(text))
    multiplier = 1 if block.points_multiplier is None else block.points_multiplier
    limited = reading.limited(
        seconds=block.time / 1000 if block.time else None,
        points=0 if block.points is False else STANDARD_POINTS * multiplier,
    )
    return {"text": text} | limited


def _option(answer: Answer, reading: Reading) -> Option:
    text = "" if answer.answer is None else from_unmarked(str(answer.answer)).markup
    if answer.image:
        picture = answer.image if isinstance(answer.image, Picture) else Picture(answer.image)
        attachments.note_link(reading, picture.id or "")
        if not (text := text or from_literal(picture.alt_text or "").markup):
            raise UnusableQuestion(_("Its options are linked pictures, which are never fetched."))
    return Option(text)
