import re
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from .. import limits
from ..matching import Match
from ..problems import Problem, check_text, gettext_noop, within
from .base import Question, Shown, Value
from .parts import InParts, Part, accepted_by, choices_of, picked_from
from .typed import Typed, check_accepted

# A gap as it is written on a worksheet. Its answers stand apart, so no text ever holds the key.
BLANK = "___"
BLANKS = re.compile("_{3,}")


class Gap(Struct, frozen=True, omit_defaults=True):
    """Typed, unless it has `wrong` answers: then it is picked from those and the accepted ones."""

    accepted: list[str]
    wrong: list[str] = []

    def choices(self) -> list[str]:
        texts = [*self.accepted, *self.wrong] if self.wrong else []
        return list(dict.fromkeys(map(str.strip, texts)))

    def problems(self) -> Iterator[Problem]:
        yield from check_accepted(self.accepted)
        if len(self.choices()) > limits.MAX_CHOICES:
            message = gettext_noop("A gap can offer at most %(most)d answers to pick from.")
            yield Problem(("wrong",), message, {"most": limits.MAX_CHOICES})
            return
        for n, text in enumerate(self.wrong):
            yield from check_text(("wrong", n), text, limits.MAX_TYPED)
            if not text.strip():
                yield Problem(("wrong", n), gettext_noop("A wrong answer is empty."))
            elif text.strip() in map(str.strip, self.accepted):
                yield Problem(("wrong", n), gettext_noop("This wrong answer is also accepted."))


class Gaps(InParts, tag="gaps", kw_only=True, frozen=True):
    """Fill each `___` in the text. `match` says how closely a typed one must follow its key."""

    title = gettext_noop("Fill the gaps")

    gaps: list[Gap]
    # OpenAPI tools want an enum's type spelled out.
    match: Annotated[Match, Meta(extra_json_schema={"type": "string"})] = "loose"

    @property
    def is_typed(self) -> bool:
        return not all(gap.wrong for gap in self.gaps)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        blanks = len(BLANKS.findall(self.text))
        if not blanks:
            yield Problem(("text",), gettext_noop("Write ___ where a word is missing."))
        elif blanks > limits.MAX_PARTS:
            message = gettext_noop("A question can have at most %(most)d gaps; this has %(has)d.")
            yield Problem(("text",), message, {"most": limits.MAX_PARTS, "has": blanks})
        elif blanks != len(self.gaps):
            message = gettext_noop("Gaps in the text: %(blanks)d. Gaps with answers: %(has)d.")
            yield Problem(("gaps",), message, {"blanks": blanks, "has": len(self.gaps)})
        else:
            for n, gap in enumerate(self.gaps):
                yield from within(("gaps", n), gap.problems())

    def reworded(self, change: Callable[[str], str]) -> Self:
        """What is typed is always literal."""
        gaps = [
            Gap([*map(change, gap.accepted)], [*map(change, gap.wrong)]) if gap.wrong else gap
            for gap in self.gaps
        ]
        return replace(super().reworded(change), gaps=gaps)

    def choices(self) -> list[str]:
        return list(dict.fromkeys(text for gap in self.gaps for text in gap.choices()))

    def parts_from(self, choices: list[str]) -> list[Part]:
        return [
            picked_from(sorted(gap.choices(), key=choices.index), [*map(str.strip, gap.accepted)])
            if gap.wrong
            else Typed(text=self.text, accepted=gap.accepted, match=self.match)
            for gap in self.gaps
        ]

    def with_parts(self, parts: list[Part]) -> InParts:
        fields = asdict(self)
        fields["dealt"] = parts
        return _DealtGaps(**fields)

    def shown(self) -> Shown:
        return super().shown() | {
            # Authors tend to draw a longer line for a longer word.
            "text": BLANKS.sub(BLANK, self.text),
            "gaps": [choices_of(part) for part in self.parts()],
            "match": self.match,
        }

    def typed_in(self, given: Collection[Any]) -> Collection[str]:
        return {piece for pieces in given for piece in pieces if isinstance(piece, str)}

    def spelled_alike(self, text: str, texts: Collection[str]) -> set[Value]:
        return Typed(text=self.text, accepted=[], match=self.match).alike(text, texts)


class _DealtGaps(Gaps, tag="gaps", kw_only=True, frozen=True):
    dealt: list[Part]

    def parts(self) -> list[Part]:
        return self.dealt

    def authored(self) -> Question:
        gaps = [
            Gap(accepted, [text for text in choices_of(part) if text not in accepted])
            for part in self.dealt
            for accepted in [accepted_by(part)]
        ]
        fields: dict[str, Any] = asdict(self) | {"gaps": gaps}
        del fields["dealt"]
        return Gaps(**fields)

    def reworded(self, change: Callable[[str], str]) -> Self:
        return replace(super().reworded(change), dealt=[p.reworded(change) for p in self.dealt])
