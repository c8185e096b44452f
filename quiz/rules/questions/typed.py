from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, Self

from msgspec.structs import replace

from .. import limits
from ..problems import Invalid, Problem, check_text, gettext_noop
from ..spelling import fold
from .base import Bar, Question, Tally, Value, bad_value

# Bars that fit a projector, and a list that a host can still look through.
PUBLIC_BARS = 7
HOST_BARS = 100


class Typed(Question, tag="typed", kw_only=True, frozen=True):
    """Type the answer. Case, accents and spacing do not matter."""

    title = gettext_noop("Typed answer")

    accepted: list[str]

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from self._key_problems()

    def _key_problems(self) -> Iterator[Problem]:
        if not 0 < len(self.accepted) <= limits.MAX_ACCEPTED:
            message = gettext_noop("Give 1 to %(limit)d accepted answers.")
            yield Problem(("accepted",), message, {"limit": limits.MAX_ACCEPTED})
            return
        for position, text in enumerate(self.accepted):
            yield from check_text(("accepted", position), text, limits.MAX_TYPED)
            if not fold(text):
                yield Problem(("accepted", position), gettext_noop("An accepted answer is empty."))

    def read(self, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise bad_value(gettext_noop("Type an answer."))
        if problems := list(check_text(("value",), value, limits.MAX_TYPED)):
            raise Invalid(problems)
        return " ".join(value.split())

    def right(self, given: Collection[Any]) -> set[Value]:
        accepted = set(map(fold, self.accepted))
        return {text for text in given if fold(text) in accepted}

    def key(self) -> object:
        return self.accepted

    def rekeyed(self, key: object) -> Self:
        if not isinstance(key, list):
            raise bad_value(gettext_noop("List the accepted answers."))
        question = replace(self, accepted=[self.read(text) for text in key])
        if problems := list(question._key_problems()):
            raise Invalid(problems)
        return question

    def accepting(self, value: object) -> Self:
        text = self.read(value)
        return self if self.right([text]) else self.rekeyed([*self.accepted, text])

    def alike(self, value: object, given: Collection[Any]) -> set[Value]:
        return replace(self, accepted=[self.read(value)]).right(given)

    def unsettled_by(self, corrected: Self, given: Collection[Any]) -> Collection[Value]:
        """A key that has only grown touches only the answers that it has gained."""
        if not set(self.accepted) <= set(corrected.accepted):
            return given
        gained = [text for text in corrected.accepted if text not in self.accepted]
        return replace(self, accepted=gained).right(given)

    def spread(self, tally: Tally, right: Collection[Value], *, full: bool = False) -> list[Bar]:
        """One person's wrong answer is not put in front of the room: it could be anything."""
        accepted = {fold(text): text for text in reversed(self.accepted)}
        spelling = {(folded, True): text for folded, text in accepted.items()}
        counts: Counter[tuple[str, bool]] = Counter()
        for text, count in Counter(tally).most_common():
            folded = fold(text), text in right
            spelling.setdefault(folded, text)
            counts[folded] += count
        bars = [
            Bar(spelling[folded], spelling[folded], count, folded[1])
            for folded, count in counts.most_common()
            if full or count > 1 or folded[1]
        ]
        bars = sorted(bars, key=lambda bar: not bar.right)[: HOST_BARS if full else PUBLIC_BARS]
        others = counts.total() - sum(bar.count for bar in bars)
        return [*bars, Bar(None, "", others, right=False)] if others else bars

    def describe_key(self) -> str:
        return " / ".join(self.accepted)
