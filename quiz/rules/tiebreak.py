"""A nearest-number question that orders teams with the same score, and changes no score."""

import re
from decimal import Decimal

from msgspec import Struct

from .document import Round
from .questions.number import Number

ROUND_TITLE = re.compile(
    r"tie[- ]?break(er)?s?|desempates?|stichfragen?|stechen|d[ée]partages?|spareggio?"
    r"|加赛题?|(أسئلة |سؤال )?كسر التعادل",
    re.IGNORECASE,
)
NO_GUESS = Decimal("Infinity")


class Tiebreak(Struct):
    question: Number
    seats: list[int]
    guesses: dict[int, float] = {}
    decided: bool = False

    def distance(self, seat: int) -> Decimal:
        return self.question.distance(self.guesses[seat]) if seat in self.guesses else NO_GUESS


def held_back(rounds: list[Round]) -> list[Number]:
    """The questions of a last round that is called "Tie-break", in any of the site's languages.

    Only if all can serve as one.
    """
    if len(rounds) < 2 or not ROUND_TITLE.fullmatch(rounds[-1].title.strip()):
        return []
    questions = rounds[-1].questions
    numbers = [each for each in questions if isinstance(each, Number) and not each.media_ids()]
    return numbers if len(numbers) == len(questions) else []
