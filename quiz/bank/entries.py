"""What the bank holds: facts, each of which can be put as a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from quiz.rules.questions import Question

Level = Literal["children", "medium", "hard"]
# Each level's share of a mixed draw, from the easiest up.
LEVELS: dict[Level, int] = {"children": 3, "medium": 5, "hard": 2}

Form = Callable[[Random], Question]


@dataclass(frozen=True)
class Entry:
    # Its topic, a hyphen and more. Hosts' histories and flags hold it, so it never changes.
    id: str
    level: Level
    # The ways to ask it.
    forms: Sequence[Form]
    # The type of question, where it has only one.
    type: str = ""
    # Whether it makes another question each time, so that one draw may use it again.
    endless: bool = True
    # Seconds to work it out, where knowing is not enough.
    working: int = 0

    @property
    def topic(self) -> str:
        return self.id.partition("-")[0]


class CannotDraw(Exception):
    """Its message says why, and `field` which part of the `Wanted` is at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
