"""A round at a time, as in a pub. `quiz.rules.pub` plays it."""

from typing import ClassVar

from ..phases import Move, Phase
from .host import Pace


class SheetPace(Pace):
    moves: ClassVar = {
        Phase.LOBBY: (Move.NEXT, Move.END),
        Phase.TITLE: (Move.NEXT, Move.SKIP, Move.END),
        # REPLAY puts an earlier question of the round back on the screen.
        Phase.OPEN: (Move.NEXT, Move.CLOSE, Move.SKIP, Move.REPLAY, Move.END),
        Phase.CLOSING: (),
        # RESUME hands the sheets back.
        Phase.MARKING: (Move.NEXT, Move.RESUME, Move.END),
        Phase.REVEAL: (Move.NEXT, Move.END),
        Phase.SUMMARY: (Move.NEXT, Move.END),
        Phase.TIEBREAK: (Move.NEXT, Move.CLOSE, Move.SKIP, Move.END),
        Phase.FINISHED: (),
    }

    @property
    def closes_questions(self) -> bool:
        return False
