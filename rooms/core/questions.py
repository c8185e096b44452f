"""A quiz's questions as another game asks them: of one player at a time, in any order."""

from typing import Any, Protocol

from msgspec import Struct


class Marked(Struct, frozen=True):
    # From 0 for a wrong answer, or none, to 1 for a right one.
    credit: float
    # For the player: their answer, the right one and why. The browser's half shows it.
    feedback: Any
    # For `Questions.note`.
    answer: Any


class Marks(Struct, frozen=True):
    """Of the first answer that a player gave to each question."""

    questions: int = 0
    right: int = 0
    credit: float = 0

    @property
    def mark(self) -> float | None:
        return self.credit / self.questions if self.questions else None


class Questions(Protocol):
    """Those that have a right answer, numbered from 0.

    `order` picks the order of a question's options, and is the same for `pose` and its `mark`.
    """

    def __len__(self) -> int: ...

    def seconds(self, number: int) -> int:
        """The author's time limit, or 0 for none."""

    def pose(self, number: int, order: str) -> object:
        """What to send the player. It holds no hint of the key."""

    def mark(self, number: int, order: str, value: object) -> Marked:
        """`value` is None if time ran out. Raises a Refusal if it is no answer to the question."""

    def note(self, seat: int, number: int, marked: Marked, ms: int) -> list[object]:
        """Count an answer, if it is the player's first. Returns what `Lender.store` must write."""

    def marks(self, seat: int) -> Marks: ...
