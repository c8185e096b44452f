"""One pupil's way through the quiz, once."""

from itertools import groupby
from random import Random

from msgspec import Struct

from ..deck import Deck
from ..questions.base import shuffled
from ..turn import Answer


class Attempt(Struct):
    seat: int
    # From 1, for each pupil.
    number: int
    # The indexes of the questions, and how many of them are behind the pupil.
    order: tuple[int, ...]
    step: int = 0
    # When the next question was put, on the room's clock. None until it has been.
    shown: float | None = None
    # How far the wall clock was ahead of the room's when they walked away from a timed question.
    away: float | None = None
    handed_in: bool = False
    # Marked as it stood at a deadline. Given more time, the pupil goes on with it.
    collected: bool = False
    # The pupil has given up any further attempts, to see the right answers.
    final: bool = False
    # Only on the attempt that counts. The gradebook reads it while there are no results yet.
    counted_mark: float | None = None

    @property
    def index(self) -> int | None:
        """The question that is before the pupil."""
        return None if self.shown is None else self.order[self.step]

    @property
    def is_marked(self) -> bool:
        return self.handed_in or self.collected


class AttemptAnswer(Struct, frozen=True, gc=False):
    attempt: int
    answer: Answer


def own_order(deck: Deck, random: Random) -> tuple[int, ...]:
    """Rounds, slides and opinions keep their places, since they often lead to what follows."""
    order: list[int] = []
    places = range(len(deck))
    for (_, scored), run in groupby(places, lambda n: (deck.round_of[n], deck.questions[n].scored)):
        indexes = list(run)
        order += [indexes[n] for n in shuffled(len(indexes), random)] if scored else indexes
    return tuple(order)
