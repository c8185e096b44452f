"""Typed answers as the host checks them: in groups, with the near misses first."""

from collections import Counter
from collections.abc import Callable, Collection
from heapq import nlargest

from msgspec import Struct
from msgspec.structs import replace

from .matching import likeness_to
from .questions.base import Bar, Question, Tally, Value
from .questions.parts import InParts
from .questions.typed import HOST_BARS, Typed
from .turn import Turn

# One wrong letter in four, or a surname without its first name.
NEAR = 0.5
# The wrong answers listed for each gap: all of a class's, and the commonest of a hall's.
GAP_BARS = 30


class Group(Struct):
    """Answers that are the same answer."""

    value: str
    count: int
    right: bool
    # Wrong, but much like an accepted answer.
    near: bool = False
    # Right because the host accepted it, and so can be taken back.
    added: bool = False
    hidden: bool = False
    rude: bool = False
    # Which gap they fill, in a question that has gaps.
    part: int | None = None


def key_of(question: Question) -> tuple[list[str], list[int | None]]:
    """The accepted answers or, where there are gaps, each one's and which of them are typed."""
    if isinstance(question, Typed):
        return question.accepted, [None]
    assert isinstance(question, InParts)
    parts = question.parts()
    keys = [part.describe_key() for part in parts]
    return keys, [n for n, part in enumerate(parts) if isinstance(part, Typed)]


def groups(turn: Turn, written: Question, is_rude: Callable[[str], bool]) -> list[Group]:
    """Near misses, other wrong answers, then right ones. `written` has the author's key."""
    question = turn.question
    # Not `turn.outcome`, which is kept, and would go stale while answers still come in.
    tally = Counter(answer.value for answer in turn.answers.values())
    if isinstance(question, InParts) and isinstance(written, InParts):
        originals = written.parts()
        found = [
            replace(group, part=n)
            for n, (part, pieces, hits) in enumerate(question.by_part(tally, turn.marked_right))
            if isinstance(part, Typed)
            for group in _groups(part, originals[n], pieces, hits, GAP_BARS)
        ]
    else:
        assert isinstance(question, Typed)
        found = _groups(question, written, tally, turn.marked_right, HOST_BARS)
    return [
        each if each.right else replace(each, hidden=turn.hides(text), rude=is_rude(text))
        for each in found
        for text in [each.value]
    ]


def _groups(
    question: Typed, written: Question, tally: Tally, right: Collection[Value], most: int
) -> list[Group]:
    assert isinstance(written, Typed)
    bars = question.groups(tally, right)
    likeness = likeness_to(question.accepted)
    added = set(question.accepted).difference(written.accepted, map(written.read, written.accepted))

    def promise(bar: Bar) -> tuple[bool, int, float]:
        closeness = likeness(bar.label)
        return closeness >= NEAR, bar.count, closeness

    wrong = nlargest(most, (bar for bar in bars if not bar.right), key=promise)
    return [Group(bar.label, bar.count, False, promise(bar)[0]) for bar in wrong] + [
        Group(bar.label, bar.count, True, added=bar.label in added) for bar in bars if bar.right
    ]
