"""A draw that goes into a host's library, to be read and changed before it is played."""

from random import Random

from msgspec import Struct

from accounts.models import User
from quiz import idempotency, library
from quiz.bank import drawing, history
from quiz.bank.games import refusing, wanted_by
from quiz.models import Quiz
from rooms.core import draws


class Draw(Struct, frozen=True):
    """The same settings as a game's, so that they are checked in the same way."""

    draw_topics: draws.DrawTopics = ""
    draw_level: draws.DrawLevel = draws.MIXED
    draw_questions: draws.DrawQuestions = draws.USUAL_QUESTIONS
    draw_language: draws.DrawLanguage = ""


def make(settings: Draw, host: User, group_id: int | None, key: str = "") -> Quiz:
    """Raises DRF's ValidationError. Asking again with the same idempotency `key` draws nothing."""

    def fill(new: Quiz) -> Quiz:
        drawn = drawing.draw(wanted_by(settings), history.of(host, group_id), Random())
        quiz = library.save_document(drawn.as_file(), host, replacing=new)
        history.remember(drawn, host, group_id)
        return quiz

    with refusing():
        return idempotency.create_once(host, key, [settings, group_id], fill)
