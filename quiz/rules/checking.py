"""A typed question's answers as the host checks them: in groups, with the near misses first."""

from collections import Counter
from collections.abc import Callable
from heapq import nlargest

from msgspec import Struct

from .matching import likeness_to
from .questions.base import Bar, Question
from .questions.typed import HOST_BARS, Typed
from .turn import Turn

# One wrong letter in four, or a surname without its first name.
NEAR = 0.5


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


def groups(turn: Turn, written: Question, is_rude: Callable[[str], bool]) -> list[Group]:
    """Near misses, other wrong answers, then right ones. `written` has the author's key."""
    question = turn.question
    assert isinstance(question, Typed)
    assert isinstance(written, Typed)
    # Not `turn.outcome`, which is kept, and would go stale while answers still come in.
    tally = Counter(answer.value for answer in turn.answers.values())
    bars = question.groups(tally, turn.marked_right)
    likeness = likeness_to(question.accepted)
    added = set(question.accepted).difference(written.accepted, map(written.read, written.accepted))

    def promise(bar: Bar) -> tuple[bool, int, float]:
        closeness = likeness(bar.label)
        return closeness >= NEAR, bar.count, closeness

    wrong = nlargest(HOST_BARS, (bar for bar in bars if not bar.right), key=promise)
    return [
        Group(text, bar.count, False, promise(bar)[0], hidden=turn.hides(text), rude=is_rude(text))
        for bar in wrong
        for text in [bar.label]
    ] + [Group(bar.label, bar.count, True, added=bar.label in added) for bar in bars if bar.right]
