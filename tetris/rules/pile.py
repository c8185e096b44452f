"""Which question of a quiz one player is asked next."""

from collections.abc import Sequence

from msgspec import Struct

# Far enough to need remembering, and near enough to come back within a short game.
RETURNS_AFTER = 3


class Missed(Struct, array_like=True):
    question: int
    due: int


class Pile(Struct, omit_defaults=True):
    """Goes round and round the quiz. A missed question comes back sooner, until it is right."""

    place: int
    """In the order of the quiz. Each player starts elsewhere, so neighbours cannot copy."""
    count: int = 0
    question: int = -1
    again: bool = False
    """Whether `question` is a missed one that has come back."""
    answered: bool = True
    missed: list[Missed] = []

    def draw(self, order: Sequence[int]) -> None:
        """A question that the end of a game interrupted is asked again."""
        if not self.answered:
            return
        self.count, self.answered = self.count + 1, False
        # Never two in a row, so that a weak player still gets through the quiz.
        due = self.missed and self.missed[0].due <= self.count and not self.again
        fresh = None if due else self._next(order)
        self.again = fresh is None and bool(self.missed)
        if self.again:
            self.question = self.missed.pop(0).question
        elif fresh is not None:
            self.question = fresh

    def answer(self, *, right: bool) -> None:
        self.answered = True
        if not right:
            self.missed.append(Missed(self.question, self.count + RETURNS_AFTER))

    def ahead(self, order: Sequence[int]) -> list[int]:
        """The whole quiz, from the question that was reached last."""
        return [*order[self.place :], *order[: self.place]]

    def _next(self, order: Sequence[int]) -> int | None:
        passed = {self.question, *(each.question for each in self.missed)}
        for _ in order:
            self.place = (self.place + 1) % len(order)
            if order[self.place] not in passed:
                return order[self.place]
        return None
