"""What only a pub quiz sends. `quiz.live.events` names the events."""

from typing import Any

from msgspec import Struct

from quiz.rules.phases import Phase
from quiz.rules.pub.marking import Pile
from quiz.rules.questions.base import Shown, Value
from rooms.core.seats import Card


class Asked(Struct):
    """A question on the sheet, and the key to its box."""

    turn: int
    index: int
    code: str
    secret: bytes


class Contender(Card):
    guessed: bool
    # Once it is decided.
    guess: float | None
    rank: int


class Playoff(Struct):
    """A tie-break."""

    question: Shown
    teams: list[Contender]
    answer: float | None


class Sheet(Struct):
    """Where the quiz stands, for everyone."""

    phase: Phase
    round: int
    asked: list[Asked]
    # The turn on the room's screen.
    showing: int
    unread: int
    unrevealed: int
    # The score that reads as one point.
    point: int
    joker_rounds: list[int]
    # Ranks down to this one are not to be shown yet.
    veiled: int
    break_ends: float | None
    tiebreak: Playoff | None


class Written(Struct):
    """A table's own: this round's answers by turn, without their marks."""

    answers: dict[int, Value]
    joker: int | None
    joker_spent: bool
    guess: float | None


class Jokers(Struct):
    seats: list[int]


class Rubbed(Struct):
    turn: int


class Table(Struct):
    seat: int
    # How many of the round's questions so far it has not answered.
    blank: int
    joker: int | None
    # For a paper team, its scores by round, without the joker.
    paper: dict[int, int] | None


class Tie(Struct):
    rank: int
    seats: list[int]


class Desk(Struct):
    """The host's overview. It has no key in it, as their page may be on the projector."""

    tables: list[Table]
    # The most that can be won in each round that has been played.
    played: dict[int, int]
    ties: list[Tie]
    # How many tie-breaks the quiz still holds back.
    reserve: int
    # While marking: how many of the round's answers miss the key narrowly.
    near: int


class Marked(Struct):
    index: int
    question: Shown
    key: Any
    piles: list[Pile]


class Marks(Struct):
    round: int
    questions: list[Marked]
