from collections import Counter
from collections.abc import Collection
from random import Random
from typing import Any

from ..problems import gettext_noop
from .base import WRONG, Bar, Shown, Tally, Value, Verdict
from .options import WithRightOptions


class Multi(WithRightOptions, tag="multi", kw_only=True, frozen=True):
    """Pick every correct option and no other."""

    title = gettext_noop("Multi-select")
    has_drafts = True

    shuffle: bool = True
    partial: bool = False

    def layout(self, random: Random) -> tuple[int, ...]:
        return self.shuffled(random) if self.shuffle else ()

    def shown(self) -> Shown:
        return super().shown() | {"partial": True} if self.partial else super().shown()

    def read(self, value: object) -> Value:
        return tuple(sorted(self.positions(value)))

    def right(self, given: Collection[Any]) -> set[Value]:
        return {picks for picks in given if set(picks) == set(self.correct)}

    def short_of_right(self, value: tuple[int, ...]) -> Verdict:
        """The share of right options ticked less that of wrong ones, so all of them earn 0."""
        if not self.partial:
            return WRONG
        hits = len(set(value).intersection(self.correct))
        wrong = len(self.options) - len(self.correct)
        return Verdict(max(hits / len(self.correct) - (len(value) - hits) / (wrong or 1), 0))

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        picked: Counter[int] = Counter()
        for picks, count in tally.items():
            picked.update(dict.fromkeys(picks, count))
        return super().spread(picked, right)

    def describe(self, value: Any) -> str:
        return " + ".join(map(self.label, value))

    def describe_key(self) -> str:
        return self.describe(self.correct)
