"""Reads GIFT, Moodle's text format: `Capital of Peru? {=Lima ~Quito}`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules.questions import Question
from quiz.rules.questions.number import Number
from quiz.rules.questions.slide import Slide

from . import attachments, moodle, numbers
from .markup import Plain
from .reading import Reading, true_or_false
from .report import UnusableQuestion, line, no_such_type

SPECIAL = "\\:#={}~"
# While a question is split up, escaped characters hide as surrogates, which decoded text never has.
HIDDEN = {f"\\{character}": chr(0xD800 + ord(character)) for character in SPECIAL + "n"}
ESCAPE = re.compile("|".join(map(re.escape, HIDDEN)))
REVEAL = {ord(hidden): escape[1].replace("n", "\n") for escape, hidden in HIDDEN.items()}

TRUTH = r"(?:(T|TRUE)|F|FALSE)\s*(?=[#}]|\Z)"
ANSWERS_BEGIN = re.compile(rf"\{{\s*(?:[=~#}}]|{TRUTH})", re.IGNORECASE)
TITLE = re.compile(r"::(.*?)::", re.DOTALL)
MARKUP = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
CREDIT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
CATEGORY = "$CATEGORY:"
GAP = "_____"
# Ten times what any type allows: not worth taking apart to say more.
MAX_ANSWERS = 1_000


class Answer(Struct):
    mark: str
    credit: float
    text: str
    feedback: str


def likeness(text: str) -> int:
    """How many GIFT questions a text seems to hold."""
    return len(ANSWERS_BEGIN.findall(text))


def read(text: str, reading: Reading) -> None:
    reading.source = "GIFT"
    for number, block in _blocks(ESCAPE.sub(lambda escape: HIDDEN[escape[0]], text)):
        if block.startswith(CATEGORY):
            category = block.removeprefix(CATEGORY).translate(REVEAL)
            reading.enter_round(moodle.round_title(category))
        else:
            with reading.at(line(number)):
                reading.add(_question(block, reading))


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Questions and categories, each with its first line's number."""
    lines = [
        (number, content.strip())
        for number, content in enumerate(text.split("\n"), 1)
        if not content.lstrip().startswith("//")
    ]
    # People leave out the blank line after a question, and put blank lines among its answers.
    # The brace that comes next tells both apart from the real thing.
    block: list[str] = []
    first = 0
    for (number, content), (closes, opens) in zip(lines, _braces_ahead(lines), strict=True):
        if content or block:
            first = first if block else number
            block.append(content)
        ends = (
            content.startswith(CATEGORY)
            or (not content and not closes)
            or (content.endswith("}") and opens)
        )
        if ends and block:
            yield first, "\n".join(block).strip()
            block = []
    if block:
        yield first, "\n".join(block).strip()


def _braces_ahead(lines: list[tuple[int, str]]) -> list[tuple[bool, bool]]:
    """For each line: does the next brace after it close, and does it open within the paragraph?"""
    ahead = []
    closes = opens = False
    for _number, content in reversed(lines):
        ahead.append((closes, opens))
        if brace := re.search("[{}]", content):
            closes, opens = brace[0] == "}", brace[0] == "{"
        elif not content:
            opens = False
    return ahead[::-1]


def _question(block: str, reading: Reading) -> Question:
    title = ""
    if titled := TITLE.match(block):
        title, block = titled[1], block[titled.end() :]
    markup = found[1] if (found := MARKUP.match(block)) else ""
    before, opening, rest = block.partition("{")
    body, closing, after = rest.partition("}")
    if opening and not closing:
        raise UnusableQuestion(_("Its answers have no closing }."))
    if "}" in before or "{" in rest or "}" in after:
        message = _("It has more than one pair of braces. Write \\{ and \\} for braces in text.")
        raise UnusableQuestion(message)
    body, _mark, explanation = body.strip().partition("####")
    text = before + GAP + after if after.strip() else before
    fields = attachments.prompt(reading, _plain(text.strip() or title, markup))
    if not opening:
        return Slide(**fields)
    fields["explanation"] = attachments.words(reading, _plain(explanation, markup))
    return _answered(body.strip(), markup, reading, fields)


def _answered(body: str, markup: str, reading: Reading, fields: dict[str, Any]) -> Question:
    if not body:
        raise no_such_type("essay")
    if truth := re.match(TRUTH, body, re.IGNORECASE):
        if body[truth.end() :].strip("# \n"):
            moodle.note_feedback(reading)
        return true_or_false(bool(truth[1]), **fields)
    if body.count("=") + body.count("~") > MAX_ANSWERS:
        raise UnusableQuestion(_("It has over %(limit)d answers."), limit=MAX_ANSWERS)
    numeric = body.startswith("#")
    if not numeric and body[0] not in "=~" and re.search("[=~]", body.partition("#")[0]):
        raise UnusableQuestion(_("Its first answer needs = or ~ before it."))
    answers = _answers(body.removeprefix("#")) or [Answer("=", 0, "", "")]
    credits = [answer.credit for answer in answers]
    marks = {answer.mark for answer in answers}
    if any(answer.feedback.strip() for answer in answers):
        moodle.note_feedback(reading)
    if numeric:
        return _number(moodle.best_number(reading, answers, credits).text, fields)
    if "~" in marks:
        options = [attachments.option(reading, _plain(a.text, markup)) for a in answers]
        single = "=" in marks or credits.count(moodle.FULL_CREDIT) > 1
        return moodle.multichoice(reading, options, credits, single=single, **fields)
    if "->" in body:
        raise no_such_type("matching")
    accepted = [_plain(answer.text, "plain").text for answer in answers]
    return moodle.short_answer(reading, accepted, credits, **fields)


def _answers(body: str) -> list[Answer]:
    body = body.strip()
    # With an answer to a line, an = further along is one that its author forgot to escape.
    by_line = re.search(r"\n[=~]", body) and not re.search(r"[^\n]~", body)
    unmarked, *marked = re.split(r"(?m)^(?=[=~])" if by_line else "(?=[=~])", body)
    answers = []
    for answer in ([f"={unmarked}"] if unmarked else []) + marked:
        text, _mark, feedback = answer[1:].partition("#")
        credit: float = moodle.FULL_CREDIT if answer[0] == "=" else 0
        if weighted := CREDIT.match(text):
            credit, text = float(weighted[1].replace(",", ".")), text[weighted.end() :]
        answers.append(Answer(answer[0], credit, text, feedback))
    return answers


def _number(text: str, fields: dict[str, Any]) -> Question:
    low, ranged, high = text.translate(REVEAL).partition("..")
    fields = fields | {"nearest": False}
    if not ranged:
        answer, _mark, tolerance = low.partition(":")
        return Number(
            answer=numbers.number(answer), tolerance=numbers.number(tolerance or "0"), **fields
        )
    # In decimals, so that 3.141..3.142 gives 3.1415 and not 3.1414999999999997.
    start, end = (Decimal(str(numbers.number(bound))) for bound in (low, high))
    return Number(answer=float((start + end) / 2), tolerance=float(abs(end - start) / 2), **fields)


def _plain(text: str, markup: str) -> Plain:
    """A part may name its own markup; otherwise it has the question's."""
    if own := MARKUP.match(text):
        markup, text = own[1], text[own.end() :]
    return moodle.plain(text.translate(REVEAL), markup)
