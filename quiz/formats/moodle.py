"""What GIFT and Moodle XML share: text formats, categories, and answers with a share of credit."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.typed import Typed

from . import markup
from .reading import Reading, choice
from .report import UnusableQuestion

T = TypeVar("T")
FULL_CREDIT = 100

MARKUPS: dict[str, Callable[[str], markup.Plain]] = {
    "html": markup.from_html,
    "markdown": markup.from_markdown,
    "plain": markup.from_literal,
    "plain_text": markup.from_literal,
}


def plain(text: str, format_: str) -> markup.Plain:
    return MARKUPS.get(format_, markup.from_unmarked)(text)


def round_title(category: str) -> str:
    """The last step of a path like `$course$/top/Rivers`, in which `//` is a slash."""
    name = re.split("(?<!/)/(?!/)", category.strip())[-1].replace("//", "/").strip()
    return "" if re.fullmatch(r"top|\$\w+\$", name) else name


def best(reading: Reading, answers: Sequence[T], credits: Sequence[float]) -> list[T]:
    """The answers that earn the most. Ours are right or wrong, so lesser ones become wrong."""
    most = max(credits, default=0)
    if not most > 0:
        raise UnusableQuestion(_("No answer is marked as right."))
    if any(0 < credit < most for credit in credits):
        reading.note(_("Answers that earned partial credit now count as wrong."))
    return [answer for answer, credit in zip(answers, credits, strict=True) if credit == most]


def multichoice(
    reading: Reading, options: list[Option], credits: list[float], *, single: bool, **fields: Any
) -> Question:
    if single:
        return choice(options, best(reading, range(len(options)), credits), **fields)
    correct = [position for position, credit in enumerate(credits) if credit > 0]
    return Multi(options=options, correct=correct, **fields)


def short_answer(
    reading: Reading, answers: list[str], credits: list[float], **fields: Any
) -> Question:
    accepted = best(reading, answers, credits)
    if any(re.search(r"(?<!\\)\*", answer) for answer in accepted):
        reading.note(_("The * in an accepted answer is now a plain star, not a wildcard."))
    return Typed(accepted=[answer.replace("\\*", "*") for answer in accepted], **fields)


def best_number(reading: Reading, answers: Sequence[T], credits: Sequence[float]) -> T:
    first, *others = best(reading, answers, credits)
    if others:
        reading.note(_("Only the first of several right numbers was kept."))
    return first


def note_feedback(reading: Reading) -> None:
    reading.note(_("Feedback on single answers was left out."))
