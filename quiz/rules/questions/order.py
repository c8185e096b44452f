from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from typing import Any

from msgspec.structs import asdict

from ..problems import gettext_noop
from .arrows import leading
from .base import WRONG, Bar, Question, Shown, Tally, Value, Verdict, bad_value
from .options import WithOptions


class Order(WithOptions, tag="order", kw_only=True, frozen=True):
    """Put the options in order. The author lists them in the right one."""

    title = gettext_noop("Ordering")
    has_drafts = True
    must_shuffle = True

    partial: bool = False

    def sequence(self) -> tuple[int, ...]:
        return tuple(range(len(self.options)))

    def layout(self, random: Random) -> tuple[int, ...]:
        # The right order is as likely as any other: ruling it out would give a pair away.
        return self.shuffled(random)

    def arranged(self, layout: tuple[int, ...]) -> Question:
        options = [self.options[position] for position in layout]
        return self._with(options=options, correct=tuple(map(layout.index, self.sequence())))

    def _with(self, **changes: Any) -> Question:
        return _ShuffledOrder(**asdict(self) | changes)

    def shown(self) -> Shown:
        return super().shown() | {"partial": True} if self.partial else super().shown()

    def read(self, value: object) -> Value:
        positions = self.positions(value)
        if len(positions) < len(self.options):
            raise bad_value(gettext_noop("Put all the options in order."))
        return positions

    def right(self, given: Collection[Any]) -> set[Value]:
        return {order for order in given if order == self.sequence()}

    def short_of_right(self, value: tuple[int, ...]) -> Verdict:
        """Every two options count for or against it, so a shuffle has as many of each."""
        if not self.partial:
            return WRONG
        places = map(self.sequence().index, value)
        votes = [1 if first < second else -1 for first, second in combinations(places, 2)]
        return Verdict(max(sum(votes) / len(votes), 0))

    def key(self) -> object:
        return self.sequence()

    def rekeyed(self, key: object) -> Question:
        return self._with(correct=self.read(key))

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        """The options in the right order, each with how many put it in that place."""
        return [
            Bar(
                position,
                self.options[position].label,
                sum(count for order, count in tally.items() if order[place] == position),
                right=True,
            )
            for place, position in enumerate(self.sequence())
        ]

    def describe(self, value: Sequence[int]) -> str:
        return leading([*map(self.label, value)])

    def describe_key(self) -> str:
        return self.describe(self.sequence())


class _ShuffledOrder(Order, tag="order", kw_only=True, frozen=True):
    """An ordering question within a game, where the options no longer stand in the right order."""

    correct: tuple[int, ...]

    def sequence(self) -> tuple[int, ...]:
        return self.correct

    def authored(self) -> Question:
        fields: dict[str, Any] = asdict(self) | {
            "options": [self.options[position] for position in self.correct]
        }
        del fields["correct"]
        return Order(**fields)
