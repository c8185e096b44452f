"""What Quiz Tetris adds to making a game: the quiz app lends it the questions."""

from django.utils.translation import gettext as _

from accounts.models import User
from rooms.registry import Prepared, lender
from tetris.settings import Settings


def choices(user: User) -> dict[str, list[tuple[object, str]]]:
    return {"quiz": [(0, _("No questions: plain Tetris")), *lender().choices(user)]}


def prepare(settings: Settings, user: User) -> Prepared:
    quiz = lender().prepare(settings, user)
    return Prepared(_("Quiz Tetris: %(title)s") % {"title": quiz.title}, quiz.content)


def created(game_id: int, content: bytes) -> None:
    if content != b"null":
        lender().created(game_id, content)
