from collections.abc import Collection, Iterator

from .. import limits
from ..problems import Problem, check_text, gettext_noop
from .base import Bar, Question, Shown, Tally, Value, bad_value


class Scale(Question, tag="scale", kw_only=True, frozen=True):
    """Pick a whole number from `low` to `high`. The labels say what the two ends mean."""

    title = gettext_noop("Rating scale")
    scored = False

    seconds: int = 0
    low: int = 1
    high: int = 5
    low_label: str = ""
    high_label: str = ""

    @property
    def steps(self) -> range:
        return range(self.low, self.high + 1)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.low not in (0, 1):
            yield Problem(("low",), gettext_noop("A scale starts at 0 or 1."))
        if not 2 <= self.high <= limits.MAX_SCALE:
            message = gettext_noop("A scale ends at 2 to %(limit)d.")
            yield Problem(("high",), message, {"limit": limits.MAX_SCALE})
        yield from check_text(("low_label",), self.low_label, limits.MAX_SCALE_LABEL)
        yield from check_text(("high_label",), self.high_label, limits.MAX_SCALE_LABEL)

    def shown(self) -> Shown:
        return super().shown() | {
            "low": self.low,
            "high": self.high,
            "low_label": self.low_label,
            "high_label": self.high_label,
        }

    def read(self, value: object) -> int:
        if type(value) is not int or value not in self.steps:
            message = gettext_noop("Choose a whole number from %(low)d to %(high)d.")
            raise bad_value(message, low=self.low, high=self.high)
        return value

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        ends = {self.low: self.low_label, self.high: self.high_label}
        return [
            Bar(step, f"{step} ({end})" if end else str(step), tally.get(step, 0), right=False)
            for step in self.steps
            for end in [ends.get(step)]
        ]

    def mean(self, tally: Tally) -> float | None:
        answered = sum(tally.values())
        return sum(step * count for step, count in tally.items()) / answered if answered else None
