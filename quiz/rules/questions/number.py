from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any, Self

from msgspec.structs import replace

from .. import limits
from ..problems import Problem, gettext_noop
from .base import Bar, Question, Shown, Tally, Value, bad_value, with_others

# Bars that fit a projector.
BARS = 7


class Number(Question, tag="number", kw_only=True, frozen=True):
    """Any number within the tolerance is right and, with `nearest`, so are the best guesses."""

    title = gettext_noop("Number")
    has_drafts = True
    marked_alone = False

    answer: float
    tolerance: float = 0.0
    nearest: bool = True

    @property
    def kind(self) -> str:
        return gettext_noop("Nearest number") if self.nearest else gettext_noop("Exact number")

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not abs(self.answer) <= limits.MAX_NUMBER:
            yield Problem(("answer",), gettext_noop("The answer is too large, or not a number."))
        if not 0 <= self.tolerance <= limits.MAX_NUMBER:
            yield Problem(("tolerance",), gettext_noop("The tolerance must be a number from 0 up."))

    def alone(self) -> Self:
        """The only guess would always be the nearest."""
        return replace(self, nearest=False)

    def shown(self) -> Shown:
        return super().shown() | {"nearest": self.nearest}

    def read(self, value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise bad_value(gettext_noop("Type a number."))
        if not abs(value) <= limits.MAX_NUMBER:
            raise bad_value(gettext_noop("That number is too large."))
        return float(value)

    def distance(self, guess: float) -> Decimal:
        # In decimals, as people typed them: 0.1 and 0.5 are equally far from 0.3.
        return abs(Decimal(str(guess)) - Decimal(str(self.answer)))

    def right(self, given: Collection[Any]) -> set[Value]:
        distances = {guess: self.distance(guess) for guess in given}
        reach = Decimal(str(self.tolerance))
        if self.nearest:
            reach = max(reach, min(distances.values(), default=reach))
        return {guess for guess, distance in distances.items() if distance <= reach}

    def key(self) -> object:
        return self.answer

    def rekeyed(self, key: object) -> Self:
        return replace(self, answer=self.read(key))

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        """The nearest guesses, from low to high."""
        nearest = sorted(tally, key=lambda guess: abs(guess - self.answer))[:BARS]
        bars = [Bar(n, self.describe(n), tally[n], n in right) for n in sorted(nearest)]
        return with_others(bars, sum(tally.values()))

    def describe(self, value: float) -> str:
        return str(value).removesuffix(".0")

    def describe_key(self) -> str:
        answer = self.describe(self.answer)
        return f"{answer} ± {self.describe(self.tolerance)}" if self.tolerance else answer
