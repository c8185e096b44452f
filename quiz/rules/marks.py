"""A player's mark: the share that they got right, whatever their speed."""

from collections.abc import Iterable
from math import fsum

from msgspec import Struct

from .setup import PlayerSetup
from .turn import Turn


class Marked(Struct, frozen=True, gc=False):
    # How many questions the mark is out of.
    asked: int
    # From 0 to 1. None if they were asked nothing, which is not the same as nothing right.
    mark: float | None


def is_charged(turn: Turn, setup: PlayerSetup) -> bool:
    """Whether a question goes into their mark. One from before they came does not.

    One after they walked out does, or leaving would be a way to keep a good mark.
    """
    had_come = setup.joined <= turn.opened and not setup.never_came
    return setup.paper is None and (setup.seat in turn.answers or had_come)


def marked(turns: Iterable[Turn], setup: PlayerSetup) -> Marked:
    answers = [t.answers.get(setup.seat) for t in turns if t.counts and is_charged(t, setup)]
    credit = fsum(answer.credit or 0 for answer in answers if answer)
    return Marked(len(answers), credit / len(answers) if answers else None)
