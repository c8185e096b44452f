"""An anonymous question's answers, kept apart from who gave them. docs/talk.md has the promise."""

from collections.abc import Iterable

from msgspec import Struct

from .questions.base import Value

# What a seat holds in place of its answer.
BLANK: Value = ()


class Ballot(Struct, frozen=True, gc=False):
    """How many have given one answer so far."""

    turn: int
    value: Value
    count: int


class Voters(Struct, frozen=True, gc=False):
    """Who has answered, as a bit for each seat, which keeps no order. Wiped when nobody can."""

    turn: int
    bits: int

    def among(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if self.bits >> seat & 1]
