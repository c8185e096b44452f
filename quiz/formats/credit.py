"""Answers that each earn a share of the credit, as in GIFT, Moodle XML and QTI."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from quiz.rules.questions import Option, Question
from quiz.rules.questions.gaps import Gap
from quiz.rules.questions.matching import Matching, Pair
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.opentext import OpenText
from quiz.rules.questions.typed import Typed

from .reading import Reading, choice
from .report import UnusableQuestion
from .rich import literal

T = TypeVar("T")
FULL_CREDIT = 100
# What a question of the usual grade elsewhere, 1, is worth here.
POINTS_PER_MARK = 1000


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
    fields.setdefault("partial", True)
    return Multi(options=options, correct=correct, **fields)


def matching(sides: Sequence[tuple[str, str]], **fields: Any) -> Question:
    """A right side without a left one is a wrong answer."""
    pairs = [Pair(left, right) for left, right in sides if left]
    return Matching(pairs=pairs, extra=[right for left, right in sides if not left], **fields)


def picked_gap(reading: Reading, texts: list[str], credits: list[float]) -> Gap:
    right = best(reading, texts, credits)
    if wrong := [text for text in texts if text not in right]:
        return Gap(right, wrong)
    # With nothing else to pick it is typed, and what is typed has no markup.
    return Gap(list(map(literal, right)))


def between(low: float, high: float, **fields: Any) -> Question:
    # In decimals, so that 3.141..3.142 gives 3.1415 and not 3.1414999999999997.
    start, end = Decimal(str(low)), Decimal(str(high))
    middle, tolerance = float((start + end) / 2), float(abs(end - start) / 2)
    return Number(answer=middle, tolerance=tolerance, nearest=False, **fields)


def short_answer(
    reading: Reading, answers: list[str], credits: list[float], **fields: Any
) -> Question:
    return Typed(accepted=accepted(reading, answers, credits), **fields)


def accepted(reading: Reading, answers: list[str], credits: list[float]) -> list[str]:
    kept = best(reading, answers, credits)
    if any(re.search(r"(?<!\\)\*", answer) for answer in kept):
        reading.note(_("The * in an accepted answer is now a plain star, not a wildcard."))
    return [answer.replace("\\*", "*") for answer in kept]


def best_number(reading: Reading, answers: Sequence[T], credits: Sequence[float]) -> T:
    first, *others = best(reading, answers, credits)
    if others:
        reading.note(_("Only the first of several right numbers was kept."))
    return first


def note_feedback(reading: Reading) -> None:
    reading.note(_("Feedback on single answers was left out."))


def essay(reading: Reading, **fields: Any) -> OpenText:
    message = _("An essay becomes open text: up to %(limit)d characters, and no points.")
    reading.note(message, limit=OpenText.longest)
    return OpenText(**fields)
