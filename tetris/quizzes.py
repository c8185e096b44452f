"""What Quiz Tetris adds to making a game: the quiz app lends it the questions."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from rooms.core.wording import filled
from rooms.registry import Prepared, lender
from tetris.settings import Settings

TITLE = gettext_lazy("Quiz Tetris: %(title)s")


def choices(user: User) -> dict[str, Sequence[tuple[object, str]]]:
    lent = lender().choices(user)
    return {**lent, "quiz": [(0, _("No questions: plain Tetris")), *lent["quiz"]]}


def warnings(game_id: int) -> Sequence[str]:
    return lender().warnings(game_id)


def prepare(settings: Settings, user: User) -> Prepared:
    quiz = lender().prepare(settings, user)
    return replace(quiz, title=filled(TITLE, title=quiz.title))


def created(game_id: int, content: bytes) -> None:
    if content != b"null":
        lender().created(game_id, content)


def stylesheets(settings: Settings) -> list[str]:
    return [lender().stylesheet, "tetris/quiz/quiz.css"] if settings.quiz else []
