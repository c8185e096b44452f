"""Reads Moodle XML, with its embedded pictures and clips."""

import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.gaps import Gaps
from quiz.rules.questions.number import Number
from quiz.rules.questions.order import Order
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse

from .. import attachments, credit, rich
from ..numbers import number
from ..reading import Reading
from ..report import UnusableQuestion, no_such_type, numbered
from ..rich.html import MOODLE_FILE
from ..xml_trees import inner_xml
from . import cloze
from .texts import Texts

EMBEDDED = ("file", "image_base64")
MISSING_WORD = re.compile(r"\[\[([0-9]{1,4})\]\]")


def read(root: Element, source: str, reading: Reading) -> None:
    reading.source = "Moodle XML"
    reading.media.expect(file.text or "" for tag in EMBEDDED for file in root.iter(tag))
    texts = Texts(source, reading)
    count = 0
    for element in root.iterfind("question"):
        if element.get("type") == "category":
            reading.enter_round(texts.round_title(element.findtext("category/text", "")))
            continue
        count += 1
        with reading.at(numbered(count)):
            reading.add(rich.settled(_Item(element, texts, reading).question()))


class _Item:
    def __init__(self, element: Element, texts: Texts, reading: Reading) -> None:
        self.element, self.texts, self.reading = element, texts, reading
        self.kind = element.get("type", "")
        self.answers = element.findall("answer")

    def question(self) -> Question:
        if self.kind not in READERS:
            self.reading.quote(rich.literal(self._text(self.element.find("questiontext")).markup))
            raise no_such_type(self.kind)
        return READERS[self.kind](self)

    def multichoice(self) -> Question:
        fields = self._fields()
        # The plug-ins have no <single>: every right answer is wanted.
        single = self._flag("single", default=self.kind == "multichoice")
        if not self._flag("shuffleanswers", default=True):
            fields["shuffle"] = False
        if self.kind == "multichoiceset" and not single:
            fields["partial"] = False
        options, credits = self._options(), self._credits()
        return credit.multichoice(self.reading, options, credits, single=single, **fields)

    def truefalse(self) -> Question:
        fields, options = self._fields(), self._options()
        correct = credit.best(self.reading, range(len(options)), self._credits())
        return TrueFalse(options=options, correct=correct, **fields)

    def shortanswer(self) -> Question:
        fields = self._fields() | ({"match": "exact"} if self._flag("usecase") else {})
        answers = [self._words(answer) for answer in self.answers]
        return credit.short_answer(self.reading, answers, self._credits(), **fields)

    def numerical(self) -> Question:
        fields = self._fields()
        answer = credit.best_number(self.reading, self.answers, self._credits())
        if self.element.find("units/unit") is not None:
            self.reading.note(_("Units were left out: players type the number alone."))
        return Number(
            answer=number(answer.findtext("text", "")),
            tolerance=abs(number(answer.findtext("tolerance", "").strip() or "0")),
            nearest=False,
            **fields,
        )

    def ordering(self) -> Question:
        fields = self._fields()
        grading = self.element.findtext("gradingtype", "ALL_OR_NOTHING").strip()
        return Order(options=self._options(), partial=grading != "ALL_OR_NOTHING", **fields)

    def matching(self) -> Question:
        fields = self._fields()
        sides = [
            (self._side(self._text(pair)), self._side(self._text(pair.find("answer"))))
            for pair in self.element.iterfind("subquestion")
        ]
        return credit.matching([pair for pair in sides if any(pair)], **fields)

    def missing_words(self) -> Question:
        """Each `[[2]]` names its right choice. The others of that choice's group are wrong."""
        source = self._source(self.element.find("questiontext"))
        fields = self._fields(MISSING_WORD.sub(rich.GAP, source))
        choices = [
            (self._text(each).markup, each.findtext("group", "").strip())
            for each in self.element
            if each.tag in ("selectoption", "dragbox")
        ]
        gaps = []
        for place in map(int, MISSING_WORD.findall(source)):
            if not 0 < place <= len(choices):
                raise UnusableQuestion(_("The gap [[%(number)d]] has no answer."), number=place)
            right, group = choices[place - 1]
            texts = [text for text, its_group in choices if its_group == group]
            gaps.append(credit.picked_gap(self.reading, texts, [text == right for text in texts]))
        return Gaps(gaps=gaps, **fields)

    def cloze(self) -> Question:
        source = self._source(self.element.find("questiontext"))
        return cloze.question(source, self._fields(cloze.blanked(source)), self.reading)

    def essay(self) -> Question:
        return credit.essay(self.reading, **self._fields())

    def description(self) -> Question:
        return Slide(**self._fields())

    def _fields(self, source: str | None = None) -> dict[str, Any]:
        element, reading = self.element, self.reading
        text = self._text(element.find("questiontext"), source)
        files = _files(element, "questiontext/file")
        if old_image := element.findtext("image", "").strip():
            # Moodle 1.9 kept a question's picture, or its address, beside the text.
            if contents := element.findtext("image_base64"):
                files[old_image.rpartition("/")[2]] = contents
                old_image = f"{MOODLE_FILE}/{old_image}"
            text = rich.Text(text.markup, [rich.Link(old_image), *text.links])
        fields = attachments.prompt(reading, text, files)
        explanation = self._text(element.find("generalfeedback"))
        fields["explanation"] = attachments.words(reading, explanation)
        if grade := element.findtext("defaultgrade", "").strip():
            fields |= reading.limited(points=number(grade) * credit.POINTS_PER_MARK)
        if any(answer.findtext("feedback/text", "").strip() for answer in self.answers):
            credit.note_feedback(reading)
        if any(hint.findtext("text", "").strip() for hint in element.findall("hint")):
            reading.note(_("Hints were left out."))
        return fields

    def _source(self, element: Element | None) -> str:
        text = None if element is None else element.find("text")
        return "" if text is None else self.texts.translated(inner_xml(text))

    def _text(self, element: Element | None, source: str | None = None) -> rich.Text:
        format_ = "" if element is None else element.get("format", "")
        return self.texts.read(self._source(element) if source is None else source, format_)

    def _words(self, answer: Element) -> str:
        return self._source(answer).strip()

    def _side(self, text: rich.Text) -> str:
        if text.links:
            raise UnusableQuestion(_("Its pairs have pictures, and ours hold only text."))
        return text.markup

    def _options(self) -> list[Option]:
        return [
            attachments.option(self.reading, self._text(answer), _files(answer, "file"))
            for answer in self.answers
        ]

    def _credits(self) -> list[float]:
        return [number(answer.get("fraction") or "0") for answer in self.answers]

    def _flag(self, name: str, *, default: bool = False) -> bool:
        values = [(found.text or "").strip().lower() for found in self.element.findall(name)]
        return values[-1] not in ("0", "false") if values and values[-1] else default


def _files(element: Element, path: str) -> dict[str, str]:
    return {file.get("name", ""): file.text or "" for file in element.findall(path)}


READERS: dict[str, Callable[[_Item], Question]] = {
    "multichoice": _Item.multichoice,
    "multichoiceset": _Item.multichoice,
    "oumultiresponse": _Item.multichoice,
    "truefalse": _Item.truefalse,
    "shortanswer": _Item.shortanswer,
    "numerical": _Item.numerical,
    "ordering": _Item.ordering,
    "matching": _Item.matching,
    "match": _Item.matching,
    "ddmatch": _Item.matching,
    "gapselect": _Item.missing_words,
    "ddwtos": _Item.missing_words,
    "cloze": _Item.cloze,
    "multianswer": _Item.cloze,
    "essay": _Item.essay,
    "description": _Item.description,
}
