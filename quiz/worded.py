"""A question whose answers are described in the reader's language."""

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from quiz.rules.questions import Question
from quiz.rules.questions.number import Number
from quiz.rules.questions.truefalse import TrueFalse
from rooms.core.figures import format_answer


def for_reader(question: Question) -> Question:
    if isinstance(question, TrueFalse):
        return question.in_words(_("True"), _("False"))
    return _Number(**asdict(question)) if isinstance(question, Number) else question


def as_written(question: Question) -> Question:
    """For a file, which a program may read."""
    return question


class _Number(Number, tag="number", kw_only=True, frozen=True):
    def describe(self, value: float) -> str:
        return format_answer(value)
