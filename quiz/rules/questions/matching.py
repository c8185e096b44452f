from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from .. import limits
from ..problems import Path, Problem, check_text, gettext_noop
from .arrows import leading
from .base import Question, Shown
from .parts import InParts, Part, accepted_by, choices_of, picked_from


class Pair(Struct, frozen=True):
    left: str
    right: str


class Matching(InParts, tag="matching", kw_only=True, frozen=True):
    """Give each left side its right side. Several may share one, and `extra` ones match nothing."""

    title = gettext_noop("Matching")

    pairs: list[Pair]
    extra: list[str] = []

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not 2 <= len(self.pairs) <= limits.MAX_PARTS:
            message = gettext_noop("Matching needs 2 to %(most)d pairs; this has %(has)d.")
            yield Problem(("pairs",), message, {"most": limits.MAX_PARTS, "has": len(self.pairs)})
            return
        lefts = [pair.left.strip() for pair in self.pairs]
        for n, pair in enumerate(self.pairs):
            unfinished = gettext_noop("Write both sides of this pair.")
            yield from _check_side(("pairs", n, "left"), pair.left, unfinished)
            yield from _check_side(("pairs", n, "right"), pair.right, unfinished)
            if lefts[n] and lefts[n] in lefts[:n]:
                message = gettext_noop("An earlier pair has the same left side. Change one.")
                yield Problem(("pairs", n, "left"), message)
        for n, text in enumerate(self.extra):
            yield from _check_side(("extra", n), text, gettext_noop("A wrong answer is empty."))
        if all(self.choices()) and not 2 <= len(self.choices()) <= limits.MAX_CHOICES:
            message = gettext_noop("Matching needs 2 to %(most)d different right sides.")
            yield Problem(("extra",), message, {"most": limits.MAX_CHOICES})

    def choices(self) -> list[str]:
        texts = [*(pair.right for pair in self.pairs), *self.extra]
        return list(dict.fromkeys(map(str.strip, texts)))

    def parts_from(self, choices: list[str]) -> list[Part]:
        return [picked_from(choices, [pair.right.strip()]) for pair in self.pairs]

    def with_parts(self, parts: list[Part]) -> InParts:
        fields = asdict(self)
        fields["dealt"] = parts
        return _DealtMatching(**fields)

    def reworded(self, change: Callable[[str], str]) -> Self:
        pairs = [Pair(change(pair.left), change(pair.right)) for pair in self.pairs]
        return replace(super().reworded(change), pairs=pairs, extra=[*map(change, self.extra)])

    def shown(self) -> Shown:
        lefts = [pair.left for pair in self.pairs]
        return super().shown() | {"lefts": lefts, "rights": choices_of(self.parts()[0])}

    def listed(self, texts: Iterable[str]) -> str:
        pairs = zip(self.pairs, texts, strict=True)
        return super().listed(leading([pair.left, text]) for pair, text in pairs)


class _DealtMatching(Matching, tag="matching", kw_only=True, frozen=True):
    dealt: list[Part]

    def parts(self) -> list[Part]:
        return self.dealt

    def authored(self) -> Question:
        """A pair that was given several right sides keeps the first."""
        rights = [accepted_by(part)[0] for part in self.dealt]
        fields: dict[str, Any] = asdict(self) | {
            "pairs": [Pair(p.left, right) for p, right in zip(self.pairs, rights, strict=True)],
            "extra": [text for text in self.choices() if text not in rights],
        }
        del fields["dealt"]
        return Matching(**fields)

    def reworded(self, change: Callable[[str], str]) -> Self:
        return replace(super().reworded(change), dealt=[p.reworded(change) for p in self.dealt])


def _check_side(path: Path, text: str, if_empty: str) -> Iterator[Problem]:
    yield from check_text(path, text, limits.MAX_OPTION_TEXT)
    if not text.strip():
        yield Problem(path, if_empty)
