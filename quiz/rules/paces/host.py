"""The host says when to go on. Every other pace overrides a part of this one."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ..phases import MOVES, Move, Phase
from ..questions import Question
from ..settings import Settings


class Pace:
    moves: ClassVar[Mapping[Phase, Sequence[Move]]] = MOVES
    # Whether the game needs no host. The host may then play, and so learns nothing early.
    runs_alone: ClassVar[bool] = False

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def closes_questions(self) -> bool:
        """Whether the answer shows once time is up or everyone has answered."""
        return self.settings.auto_close

    def length(self, phase: Phase, question: Question) -> float | None:
        """Milliseconds until the game goes on from `phase`, or None if it waits to be told."""
        return None
