from collections.abc import Iterator

from ..problems import Problem, gettext_noop
from .options import WithRightOptions


class TrueFalse(WithRightOptions, tag="truefalse", kw_only=True, frozen=True):
    """Two options, which keep their order."""

    title = gettext_noop("True or false")

    def problems(self) -> Iterator[Problem]:
        if len(self.options) == 2:
            yield from super().problems()
        else:
            yield Problem(("options",), gettext_noop("True or false needs exactly two options."))
