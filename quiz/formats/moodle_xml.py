"""Reads Moodle XML, with its embedded pictures and clips."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser
from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.number import Number
from quiz.rules.questions.order import Order
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse

from . import attachments, limits, moodle
from .markup import MOODLE_FILE, Link, Plain
from .numbers import number
from .reading import Reading
from .report import no_such_type, numbered, refusal

# What a question of Moodle's usual grade, 1, is worth.
POINTS_PER_GRADE = 1000
EMBEDDED = ("file", "image_base64")


def read(text: str, reading: Reading) -> None:
    reading.source = "Moodle XML"
    root = _parse(text)
    reading.media.expect(file.text or "" for tag in EMBEDDED for file in root.iter(tag))
    count = 0
    for element in root.iterfind("question"):
        kind = element.get("type", "")
        if kind == "category":
            reading.enter_round(moodle.round_title(element.findtext("category/text", "")))
            continue
        count += 1
        with reading.at(numbered(count)):
            if kind not in READERS:
                raise no_such_type(kind)
            reading.add(READERS[kind](element, reading, _fields(element, reading)))


class _BoundedBuilder(TreeBuilder):
    depth = elements = 0

    def start(self, tag: Any, attrs: Any, /) -> Element:
        self.depth += 1
        self.elements += 1
        if self.depth > limits.MAX_NESTING:
            raise limits.too_deep()
        if self.elements > limits.MAX_ELEMENTS:
            raise refusal(_("The file has over %(limit)d XML elements."), limit=limits.MAX_ELEMENTS)
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def _parse(text: str) -> Element:
    parser = DefusedXMLParser(target=_BoundedBuilder())
    try:
        parser.feed(text.strip())
        root: Element = parser.close()
    except DefusedXmlException:
        raise refusal(_("The file declares XML entities, which are never expanded.")) from None
    except (ParseError, ValueError) as error:
        raise refusal(_("The XML is damaged (%(reason)s)."), reason=str(error)) from None
    if root.tag != "quiz":
        message = _("This is not Moodle XML: it begins with <%(tag)s>, not <quiz>.")
        raise refusal(message, tag=root.tag)
    return root


def _plain(element: Element | None, markup: str = "") -> Plain:
    if element is None or (text := element.find("text")) is None:
        return Plain("")
    return moodle.plain("".join(text.itertext()), element.get("format", markup))


def _files(element: Element, path: str) -> dict[str, str]:
    return {file.get("name", ""): file.text or "" for file in element.iterfind(path)}


def _flag(element: Element, name: str, *, default: bool) -> bool:
    values = [(found.text or "").strip().lower() for found in element.iterfind(name)]
    return values[-1] not in ("0", "false") if values and values[-1] else default


def _fields(element: Element, reading: Reading) -> dict[str, Any]:
    plain, files = _plain(element.find("questiontext")), _files(element, "questiontext/file")
    if old_image := element.findtext("image", "").strip():
        # Moodle 1.9 kept a question's picture, or its address, beside the text.
        if contents := element.findtext("image_base64"):
            files[old_image.rpartition("/")[2]] = contents
            old_image = f"{MOODLE_FILE}/{old_image}"
        plain = Plain(plain.text, [Link(old_image), *plain.links])
    fields = attachments.prompt(reading, plain, files)
    fields["explanation"] = attachments.words(reading, _plain(element.find("generalfeedback")))
    if grade := element.findtext("defaultgrade", "").strip():
        fields |= reading.limited(points=number(grade) * POINTS_PER_GRADE)
    if any((text.text or "").strip() for text in element.iterfind("answer/feedback/text")):
        moodle.note_feedback(reading)
    if any((text.text or "").strip() for text in element.iterfind("hint/text")):
        reading.note(_("Hints were left out."))
    return fields


def _options(element: Element, reading: Reading) -> list[Option]:
    return [
        attachments.option(reading, _plain(answer), _files(answer, "file"))
        for answer in element.iterfind("answer")
    ]


def _credits(element: Element) -> list[float]:
    return [number(answer.get("fraction") or "0") for answer in element.iterfind("answer")]


def _multichoice(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    # The all-or-nothing plug-ins have no <single>: every right answer is wanted.
    single = _flag(element, "single", default=element.get("type") == "multichoice")
    shuffle = _flag(element, "shuffleanswers", default=True)
    options, credits = _options(element, reading), _credits(element)
    return moodle.multichoice(reading, options, credits, single=single, shuffle=shuffle, **fields)


def _truefalse(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    options = _options(element, reading)
    correct = moodle.best(reading, range(len(options)), _credits(element))
    return TrueFalse(options=options, correct=correct, **fields)


def _shortanswer(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    if _flag(element, "usecase", default=False):
        fields = fields | {"match": "exact"}
    answers = [answer.findtext("text", "").strip() for answer in element.iterfind("answer")]
    return moodle.short_answer(reading, answers, _credits(element), **fields)


def _numerical(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    answer = moodle.best_number(reading, element.findall("answer"), _credits(element))
    if element.find("units/unit") is not None:
        reading.note(_("Units were left out: players type the number alone."))
    return Number(
        answer=number(answer.findtext("text", "")),
        tolerance=abs(number(answer.findtext("tolerance", "").strip() or "0")),
        nearest=False,
        **fields,
    )


def _ordering(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    return Order(options=_options(element, reading), **fields)


def _description(element: Element, reading: Reading, fields: dict[str, Any]) -> Question:
    return Slide(**fields)


READERS = {
    "multichoice": _multichoice,
    "multichoiceset": _multichoice,
    "oumultiresponse": _multichoice,
    "truefalse": _truefalse,
    "shortanswer": _shortanswer,
    "numerical": _numerical,
    "ordering": _ordering,
    "description": _description,
}
