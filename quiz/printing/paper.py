"""A quiz on paper: the host's script, and the sheets that teams write on."""

from dataclasses import dataclass, field, replace
from itertools import count, groupby

from django.utils.translation import gettext

from quiz.rules.deck import Deck
from quiz.rules.questions import Question
from quiz.rules.questions.base import Shown
from quiz.rules.scoring import PUB_POINT, pub_worth
from quiz.worded import for_reader


@dataclass
class Item:
    """Its texts are `edged`, for the `authored` filter."""

    # Within its round, as screens count. A slide has none.
    number: int | None
    kind: str
    shown: Shown
    key: str
    explanation: str
    # As a pub counts them, which is how paper is marked.
    points: int

    @property
    def lines(self) -> list[str]:
        """What stands before each line that an answer needs."""
        if "lefts" in self.shown:
            return self.shown["lefts"]
        return [""] * len(self.shown.get("gaps", [[]]))

    @property
    def steps(self) -> list[tuple[int, str]]:
        """A rating scale's numbers, with the labels of its ends."""
        if "low" not in self.shown:
            return []
        low, high = self.shown["low"], self.shown["high"]
        labels = {low: self.shown["low_label"], high: self.shown["high_label"]}
        return [(step, labels.get(step, "")) for step in range(low, high + 1)]

    @property
    def word_bank(self) -> list[str]:
        picked = (text for gap in self.shown.get("gaps", ()) for text in gap)
        return list(dict.fromkeys(self.shown.get("rights", picked)))


@dataclass
class Round:
    number: int
    title: str
    items: list[Item] = field(default_factory=list)

    @property
    def asked(self) -> list[Item]:
        return [item for item in self.items if item.number]

    @property
    def points(self) -> int:
        return sum(item.points for item in self.items)


def rounds(deck: Deck) -> list[Round]:
    printed = []
    for nth, indexes in groupby(range(len(deck)), deck.round_of.__getitem__):
        round_, numbers = Round(nth + 1, deck.rounds[nth].title), count(1)
        for question in map(deck.deal, indexes):
            round_.items.append(_item(question, next(numbers) if question.takes_answers else None))
        printed.append(round_)
    return printed


def reserve(deck: Deck) -> Round:
    """The tie-breaks, which only the script has."""
    items = [replace(_item(each, number), points=0) for number, each in enumerate(deck.reserve, 1)]
    return Round(len(deck.rounds) + 1, gettext("Tie-breaks"), items)


def _item(question: Question, number: int | None) -> Item:
    question = for_reader(question).edged()
    key = question.describe_key()
    points = pub_worth(question.points) // PUB_POINT if question.scored else 0
    return Item(number, gettext(question.kind), question.shown(), key, question.explanation, points)
