"""One opening of one question, and the answers that it got."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from .opinions import Entries, Opinions
from .questions.base import Bar, Question, Value, Verdict
from .questions.written import Written
from .setup import PlayerSetup


class Status(StrEnum):
    OPEN = auto()
    # Read out in a pub, where it waits with the rest of its round to be revealed.
    ON_SHEET = auto()
    CLOSED = auto()
    # Revealed, but out of the scores until the host puts it back.
    VOID = auto()
    # Closed, and being asked again. It counts once more if that is given up.
    REPLAYED = auto()
    # Skipped, replayed or interrupted. Its answers are kept, and never shown or counted.
    DROPPED = auto()


class Answer(Struct, frozen=True, gc=False):
    turn: int
    seat: int
    value: Value
    ms: int
    # What it earns if right, before any bonus. Fixed at the tap, whatever changes later.
    worth: int
    # Its verdict: the share of `worth` that it earns, from 0 to 1. None while it has no verdict.
    credit: float | None = None
    # Includes the bonus.
    points: int = 0
    bonus: int = 0
    # As in `Verdict`.
    parts: int = 0

    @property
    def right(self) -> bool | None:
        return None if self.credit is None else self.credit == 1

    @property
    def partly_right(self) -> bool:
        return 0 < (self.credit or 0) < 1

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.credit or 0, self.parts)

    def judged(self, verdict: Verdict) -> "Answer":
        """This answer with a verdict; itself if that is no news."""
        if self.credit == verdict.credit and self.parts == verdict.parts:
            return self
        return replace(self, credit=verdict.credit, parts=verdict.parts)


class Erased(Struct, frozen=True):
    """An answer that was taken off a sheet."""

    turn: int
    seat: int


class SavedTurn(Struct, frozen=True):
    number: int
    index: int
    status: Status
    layout: tuple[int, ...]
    # The host's correction, or None for the author's key.
    key: object
    hidden: tuple[str, ...] = ()
    resumes: int | None = None
    approved: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    answered: int
    right: int
    partly: int
    # The sum of the answers' shares of credit.
    credit: float
    average_ms: int | None
    tally: Counter[Value]


@dataclass(eq=False)
class Turn:
    number: int
    index: int
    question: Question
    status: Status = Status.OPEN
    corrected: bool = False
    answers: dict[int, Answer] = field(default_factory=dict)
    # Typed answers that the host keeps from the room.
    hidden: tuple[str, ...] = ()
    # The turn in which this question opened, if a replay interrupted it and it has come back.
    resumes: int | None = None
    # How many players it was put to, once it has been revealed and counted.
    asked: int = 0
    # Written entries that the host has let through, and whether all others must wait for that.
    approved: tuple[str, ...] = ()
    needs_approval: bool = False
    # Only in an anonymous turn, whose `answers` are then blank: what was said, and `Voters.bits`.
    ballots: Counter[Value] | None = None
    voters: int = 0

    @property
    def anonymous(self) -> bool:
        return self.ballots is not None

    @property
    def opened(self) -> int:
        """The number of the turn in which its question was first put."""
        return self.resumes or self.number

    def was_put_to(self, setup: PlayerSetup) -> bool:
        answered = setup.seat in self.answers and not self.anonymous
        return setup.was_asked(self.opened, answered=answered)

    @property
    def revealed(self) -> bool:
        return self.status in (Status.CLOSED, Status.VOID) and self.question.takes_answers

    @property
    def stands(self) -> bool:
        """Whether its answers have been shown, or are going to be."""
        return self.revealed or self.status in (Status.OPEN, Status.ON_SHEET)

    @property
    def counts(self) -> bool:
        return self.status is Status.CLOSED and self.question.scored

    @property
    def given(self) -> set[Value]:
        return {answer.value for answer in self.answers.values()}

    @property
    def is_marked(self) -> bool:
        return all(answer.credit is not None for answer in self.answers.values())

    @property
    def marked_right(self) -> set[Value]:
        marks = {(answer.value, answer.verdict) for answer in self.answers.values()}
        return {found for mark in marks for found in self.question.found_right(*mark)}

    def judge(self, values: Collection[Value]) -> list[Answer]:
        """Mark these answers by the question's key. Returns those that changed."""
        return self.mark(self.question.verdicts(values) if self.question.scored else {})

    def mark(self, verdicts: Mapping[Value, Verdict]) -> list[Answer]:
        """Give these answers a new verdict; all others keep theirs. Returns those that changed."""
        self.forget()
        changed = [
            judged
            for answer in self.answers.values()
            if answer.value in verdicts
            and (judged := answer.judged(verdicts[answer.value])) is not answer
        ]
        self.answers.update((answer.seat, answer) for answer in changed)
        return changed

    @cached_property
    def outcome(self) -> Outcome:
        if self.ballots is not None:
            return Outcome(self.ballots.total(), 0, 0, 0, None, self.ballots)
        answers = self.answers.values()
        return Outcome(
            answered=len(answers),
            right=sum(1 for answer in answers if answer.right),
            partly=sum(answer.partly_right for answer in answers),
            credit=fsum(answer.credit or 0 for answer in answers),
            average_ms=round(sum(a.ms for a in answers) / len(answers)) if answers else None,
            # By seat, not by arrival, so that equal bars keep their order after a restart.
            tally=Counter(self.answers[seat].value for seat in sorted(self.answers)),
        )

    @cached_property
    def opinions(self) -> Opinions:
        """Of an unscored question. The ledger adds each new answer."""
        if self.ballots is not None:
            return self.opinions_in(self.ballots)
        return self.opinions_in(Counter(answer.value for answer in self.answers.values()))

    def opinions_in(self, tally: Mapping[Value, int]) -> Opinions:
        question = self.question
        if not isinstance(question, Written):
            return Opinions(question, tally)
        return Entries(
            question,
            tally,
            hidden=self.hidden,
            approved=self.approved,
            needs_approval=self.needs_approval,
        )

    @cached_property
    def full_spread(self) -> list[Bar]:
        if not self.question.scored:
            return self.opinions.spread()
        return self.question.spread(self.outcome.tally, self.marked_right)

    def public_spread(self, is_rude: Callable[[str], bool]) -> list[Bar]:
        return self.question.for_room(self.full_spread, lambda t: self.hides(t) or is_rude(t))

    def hides(self, text: str) -> bool:
        return bool(self.hidden and self.question.spelled_alike(text, self.hidden))

    def forget(self) -> None:
        """Drop the cached figures, after the answers or their marks have changed."""
        for name in ("outcome", "full_spread", "opinions"):
            vars(self).pop(name, None)
