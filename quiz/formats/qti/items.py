"""One QTI item as a question."""

import html
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.number import Number
from quiz.rules.questions.order import Order
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.typed import Typed

from .. import attachments, credit, rich
from ..archives import Archive, embedded
from ..numbers import number
from ..reading import Reading
from ..report import UnusableQuestion, no_such_type
from ..xml_trees import inner_xml
from . import scoring

RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
GAPS = ("fill_in_multiple_blanks", "multiple_dropdowns")
UNREAD = ("file_upload", "calculated", "categorization", "hot_spot")
# New Quizzes' ways to judge a typed answer that ask for less than the answer itself.
LOOSER = ("TextContainsAnswer", "TextCloseEnough")


class Item:
    def __init__(self, element: Element, reading: Reading, archive: Archive | None) -> None:
        self.element, self.reading, self.archive = element, reading, archive
        self.about = self.metadata(element)
        self.kind = self.about.get("question_type", "").removesuffix("_question")
        self.parts = list(_parts(element.find("presentation")))
        self.responses = [part for part in self.parts if part.tag in RESPONSES]
        self.rules: list[scoring.Rule] = []

    @staticmethod
    def metadata(element: Element) -> dict[str, str]:
        """The first value of each field."""
        fields = element.findall("itemmetadata/*/qtimetadatafield") or element.findall(
            "qtimetadata/*"
        )
        return {
            field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
            for field in reversed(fields)
        }

    def question(self) -> Question:
        typed = [each for each in self.responses if each.tag == "response_str"]
        is_inline = len(typed) > 1 and not self.kind
        source = "".join(
            _html(part) + "<br>" * (not is_inline)
            if part.tag == "material"
            else rich.GAP * is_inline
            for part in self.parts
        )
        if self.kind in GAPS:
            return self._named_gaps(source)
        fields = self._fields(source)
        if self.kind == "essay":
            return credit.essay(self.reading, **fields)
        if not self.responses:
            return Slide(**fields)
        first = self.responses[0]
        if is_inline and len(typed) == len(self.responses):
            return Gaps(gaps=[Gap(self._accepted(each)) for each in typed], **fields)
        if self.kind == "matching":
            return self._matching(fields)
        if len(self.responses) > 1 or first.tag in ("response_xy", "response_grp"):
            raise no_such_type(self.kind or _("several answers in one"))
        if first.tag == "response_lid":
            return self._picked(first, fields)
        if self.kind == "numerical" or first.tag == "response_num":
            return self._number(fields)
        case_counts = any(test.case_counts for rule in self.rules for test in rule.tests)
        return Typed(
            accepted=self._accepted(first), match="exact" if case_counts else "loose", **fields
        )

    def _fields(self, source: str) -> dict[str, Any]:
        fields = attachments.prompt(self.reading, self._text(source))
        if self.kind in UNREAD:
            raise no_such_type(self.kind.replace("_", " "))
        self.rules = scoring.rules(self.element)
        feedback = {each.get("ident"): _html(each) for each in self.element.findall("itemfeedback")}
        general = feedback.pop("general_fb", "") or feedback.pop("correct_fb", "")
        fields["explanation"] = attachments.words(self.reading, self._text(general))
        if any(feedback.values()):
            credit.note_feedback(self.reading)
        if self.responses and (marks := self.about.get("points_possible")):
            fields |= self.reading.limited(points=number(marks) * credit.POINTS_PER_MARK)
        return fields

    def _picked(self, response: Element, fields: dict[str, Any]) -> Question:
        options: dict[str, Option] = {
            label.get("ident", ""): attachments.option(self.reading, self._text(_html(label)))
            for label in response.iter("response_label")
        }
        earned = scoring.earned(self.rules)
        if len(options) < len(list(response.iter("response_label"))) or earned.keys() - options:
            raise UnusableQuestion(_("Its key does not fit its options."))
        if response.get("rcardinality") == "Ordered":
            if len(earned) < len(options):
                raise UnusableQuestion(_("Its key does not fit its options."))
            return Order(options=[options[id_] for id_ in earned], **fields)
        single = response.get("rcardinality") != "Multiple" and self.kind != "multiple_answers"
        if not single:
            fields["partial"] = self._is_partial()
        credits = [earned.get(id_, 0) for id_ in options]
        return credit.multichoice(
            self.reading, [*options.values()], credits, single=single, **fields
        )

    def _matching(self, fields: dict[str, Any]) -> Question:
        sides: list[tuple[str, str]] = []
        offered: list[str] = []
        for response in self.responses:
            rights = {
                each.get("ident", ""): self._side(each) for each in response.iter("response_label")
            }
            earned = scoring.earned(self.rules, response.get("ident"))
            right = credit.best(
                self.reading, [*rights.values()], [earned.get(id_, 0) for id_ in rights]
            )
            sides.append((self._side(response.find("material")), right[0]))
            offered += rights.values()
        used = {right for _left, right in sides}
        extra = [("", text) for text in dict.fromkeys(offered) if text and text not in used]
        return credit.matching(sides + extra, partial=self._is_partial(), **fields)

    def _named_gaps(self, source: str) -> Question:
        """Canvas writes `[colour]` where the response called `response_colour` goes."""
        named = {}
        for response in self.responses:
            names = [response.get("ident", "").removeprefix("response_")]
            names.append(response.findtext("material/mattext", "").strip())
            named[next((n for n in names if f"[{n}]" in source), names[0])] = response
        pattern = re.compile(rf"\[({'|'.join(map(re.escape, named))})\]")
        fields = self._fields(pattern.sub(rich.GAP, source))
        if set(used := pattern.findall(source)) != named.keys():
            raise UnusableQuestion(_("One of its gaps is missing from its text."))
        return Gaps(gaps=[self._gap(named[name]) for name in used], **fields)

    def _gap(self, response: Element) -> Gap:
        labels = list(response.iter("response_label"))
        if self.kind != "multiple_dropdowns" and all(
            label.get("answer_type", "openEntry") == "openEntry" for label in labels
        ):
            self._check_judging(labels)
            return Gap([rich.literal(self._side(label)) for label in labels])
        earned = scoring.earned(self.rules, response.get("ident"))
        credits = [earned.get(label.get("ident", ""), 0) for label in labels]
        return credit.picked_gap(self.reading, list(map(self._side, labels)), credits)

    def _check_judging(self, labels: list[Element]) -> None:
        ways = {label.get("scoring_algorithm") for label in labels}
        if "TextRegex" in ways:
            raise UnusableQuestion(_("Its answer is a pattern, not a text."))
        if not ways.isdisjoint(LOOSER):
            self.reading.note(_("Answers must now match as a whole."))

    def _accepted(self, response: Element) -> list[str]:
        self._check_judging(list(response.iter("response_label")))
        earned = scoring.earned(self.rules, response.get("ident"))
        return credit.best(self.reading, list(earned), list(earned.values()))

    def _number(self, fields: dict[str, Any]) -> Question:
        rule = credit.best_number(self.reading, self.rules, [rule.points for rule in self.rules])
        low, high = rule.values("vargte", "vargt"), rule.values("varlte", "varlt")
        if low and high:
            return credit.between(number(low[0]), number(high[0]), **fields)
        if low or high or not (exact := rule.values("varequal")):
            raise UnusableQuestion(_("Its answer is no single number or range."))
        return Number(answer=number(exact[0]), nearest=False, **fields)

    def _is_partial(self) -> bool:
        return self.about.get("scoring_algorithm") not in ("AllOrNothing", "DeepEquals")

    def _side(self, element: Element | None) -> str:
        return attachments.words(
            self.reading, self._text("" if element is None else _html(element))
        )

    def _text(self, source: str) -> rich.Text:
        text = rich.from_html(source)
        return rich.Text(text.markup, list(map(self._packed, text.links)))

    def _packed(self, link: rich.Link) -> rich.Link:
        name = self.archive and "://" not in link.url and self.archive.find(link.url)
        return embedded(self.archive.read(name), name, link.alt) if self.archive and name else link


def _parts(parent: Element | None) -> Iterator[Element]:
    """An item's texts and responses, in the order in which they are shown."""
    for child in () if parent is None else parent:
        if child.tag == "material" or child.tag in RESPONSES:
            yield child
        else:
            yield from _parts(child)


def _html(element: Element) -> str:
    parts = []
    for each in element.iter():
        if each.tag in ("mattext", "matemtext"):
            text = inner_xml(each)
            is_html = len(each) or "html" in each.get("texttype", "")
            parts.append(text if is_html else html.escape(text).strip("\n").replace("\n", "<br>"))
        elif each.tag in ("matimage", "mataudio"):
            parts.append(f'<img src="{html.escape(each.get("uri", ""))}">')
    return "".join(parts)
