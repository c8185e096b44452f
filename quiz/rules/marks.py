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


def marked(turns: Iterable[Turn], setup: PlayerSetup) -> Marked:
    """Questions from before they came are left out. Those after they walked out are not,
    or leaving would be a way to keep a good mark."""
    if setup.paper is not None:
        return Marked(0, None)
    credits = [
        (answer.credit or 0) if answer else 0
        for turn in turns
        if turn.counts and ((answer := turn.answers.get(setup.seat)) or setup.joined <= turn.opened)
    ]
    return Marked(len(credits), fsum(credits) / len(credits) if credits else None)
