"""The quiz of a Quiz Tetris game, as the quiz app lends it."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.templatetags.static import static

from rooms.core.room import Room
from rooms.registry import lender
from tetris.live.events import QuizView
from tetris.live.play import Play
from tetris.live.quizzing import Lent, Progress, Quizzing
from tetris.rules.quizzing import KNOWLEDGE


class Quiz:
    def __init__(self, room: Room, content: bytes) -> None:
        self.room = room
        self.questions = lender().open(room, content)

    def view(self) -> QuizView:
        return QuizView(static(lender().script))

    def join(self, play: Play, chosen: Mapping[int, int], progress: Progress | None = None) -> None:
        """`chosen` is what the host has said that some bots know."""
        bots = play.bots.strengths.items()
        knowledge = {seat: chosen.get(seat, KNOWLEDGE[strength]) for seat, strength in bots}
        progress = progress or Progress(secrets.randbits(62))
        play.quiz = Quizzing(
            self.room, play.contest, self.questions, knowledge, progress, play.relay
        )


def store_answers(game_id: int, records: Sequence[Any]) -> list[Any]:
    """Returns the other records."""
    if answers := [each.record for each in records if isinstance(each, Lent)]:
        lender().store(game_id, answers)
    return [each for each in records if not isinstance(each, Lent)]
