from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from .. import truths
from ..problems import Problem, gettext_noop
from .base import Shown
from .options import WithRightOptions


class TrueFalse(WithRightOptions, tag="truefalse", kw_only=True, frozen=True):
    """Two options, which keep their order."""

    title = gettext_noop("True or false")

    def problems(self) -> Iterator[Problem]:
        if len(self.options) == 2:
            yield from super().problems()
        else:
            yield Problem(("options",), gettext_noop("True or false needs exactly two options."))

    @property
    def true_at(self) -> int | None:
        """Unless the author has written other options than True and False."""
        return truths.place_of_true(option.text for option in self.options)

    def shown(self) -> Shown:
        shown = super().shown()
        return shown if self.true_at is None else shown | {"true_at": self.true_at}

    def in_words(self, true: str, false: str) -> Self:
        if (at := self.true_at) is None:
            return self
        options = [replace(o, text=true if n == at else false) for n, o in enumerate(self.options)]
        return replace(self, options=options)
