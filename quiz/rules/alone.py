"""A question in the hands of one player, who answers it alone: in homework, or beside a well."""

from random import Random
from typing import Any

from msgspec import Struct

from .questions.base import Question, Shown, Value, Verdict
from .questions.options import WithOptions
from .questions.parts import InParts


class Feedback(Struct, frozen=True):
    """What a player learns of their answer, in the positions that they saw."""

    # None if they gave none.
    value: Value | None
    # As in `Verdict`. None for an opinion, and while the verdict waits for the other players.
    credit: float | None
    parts: int = 0
    # Null, and no explanation, while the key is kept back.
    key: Any = None
    explanation: str = ""


class OwnQuestion:
    """A dealt question, with its options in an order that is one player's own.

    Answers are stored in the dealt positions, which all players share, so that one report serves
    them all. `read` gives those, and everything that is sent back has the player's own.
    """

    def __init__(self, dealt: Question, seed: bytes | None = None) -> None:
        """Without a `seed`, or where the author fixed the order, the options stay as dealt."""
        self.dealt = dealt
        self._parts: list[OwnQuestion] | None = None
        self._order: tuple[int, ...] = ()
        if isinstance(dealt, InParts):
            # One seed for all, since the parts of a matching question share their choices.
            self._parts = [OwnQuestion(part, seed) for part in dealt.parts()]
        elif seed and isinstance(dealt, WithOptions) and dealt.layout(Random(seed)):
            self._order = dealt.shuffled(Random(seed))

    def shown(self) -> Shown:
        """It holds no hint of the key."""
        shown = self.dealt.alone().shown()
        if "options" in shown:
            shown["options"] = self._ordered(shown["options"])
        if self._parts and "rights" in shown:
            shown["rights"] = self._parts[0]._ordered(shown["rights"])
        if self._parts and "gaps" in shown:
            shown["gaps"] = [*map(OwnQuestion._ordered, self._parts, shown["gaps"])]
        return shown

    def read(self, value: object) -> Value:
        """The player's answer as it is stored. Raises `Invalid` if it is no answer."""
        return self.dealt.read(self._moved(self.dealt.read(value), back=False))

    def verdict(self, value: Value) -> Verdict | None:
        """On an answer that was `read`, as if nobody else played. An opinion has none."""
        return self.dealt.alone().verdicts([value])[value] if self.dealt.scored else None

    def feedback(
        self, value: Value | None, verdict: Verdict | None, *, key: bool = True
    ) -> Feedback:
        own = self._moved(value, back=True)
        credit, parts = (verdict.credit, verdict.parts) if verdict else (None, 0)
        if not key:
            return Feedback(own, credit, parts)
        right = self._moved(self.dealt.key(), back=True)
        return Feedback(own, credit, parts, right, self.dealt.explanation)

    def _ordered(self, items: list[Any]) -> list[Any]:
        return [items[position] for position in self._order] if self._order else items

    def _moved(self, value: Any, *, back: bool) -> Any:
        """An answer or a key, from the player's positions to the dealt ones, or back."""
        if value is None or not (self._parts or self._order):
            return value
        if self._parts:
            pieces = zip(self._parts, value, strict=True)
            return tuple(part._moved(piece, back=back) for part, piece in pieces)
        move = self._order.index if back else self._order.__getitem__
        return move(value) if isinstance(value, int) else tuple(map(move, value))
