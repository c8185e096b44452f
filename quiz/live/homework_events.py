"""What homework sends. Times of day are milliseconds since 1970."""

from typing import Literal

from msgspec import Struct

from quiz.live.alone import Posed
from quiz.rules.alone import Feedback
from quiz.rules.settings import Settings

# `handed_in` has an attempt left. `done` has none, or no time for one.
Stage = Literal["early", "ready", "working", "handed_in", "done"]

# For one pupil


class Task(Struct):
    index: int
    posed: Posed
    # For a timed question: when its time is up on the room's clock, and how long it has in all.
    ends: float | None
    length: float
    may_wait: bool


class Work(Struct):
    stage: Stage
    deadline: float | None
    # The latest attempt, or 0, with how many of its questions are behind them. Slides are none.
    attempt: int
    behind: int
    # None between questions.
    task: Task | None
    # Whether the question before was left without an answer.
    missed: bool
    # Whether the deadline took the latest attempt from them.
    collected: bool
    # Each marked attempt's share, and the number of the one that counts, once they may be known.
    marks: list[float | None] | None
    counted: int | None
    # Whether REVIEW and PRACTISE are open to them.
    keys: bool


class Judged(Struct):
    index: int
    posed: Posed
    feedback: Feedback
    scored: bool
    void: bool


class Marking(Struct):
    offset: int
    total: int
    entries: list[Judged]


# For the teacher


class PupilRow(Struct, gc=False):
    seat: int
    member: int | None
    stage: Stage
    attempt: int
    behind: int
    collected: bool
    # Whether they have used every attempt, so that a later deadline would be of no use.
    spent: bool
    mark: float | None
    deadline: float | None
    factor: float


class MemberRow(Struct, gc=False):
    member: int
    name: str
    deadline: float | None


class Headcount(Struct):
    started: int
    handed_in: int


class Homework(Struct):
    """The snapshot in WELCOME."""

    title: str
    settings: Settings
    questions: int
    slides: list[int]
    # The wall clock less the room's, so that no device's own clock need be right.
    offset: float
    opens: float | None
    deadline: float | None
    closed: bool
    has_group: bool
    work: Work | None
    headcount: Headcount | None
    pupils: list[PupilRow] | None
    # The numbers of the questions that ask for the nearest guess, and allow no tolerance.
    guesses: list[int] | None
