"""A game whose quiz is drawn from the bank."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import media
from quiz.bank import drawing, history, languages
from quiz.bank.drawing import Drawn, Wanted
from quiz.bank.entries import CannotDraw
from quiz.bank.topics import TOPICS
from quiz.rules.problems import Invalid
from rooms.core.draws import ChoosesDraw, is_drawn
from rooms.models import Game
from rooms.registry import Prepared


def choices() -> dict[str, list[tuple[object, str]]]:
    topics = [(name, str(topic.title)) for name, topic in TOPICS.items()]
    return {
        "draw_topics": [("", _("A bit of everything")), *topics],
        "draw_language": [*languages.offered()],
    }


def wanted_by(settings: ChoosesDraw) -> Wanted:
    return Wanted(
        settings.draw_questions, settings.draw_topics, settings.draw_level, settings.draw_language
    )


def prepare(settings: ChoosesDraw, host: User, *, sheets: bool = False) -> Prepared:
    """Only checks. The questions are drawn once the game is made, which in a night is later."""
    wanted = replace(wanted_by(settings), sheets=sheets)

    def draw(group_id: int | None) -> Drawn:
        with refusing():
            drawn = history.draw(wanted, host, group_id)
            media.store(drawn.as_file().media)
        return drawn

    with refusing():
        drawing.candidates(wanted, history.flagged_by(host), Random())
    return Prepared(drawing.title(wanted), draw=draw)


def drawn_for(game: Game) -> Drawn | None:
    return msgspec.json.decode(game.content.json, type=Drawn) if is_drawn(game.options) else None


def warnings(game_id: int) -> list[str]:
    drawn = drawn_for(Game.objects.get(pk=game_id))
    return drawn.notes() if drawn else []


@contextmanager
def refusing() -> Iterator[None]:
    """Blames the setting at fault, or else the disk or the account that is full."""
    try:
        yield
    except CannotDraw as error:
        raise ValidationError({f"draw_{error.field}": [str(error)]}, "cannot_draw") from error
    except Invalid as error:
        raise ValidationError({"game": [error.problems[0].sentence(_)]}, "cannot_store") from error
