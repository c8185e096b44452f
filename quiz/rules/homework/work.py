"""All pupils' attempts. The one that counts for each goes into an ordinary ledger."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from math import fsum
from random import Random

from ..alone import OwnQuestion
from ..deck import Deck
from ..ledger import Ledger, Record
from ..problems import Foul, gettext_noop
from ..questions.base import Value
from ..settings import Settings
from ..turn import Answer, SavedTurn, Status, Turn
from .attempt import Attempt, AttemptAnswer, own_order
from .schedule import GRACE_MS

# A phone fetches a question's pictures and clip only once it has been put.
LOADING_MS = 3000


class Homework:
    """The ledger has one closed turn for each question, and only the pupils who have a mark."""

    def __init__(self, deck: Deck, settings: Settings, seed: bytes) -> None:
        self.deck, self.settings, self._seed = deck, settings, seed
        self.attempts: dict[int, list[Attempt]] = {}
        # The attempt that counts, by seat.
        self.counted: dict[int, Attempt] = {}
        self._answers: dict[tuple[int, int], dict[int, Answer]] = {}
        self._unsaved: list[Attempt | AttemptAnswer] = []
        self.ledger = Ledger(deck, settings)
        turns = [SavedTurn(n + 1, n, Status.CLOSED, deck.layout(n), None) for n in range(len(deck))]
        self.ledger.restore([], turns, [])
        self.ledger.unsaved += turns

    def restore(
        self, ledger: Ledger, attempts: Iterable[Attempt], answers: Iterable[AttemptAnswer]
    ) -> None:
        """`attempts` come in the order of their numbers."""
        if ledger.turns:
            self.ledger = ledger
        for attempt in attempts:
            self._add(attempt)
        for each in answers:
            if (given := self._answers.get((each.answer.seat, each.attempt))) is not None:
                given[each.answer.turn - 1] = each.answer
        for seat in self.ledger.board.players:
            self.counted[seat] = self._choose(seat)

    def take_unsaved(self) -> list[Record | Attempt | AttemptAnswer]:
        unsaved, self._unsaved = self._unsaved, []
        return [*self.ledger.take_unsaved(), *unsaved]

    # How a pupil stands

    def unfinished(self, seat: int) -> Attempt | None:
        attempts = self.attempts.get(seat)
        return attempts[-1] if attempts and not attempts[-1].handed_in else None

    def is_done(self, seat: int) -> bool:
        """Whether they have no attempt left to make or to finish."""
        attempts = self.attempts.get(seat)
        if not attempts or not attempts[-1].handed_in:
            return False
        return attempts[-1].final or len(attempts) >= self.settings.attempts

    def answers(self, attempt: Attempt) -> dict[int, Answer]:
        """By their question's index."""
        return self._answers[attempt.seat, attempt.number]

    def mark(self, attempt: Attempt) -> float | None:
        """The share that is right. None where no question has a right answer."""
        given = self.answers(attempt)
        credits = [
            (answer.credit or 0) if (answer := given.get(turn.index)) else 0
            for turn in self.ledger.turns
            if turn.counts
        ]
        return fsum(credits) / len(credits) if credits else None

    def question(self, attempt: Attempt, index: int) -> OwnQuestion:
        seed = b"%b:%d" % (self._seed_of(attempt.seat, attempt.number), index)
        question = self.ledger.turns[index].question
        return OwnQuestion(question, seed if self.settings.shuffle else None)

    def limit(self, index: int, factor: float) -> float:
        """Milliseconds to answer in, or 0 for no limit."""
        question = self.ledger.turns[index].question
        return question.seconds * 1000 * factor if question.takes_answers else 0

    def time_is_up_at(self, attempt: Attempt, factor: float) -> float | None:
        if attempt.shown is None or not (limit := self.limit(attempt.order[attempt.step], factor)):
            return None
        has_media = self.deck.questions[attempt.order[attempt.step]].media_ids()
        return attempt.shown + limit + (LOADING_MS if has_media else 0)

    def may_put_off(self, attempt: Attempt) -> bool:
        """Not a timed question, which could then be thought over at leisure."""
        index = attempt.index
        if index is None or attempt.step + 1 == len(attempt.order):
            return False
        return self.deck.questions[index].takes_answers and not self.limit(index, 1)

    # What a pupil does. `now` is on the room's clock.

    def go_on(self, seat: int, number: int, now: float) -> None:
        """Put the next question of an attempt, which begins with this if it is a new one."""
        made = len(self.attempts.get(seat, ()))
        if number > made:
            if number > made + 1 or self.unfinished(seat) or self.is_done(seat):
                raise Foul("no_attempt", gettext_noop("You have no such attempt left."))
            order = tuple(range(len(self.deck)))
            if self.settings.own_order:
                order = own_order(self.deck, Random(self._seed_of(seat, number)))
            self._add(Attempt(seat, number, order))
        attempt = self.attempt(seat, number)
        if not attempt.handed_in and attempt.shown is None:
            attempt.shown = now
            self._save(attempt)

    def attempt(self, seat: int, number: int) -> Attempt:
        attempts = self.attempts.get(seat, [])
        if not 0 < number <= len(attempts):
            raise Foul("no_attempt", gettext_noop("You have not begun that attempt."))
        return attempts[number - 1]

    def answer(
        self, attempt: Attempt, index: int, value: object, now: float, factor: float
    ) -> None:
        """With no `value`, or once its time is up, the question is left unanswered."""
        if attempt.shown is None or attempt.index != index:
            raise Foul("no_question", gettext_noop("That is not the question before you."))
        up_at = self.time_is_up_at(attempt, factor)
        if value is not None and (up_at is None or now <= up_at + GRACE_MS):
            own, taken = self.question(attempt, index), max(round(now - attempt.shown), 0)
            answer = Answer(index + 1, attempt.seat, own.read(value), taken, own.dealt.points)
            verdict = own.verdict(answer.value)
            self._keep(attempt, answer.judged(verdict) if verdict else answer)
        attempt.step += 1
        attempt.shown = attempt.away = None
        if attempt.step == len(attempt.order):
            self.hand_in(attempt)
            return
        # A clock starts only when the pupil asks for it, and so never behind a verdict or offline.
        if not (self.gives_verdict_on(index) or self.limit(attempt.order[attempt.step], factor)):
            attempt.shown = now
        self._save(attempt)

    def gives_verdict_on(self, index: int) -> bool:
        return self.settings.reveal == "question" and self.deck.questions[index].scored

    def put_off(self, attempt: Attempt, now: float) -> None:
        """The question comes again after all the others."""
        if not self.may_put_off(attempt):
            raise Foul("out_of_turn", gettext_noop("This question cannot wait until later."))
        order, step = attempt.order, attempt.step
        attempt.order = (*order[:step], *order[step + 1 :], order[step])
        attempt.shown = None if self.limit(attempt.order[step], 1) else now
        self._save(attempt)

    def hand_in(self, attempt: Attempt, *, final: bool = False) -> None:
        """`final` gives up any attempts that are left."""
        attempt.handed_in, attempt.shown, attempt.away = True, None, None
        attempt.final |= final and attempt is self.attempts[attempt.seat][-1]
        self._save(attempt)
        self._count(attempt.seat)

    def collect(self, attempt: Attempt) -> None:
        if not attempt.collected:
            attempt.collected = True
            self._save(attempt)
        self._count(attempt.seat)

    def walk_away(self, attempt: Attempt, now: float, wall: float) -> None:
        """The room's clock stops while nobody is in it. That of a pupil who leaves must not."""
        if self.time_is_up_at(attempt, 1) is not None:
            attempt.away = wall - now
            self._save(attempt)

    def come_back(self, attempt: Attempt, now: float, wall: float) -> None:
        if attempt.shown is not None and attempt.away is not None:
            attempt.shown -= max(wall - now - attempt.away, 0)
            attempt.away = None
            self._save(attempt)
        elif attempt.shown is not None and self.time_is_up_at(attempt, 1) is None:
            # A night's sleep is not the time that they took to answer.
            attempt.shown = now

    # What the teacher does

    def unseat(self, seats: Sequence[int]) -> None:
        for seat in seats:
            for attempt in self.attempts.pop(seat, ()):
                del self._answers[seat, attempt.number]
        self.ledger.unseat([seat for seat in seats if self.counted.pop(seat, None)])

    def void(self, index: int, void: bool) -> None:
        self.ledger.void(index, void)
        self._count_all()

    def rekey(self, index: int, key: object) -> None:
        turn = self.ledger.revealed(index)
        before = turn.question
        self.ledger.rekey(index, key)
        self._judge(turn, lambda given: before.unsettled_by(turn.question, given))

    def accept(self, index: int, value: object, accept: bool) -> None:
        turn = self.ledger.accept(index, value, accept)
        self._judge(turn, lambda given: turn.question.alike(value, given))

    def _judge(self, turn: Turn, affected: Callable[[set[Value]], Collection[Value]]) -> None:
        """In every attempt, since another may now be the best."""
        found = [
            (attempt, answer)
            for attempts in self.attempts.values()
            for attempt in attempts
            if (answer := self.answers(attempt).get(turn.index))
        ]
        verdicts = turn.question.verdicts(affected({answer.value for _, answer in found}))
        for attempt, answer in found:
            if (judged := answer.judged(verdicts.get(answer.value, answer.verdict))) is not answer:
                self._keep(attempt, judged)
        self._count_all()

    def _count_all(self) -> None:
        for seat in self.counted:
            self._count(seat)

    def _count(self, seat: int) -> None:
        counted = self.counted[seat] = self._choose(seat)
        self.ledger.hand_in(seat, self.answers(counted))
        for attempt in self.attempts[seat]:
            mark = self.mark(attempt) if attempt is counted else None
            if mark != attempt.counted_mark:
                attempt.counted_mark = mark
                self._save(attempt)

    def _choose(self, seat: int) -> Attempt:
        marked = [attempt for attempt in self.attempts[seat] if attempt.is_marked]
        if self.settings.counted_attempt == "first" or len(marked) == 1:
            return marked[0]
        if self.settings.counted_attempt == "best":
            return max(marked, key=lambda attempt: self.mark(attempt) or 0)
        # One that the deadline cut short does not take the place of a whole one.
        return marked[-1] if marked[-1].handed_in else marked[-2]

    def _add(self, attempt: Attempt) -> None:
        self.attempts.setdefault(attempt.seat, []).append(attempt)
        self._answers[attempt.seat, attempt.number] = {}

    def _keep(self, attempt: Attempt, answer: Answer) -> None:
        self.answers(attempt)[answer.turn - 1] = answer
        self._unsaved.append(AttemptAnswer(attempt.number, answer))

    def _save(self, attempt: Attempt) -> None:
        self._unsaved.append(copy(attempt))

    def _seed_of(self, seat: int, number: int) -> bytes:
        return b"%b:%d:%d" % (self._seed, seat, number)
