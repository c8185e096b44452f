"""What tables wrote, as the host marks it: the same answer once, and near misses first."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from ..checking import NEAR
from ..matching import forms, likeness_to
from ..questions.base import Question, Value, Verdict
from ..questions.number import Number
from ..questions.parts import InParts
from ..questions.typed import HOST_BARS, Typed
from ..turn import Answer, Turn

# Enough to know whose answer is being argued about.
NAMED = 3


class Pile(Struct):
    """Answers that are the same answer, and have the same mark."""

    value: Value
    count: int
    seats: list[int]
    credit: float
    # What the key alone gives it.
    by_key: float
    # Not right by the key, but much like it.
    near: bool


def is_written(question: Question) -> bool:
    """Nobody disputes a tap."""
    return question.scored and (question.is_typed or isinstance(question, Number))


def verdicts(turn: Turn) -> dict[Value, Verdict]:
    """The key's on each written answer, unless the host has marked one like it otherwise."""
    question = turn.question
    if not is_written(question):
        return {}
    by_key = question.verdicts(turn.given)
    overruled = {
        _spelling(question, answer.value): answer.verdict
        for answer in turn.answers.values()
        if answer.credit not in (None, by_key[answer.value].credit)
    }
    return {value: overruled.get(_spelling(question, value), own) for value, own in by_key.items()}


def piles(turn: Turn) -> list[Pile]:
    """Near misses, the other wrong answers, then right ones. No mark changes the order."""
    question, judged = turn.question, turn.question.verdicts(turn.given)
    same: dict[Hashable, list[Answer]] = {}
    for _seat, answer in sorted(turn.answers.items()):
        same.setdefault((_spelling(question, answer.value), answer.credit), []).append(answer)
    found = []
    for answers in same.values():
        value, credit = answers[0].value, answers[0].credit or 0
        by_key, closeness = judged[value].credit, _closeness(question, value)
        near = by_key < 1 and closeness >= NEAR
        pile = Pile(value, len(answers), [a.seat for a in answers[:NAMED]], credit, by_key, near)
        found.append(((by_key == 1, not near, -len(answers), -closeness), pile))
    return [pile for _order, pile in sorted(found, key=lambda each: each[0])[:HOST_BARS]]


def by_hand(turn: Turn, value: object, credit: float) -> dict[Value, Verdict]:
    """The host's mark, for every answer like `value`. One that is right has no wrong part."""
    question = turn.question
    spelling = _spelling(question, question.read(value))
    allowed = 2 ** len(question.parts()) - 1 if credit == 1 and isinstance(question, InParts) else 0
    return {
        given: Verdict(credit, own.parts | allowed)
        for given, own in question.verdicts(turn.given).items()
        if _spelling(question, given) == spelling
    }


def _pieces(question: Question, value: Value) -> Iterator[tuple[Question, object]]:
    if isinstance(question, InParts) and isinstance(value, tuple):
        yield from zip(question.parts(), value, strict=True)
    else:
        yield question, value


def _spelling(question: Question, value: Value) -> Hashable:
    """The key may tell two apart: for Muenchen, München is right and Munchen is not."""
    return tuple(
        (forms(piece, part.match)[0], bool(part.right([piece])))
        if isinstance(part, Typed) and isinstance(piece, str)
        else piece
        for part, piece in _pieces(question, value)
    )


def _closeness(question: Question, value: Value) -> float:
    """Of the likeliest of its typed pieces that are wrong."""
    return max(
        (
            likeness_to(part.accepted)(piece)
            for part, piece in _pieces(question, value)
            if isinstance(part, Typed) and isinstance(piece, str) and not part.right([piece])
        ),
        default=0,
    )
