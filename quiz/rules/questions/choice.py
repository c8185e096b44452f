from random import Random
from typing import Self

from ..problems import gettext_noop
from .options import WithRightOptions


class Choice(WithRightOptions, tag="choice", kw_only=True, frozen=True):
    """Pick one option. Any of the correct ones is right."""

    title = gettext_noop("Choice")

    shuffle: bool = True

    def layout(self, random: Random) -> tuple[int, ...]:
        return self.shuffled(random) if self.shuffle else ()

    def accepting(self, value: object) -> Self:
        return self.rekeyed(list({*self.correct, self.position(value)}))
