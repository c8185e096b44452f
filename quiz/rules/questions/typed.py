from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from rooms.core.spelling import fold

from .. import limits
from ..accepted import Accepted, accepted_for
from ..matching import Match, forms
from ..problems import Invalid, Problem, check_text, gettext_noop
from .base import Bar, Question, Shown, Tally, Value, bad_value, with_others

# Bars that fit a projector, and a list that a host can still look through.
PUBLIC_BARS = 7
HOST_BARS = 100


def check_accepted(accepted: list[str]) -> Iterator[Problem]:
    if not 0 < len(accepted) <= limits.MAX_ACCEPTED:
        message = gettext_noop("Give 1 to %(limit)d accepted answers.")
        yield Problem(("accepted",), message, {"limit": limits.MAX_ACCEPTED})
        return
    for position, text in enumerate(accepted):
        yield from check_text(("accepted", position), text, limits.MAX_TYPED)
        if not fold(text):
            yield Problem(("accepted", position), gettext_noop("An accepted answer is empty."))


class Typed(Question, tag="typed", kw_only=True, frozen=True):
    """Type the answer. `match` says how closely it must follow an accepted one."""

    title = gettext_noop("Typed answer")
    has_drafts = True

    accepted: list[str]
    # OpenAPI tools want an enum's type spelled out.
    match: Annotated[Match, Meta(extra_json_schema={"type": "string"})] = "loose"

    @property
    def is_typed(self) -> bool:
        return True

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from check_accepted(self.accepted)

    def shown(self) -> Shown:
        return super().shown() | {"match": self.match}

    def read(self, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise bad_value(gettext_noop("Type an answer."))
        if problems := list(check_text(("value",), value, limits.MAX_TYPED)):
            raise Invalid(problems)
        return " ".join(value.split())

    def right(self, given: Collection[Any]) -> set[Value]:
        key = self._key()
        return {text for text in given if key.find(text) is not None}

    def _key(self) -> Accepted:
        return accepted_for(self.text, self.match, *self.accepted)

    def key(self) -> object:
        return self.accepted

    def rekeyed(self, key: object) -> Self:
        if not isinstance(key, list):
            raise bad_value(gettext_noop("List the accepted answers."))
        question = replace(self, accepted=[self.read(text) for text in key])
        if problems := list(check_accepted(question.accepted)):
            raise Invalid(problems)
        return question

    def accepting(self, value: object) -> Self:
        text = self.read(value)
        return self if self.right([text]) else self.rekeyed([*self.accepted, text])

    def rejecting(self, value: object) -> Self:
        text = self.read(value)
        return self.rekeyed([other for other in self.accepted if other != text])

    def alike(self, value: object, given: Collection[Any]) -> set[Value]:
        return replace(self, accepted=[self.read(value)]).right(given)

    def typed_in(self, given: Collection[Any]) -> Collection[str]:
        return given

    def spelled_alike(self, text: str, texts: Collection[str]) -> set[Value]:
        return self.alike(text, texts)

    def unsettled_by(self, corrected: Self, given: Collection[Any]) -> Collection[Value]:
        """A key that has only grown touches only the answers that it has gained."""
        kept = set(map(self.read, self.accepted))
        if not kept.issubset(corrected.accepted):
            return given
        gained = [text for text in corrected.accepted if text not in kept]
        return replace(self, accepted=gained).right(given)

    def groups(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        """Right answers, spelled as in the key, then wrong ones in their commonest spelling."""
        key = self._key()
        spellings: dict[str, str] = {}
        counts: Counter[tuple[str, bool]] = Counter()
        for text, count in Counter(tally).most_common():
            if text in right:
                counts[key.find(text) or text, True] += count
            else:
                counts[spellings.setdefault(forms(text, self.match)[0], text), False] += count
        bars = [Bar(text, text, count, is_right) for (text, is_right), count in counts.items()]
        return sorted(bars, key=lambda bar: (not bar.right, -bar.count))

    def spread(self, tally: Tally, right: Collection[Value]) -> list[Bar]:
        return with_others(self.groups(tally, right)[:HOST_BARS], sum(tally.values()))

    def for_room(self, spread: list[Bar], withheld: Callable[[str], bool]) -> list[Bar]:
        """One person's wrong answer is not put in front of the room: it could be anything."""
        fit = (
            bar
            for bar in spread
            if bar.right or (bar.value is not None and bar.count > 1 and not withheld(bar.label))
        )
        return with_others(list(islice(fit, PUBLIC_BARS)), sum(bar.count for bar in spread))

    def describe_key(self) -> str:
        return " / ".join(self.accepted)
