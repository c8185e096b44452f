"""What the types with options to tap have in common."""

from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from .. import limits
from ..positional import sums_up
from ..problems import Problem, gettext_noop, within
from .base import Bar, Option, Question, Shown, Tally, Value, bad_value, shuffled

# The shapes of the tiles, as in css/tokens.css.
SHAPES = "★●⚡▲■◆"


class WithOptions(Question, kw_only=True, frozen=True):
    """By default, an answer is the position of one option."""

    options: list[Option]

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not limits.MIN_OPTIONS <= len(self.options) <= limits.MAX_OPTIONS:
            yield Problem(
                ("options",),
                gettext_noop("A question needs %(least)d to %(most)d options; this has %(has)d."),
                {"least": limits.MIN_OPTIONS, "most": limits.MAX_OPTIONS, "has": len(self.options)},
            )
            return
        for position, option in enumerate(self.options):
            yield from within(("options", position), option.problems())

    def reworded(self, change: Callable[[str], str]) -> Self:
        options = [replace(option, text=change(option.text)) for option in self.options]
        return replace(super().reworded(change), options=options)

    def media_ids(self) -> list[str]:
        return super().media_ids() + [option.image.media for option in self.options if option.image]

    def shuffled(self, random: Random) -> tuple[int, ...]:
        return shuffled(len(self.options), random)

    def shown(self) -> Shown:
        return super().shown() | {"options": self.options}

    def position(self, value: object) -> int:
        if type(value) is not int or not 0 <= value < len(self.options):
            raise bad_value(gettext_noop("Choose one of the options."))
        return value

    def positions(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, list | tuple) or not 0 < len(value) <= len(self.options):
            raise bad_value(gettext_noop("Choose from the options."))
        positions = tuple(map(self.position, value))
        if len(set(positions)) < len(positions):
            raise bad_value(gettext_noop("Use each option only once."))
        return positions

    def read(self, value: object) -> Value:
        return self.position(value)

    def is_right_option(self, position: int) -> bool:
        return False

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        return [
            Bar(position, option.label, tally.get(position, 0), self.is_right_option(position))
            for position, option in enumerate(self.options)
        ]

    def label(self, position: int) -> str:
        """A picture without alt text goes by the shape of its tile, which every screen shows."""
        return self.options[position].label or SHAPES[position]

    def captioned(self, caption: Callable[[int], str]) -> Self:
        """This question with words for each picture that has none, made from its position."""
        options = [
            o if o.label else replace(o, text=caption(n)) for n, o in enumerate(self.options)
        ]
        return replace(self, options=options)

    def describe(self, value: Any) -> str:
        return self.label(value)


class WithRightOptions(WithOptions, kw_only=True, frozen=True):
    """By default, any one of the `correct` options is right."""

    correct: list[int]

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.correct:
            yield Problem(("correct",), gettext_noop("Mark a right answer."))
        elif not all(0 <= position < len(self.options) for position in self.correct):
            yield Problem(("correct",), gettext_noop("A right answer is not among the options."))
        elif len(set(self.correct)) < len(self.correct):
            yield Problem(("correct",), gettext_noop("A right answer is marked twice."))

    def shuffled(self, random: Random) -> tuple[int, ...]:
        """Those such as "All of the above" come last."""
        last = [n for n, option in enumerate(self.options) if sums_up(self.plain(option.text))]
        return (*(n for n in super().shuffled(random) if n not in last), *last)

    def arranged(self, layout: tuple[int, ...]) -> Self:
        if not layout:
            return self
        options = [self.options[position] for position in layout]
        return replace(self, options=options, correct=sorted(map(layout.index, self.correct)))

    def is_right_option(self, position: int) -> bool:
        return position in self.correct

    def right(self, given: Any) -> set[Value]:
        return {position for position in given if position in self.correct}

    def key(self) -> object:
        return self.correct

    def rekeyed(self, key: object) -> Self:
        return replace(self, correct=sorted(self.positions(key)))

    def describe_key(self) -> str:
        return " / ".join(map(self.label, self.correct))
