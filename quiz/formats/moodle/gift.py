"""Reads GIFT, Moodle's text format: `Capital of Peru? {=Lima ~Quito}`."""

import re
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules.questions import Question
from quiz.rules.questions.gaps import Gap, Gaps
from quiz.rules.questions.number import Number
from quiz.rules.questions.slide import Slide

from .. import attachments, credit, rich
from ..numbers import number
from ..reading import Reading, true_or_false
from ..report import UnusableQuestion, line
from . import cloze
from .gift_syntax import CATEGORY, blocks, revealed
from .texts import Texts

TRUTH = r"(?:(T|TRUE)|F|FALSE)\s*(?=[#}]|\Z)"
ANSWERS_BEGIN = re.compile(rf"\{{\s*(?:[=~#}}]|{TRUTH}|\d*:[A-Z_]+:)", re.IGNORECASE)
OPENING = re.compile(r"(?<![\\\w}^])\{")
TITLE = re.compile(r"::(.*?)::", re.DOTALL)
FORMAT = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
CREDIT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
BRACES = re.compile(r"\{([^{}]*)\}")
WHOLE_TAG = re.compile(r"\s*(?:<(\w+)[^<>]*>[^<>]*</\1>|&\w+;)\s*")
BLANK = "_____"
# Ten times what any type allows: not worth taking apart to say more.
MAX_ANSWERS = 1_000


class Answer(Struct):
    mark: str
    credit: float
    text: str
    feedback: str


def likeness(text: str) -> int:
    """How many GIFT questions a text seems to hold."""
    count = len(ANSWERS_BEGIN.findall(text))
    # In pages of code, a few braces among many will look like answers.
    return count if count * 4 >= len(OPENING.findall(text)) else 0


def read(text: str, reading: Reading) -> None:
    reading.source = "GIFT"
    texts = Texts(text.replace("\\{", "{"), reading)
    for first, block in blocks(text):
        if block.startswith(CATEGORY):
            reading.enter_round(texts.round_title(revealed(block.removeprefix(CATEGORY))))
        else:
            with reading.at(line(first)):
                reading.add(rich.settled(_Block(block, texts, reading).question()))


class _Block:
    def __init__(self, block: str, texts: Texts, reading: Reading) -> None:
        self.texts, self.reading, self.title = texts, reading, ""
        if titled := TITLE.match(block):
            self.title, block = titled[1], block[titled.end() :]
        self.format = found[1] if (found := FORMAT.match(block)) else ""
        self.block = block
        reading.quote(revealed(block[found.end() if found else 0 :].partition("{")[0]))

    def question(self) -> Question:
        if cloze.FIELD.search(self.block):
            fields = self._prompt(cloze.blanked(self.block))
            return cloze.question(revealed(self.block), fields, self.reading)
        pieces = BRACES.split(self.block)
        around, bodies = pieces[::2], [body.strip() for body in pieces[1::2]]
        if "{" in around[-1] and not bodies:
            raise UnusableQuestion(_("Its answers have no closing }."))
        if re.search("[{}]", "".join(around)) or (
            len(bodies) > 1 and not all(body.startswith(("=", "~")) for body in bodies)
        ):
            message = _(
                "It has more than one pair of braces. Write \\{ and \\} for braces in text."
            )
            raise UnusableQuestion(message)
        if not bodies:
            return Slide(**self._prompt(self.block))
        parts = [body.partition("####") for body in bodies]
        bodies = [part[0].strip() for part in parts]
        inside = bool(around[-1].strip())
        is_typed = bodies[0].startswith("=") and not re.search("~|->", bodies[0])
        has_gaps = len(bodies) > 1 or (inside and is_typed and "___" not in self.block)
        blank = rich.GAP if has_gaps else BLANK * inside
        fields = self._prompt(blank.join(around))
        explanation = self._text("\n".join(part[2] for part in parts))
        fields["explanation"] = attachments.words(self.reading, explanation)
        if has_gaps:
            return Gaps(gaps=[self._gap(body) for body in bodies], **fields)
        return self._answered(bodies[0], fields)

    def _answered(self, body: str, fields: dict[str, Any]) -> Question:
        if not body:
            return credit.essay(self.reading, **fields)
        if truth := re.match(TRUTH, body, re.IGNORECASE):
            if body[truth.end() :].strip("# \n"):
                credit.note_feedback(self.reading)
            return true_or_false(bool(truth[1]), **fields)
        if body.startswith("#"):
            answers = self._answers(body[1:])
            best = credit.best_number(self.reading, answers, [each.credit for each in answers])
            return _number(revealed(best.text), fields)
        if body[0] not in "=~" and re.search("[=~]", body.partition("#")[0]):
            raise UnusableQuestion(_("Its first answer needs = or ~ before it."))
        answers = self._answers(body)
        credits, marks = [each.credit for each in answers], {each.mark for each in answers}
        if "~" in marks:
            options = [attachments.option(self.reading, text) for text in self._options(answers)]
            single = "=" in marks or credit.FULL_CREDIT in credits
            if credits.count(credit.FULL_CREDIT) == 1 and "=" not in marks and min(credits) < 0:
                single = False
            return credit.multichoice(self.reading, options, credits, single=single, **fields)
        if any("->" in each.text for each in answers):
            return credit.matching([self._pair(each.text) for each in answers], **fields)
        return credit.short_answer(self.reading, self._typed(answers), credits, **fields)

    def _answers(self, body: str) -> list[Answer]:
        if body.count("=") + body.count("~") > MAX_ANSWERS:
            raise UnusableQuestion(_("It has over %(limit)d answers."), limit=MAX_ANSWERS)
        answers = _answers(body) or [Answer("=", 0, "", "")]
        if any(answer.feedback.strip() for answer in answers):
            credit.note_feedback(self.reading)
        return answers

    def _gap(self, body: str) -> Gap:
        answers = self._answers(body)
        credits = [each.credit for each in answers]
        if all(each.mark == "=" for each in answers):
            return Gap(credit.accepted(self.reading, self._typed(answers), credits))
        texts = [self._text(each.text).markup for each in answers]
        return credit.picked_gap(self.reading, texts, credits)

    def _pair(self, text: str) -> tuple[str, str]:
        left, arrow, right = text.partition("->")
        if not arrow or "->" in right:
            raise UnusableQuestion(_("“%(text)s” is not one pair."), text=revealed(text))
        one, other = (attachments.words(self.reading, self._text(s)) for s in (left, right))
        return one, other

    def _options(self, answers: list[Answer]) -> list[rich.Text]:
        """In a quiz about HTML, the tags are the answers."""
        tags = [WHOLE_TAG.fullmatch(answer.text) for answer in answers]
        stem = self.block.partition("{")[0]
        if self.format in ("", "moodle") and all(tags) and not rich.has_html(stem):
            names = {tag[1] for tag in tags if tag}
            if len(names) > 1 or re.search("(?i)html|entit", stem):
                self.reading.note(_("Its options look like HTML, and were kept as written."))
                return [rich.from_literal(revealed(answer.text)) for answer in answers]
        return [self._text(answer.text) for answer in answers]

    def _typed(self, answers: list[Answer]) -> list[str]:
        return [rich.literal(self._text(each.text, "plain").markup).strip() for each in answers]

    def _prompt(self, text: str) -> dict[str, Any]:
        return attachments.prompt(self.reading, self._text(text.strip() or self.title))

    def _text(self, text: str, format_: str = "") -> rich.Text:
        """A part may name its own format; otherwise it has the question's."""
        if own := FORMAT.match(text):
            format_, text = own[1], text[own.end() :]
        return self.texts.read(revealed(text).strip(), format_ or self.format)


def _answers(body: str) -> list[Answer]:
    body = body.strip()
    # Moodle's own documentation once wrote a right answer as ~=, and people still do.
    body = re.sub(r"~=(?=\s*[^\s~=])", "=", body) if not re.search(r"(?:^|\s)=", body) else body
    # With an answer to a line, an = further along is one that its author forgot to escape.
    by_line = re.search(r"\n\s*[=~]", body) and not re.search(r"\S[^\S\n]*~", body)
    unmarked, *marked = re.split(r"(?m)^[^\S\n]*(?=[=~])" if by_line else "(?=[=~])", body)
    if not by_line:
        marked = _rejoined(marked)
    answers = []
    for answer in ([f"={unmarked}"] if unmarked else []) + marked:
        text, feedback = _without_feedback(answer[1:])
        share: float = credit.FULL_CREDIT if answer[0] == "=" else 0
        if weighted := CREDIT.match(text):
            share, text = float(weighted[1].replace(",", ".")), text[weighted.end() :]
        answers.append(Answer(answer[0], share, text, feedback))
    return answers


def _rejoined(marked: list[str]) -> list[str]:
    """Where answers are written `=this ~that`, the = of `x = 3` or `x=3` begins none."""
    pairs = list(zip(["  ", *marked], marked, strict=False))
    inner = [_is_equation(before[1:], after) for before, after in pairs]
    if not any(inner):
        return marked
    starts = [pair for pair, is_inner in zip(pairs, inner, strict=True) if not is_inner]
    spaced = all(
        before[-1].isspace() and re.match(r".(?:\S| ->)", after) for before, after in starts
    )
    is_plain = len(starts) > 1 or all(answer[1:2] == " " for answer in marked[1:])
    if spaced and is_plain and any(re.match("=|~%", after) for _before, after in starts):
        joined: list[str] = []
        for answer, is_inner in zip(marked, inner, strict=True):
            joined.append(joined.pop() + answer if is_inner else answer)
        return joined
    # Without spaces, or with spaces all round, that is simply how this author writes.
    rights = sum(answer[0] == "=" for answer in marked)
    if 1 < rights < len(marked):
        raise UnusableQuestion(_("An = in its answers may be part of one. Write \\= for that."))
    return marked


def _is_equation(before: str, after: str) -> bool:
    """An = with a space on both sides, or with none before it, may have needed an escape."""
    if not (after.startswith("=") and before.strip()):
        return False
    return not before[-1].isspace() or bool(re.match("= (?!->)", after))


def _without_feedback(answer: str) -> tuple[str, str]:
    """The # of C#, F# or &#160; begins no feedback."""
    mark = re.search(r"(?<!&)(?<!\b[A-G])#|(?<!&)#(?=[^\s#,.)/])", answer)
    if mark is None:
        return answer, ""
    return answer[: mark.start()], answer[mark.end() :]


def _number(text: str, fields: dict[str, Any]) -> Question:
    low, ranged, high = text.partition("..")
    if ranged:
        return credit.between(number(low), number(high), **fields)
    answer, _mark, tolerance = low.partition(":")
    return Number(
        answer=number(answer), tolerance=number(tolerance or "0"), nearest=False, **fields
    )
