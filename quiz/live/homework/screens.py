"""What each viewer of homework may see. No key or mark reaches a pupil except through here."""

from quiz.live import alone, screens
from quiz.live import homework_events as events
from quiz.rules.homework.attempt import Attempt
from quiz.rules.homework.schedule import Schedule
from quiz.rules.homework.work import Homework
from quiz.rules.questions.base import Value, Verdict
from quiz.rules.questions.number import Number
from quiz.rules.turn import Status
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer


class Screens:
    def __init__(self, room: Room, homework: Homework, schedule: Schedule) -> None:
        self.room, self.homework, self.schedule = room, homework, schedule
        self.deck, self.settings = homework.deck, homework.settings
        self._slides = frozenset(self.deck.slides)
        # The time of the current step on the wall clock.
        self.wall = 0.0

    def snapshot(self, viewer: Viewer) -> events.Homework:
        room, deck, host = self.room, self.deck, viewer.is_host
        return events.Homework(
            title=deck.title,
            settings=self.settings,
            questions=len(deck) - len(deck.slides),
            slides=deck.slides,
            offset=self.wall - room.now,
            opens=self.schedule.opens,
            deadline=self.schedule.deadline,
            closed=room.over,
            has_group=room.group_id is not None,
            work=self.work(viewer.seat) if viewer.seat else None,
            headcount=self.headcount() if host or viewer.projector else None,
            pupils=[self.row(seat) for seat in room.seats.values()] if host else None,
            guesses=self._guesses() if host else None,
        )

    def stage(self, seat: Seat) -> events.Stage:
        homework = self.homework
        if (
            self.room.over
            or homework.is_done(seat.number)
            or self.schedule.is_late(seat, self.wall)
        ):
            return "done"
        if not self.schedule.has_opened(self.wall):
            return "early"
        if homework.unfinished(seat.number):
            return "working"
        return "handed_in" if seat.number in homework.attempts else "ready"

    # For one pupil

    def shows_keys(self, seat: Seat) -> bool:
        """After the deadline means everyone's, or a friend could tell a pupil who has longer."""
        if seat.number not in self.homework.counted:
            return False
        return self.room.over or (self.settings.reveal != "deadline" and self.stage(seat) == "done")

    def work(self, seat: Seat) -> events.Work:
        homework, stage = self.homework, self.stage(seat)
        attempts, counted = (
            homework.attempts.get(seat.number, []),
            homework.counted.get(seat.number),
        )
        latest = attempts[-1] if attempts else None
        # Not while they work: with more time, a collected attempt's mark would follow each answer.
        told = stage != "working" and (self.room.over or self.settings.reveal != "deadline")
        return events.Work(
            stage=stage,
            deadline=self.schedule.deadline_of(seat.number, seat.member),
            attempt=len(attempts),
            behind=self._behind(latest),
            task=self._task(seat, latest) if latest and stage == "working" else None,
            missed=bool(latest and self._missed(latest)),
            collected=bool(latest and stage == "done" and not latest.handed_in),
            marks=[homework.mark(each) for each in attempts if each.is_marked] if told else None,
            counted=counted.number if counted and told else None,
            keys=self.shows_keys(seat),
        )

    def marked(self, attempt: Attempt, index: int) -> events.Judged:
        """Their own answer, with its key."""
        answer = self.homework.answers(attempt).get(index)
        verdict = answer.verdict if answer and answer.credit is not None else None
        return self.judged(attempt, index, answer.value if answer else None, verdict)

    def judged(
        self, attempt: Attempt, index: int, value: Value | None, verdict: Verdict | None
    ) -> events.Judged:
        own = self.homework.question(attempt, index)
        void = self.homework.ledger.turns[index].status is Status.VOID
        posed = alone.pose(self.room.code, own)
        return events.Judged(index, posed, own.feedback(value, verdict), own.dealt.scored, void)

    def marking(self, attempt: Attempt, offset: int) -> events.Marking:
        indexes = [index for index in attempt.order if index not in self._slides]
        page = indexes[offset : offset + screens.REVIEW_PAGE]
        return events.Marking(offset, len(indexes), [self.marked(attempt, n) for n in page])

    def _task(self, seat: Seat, attempt: Attempt) -> events.Task | None:
        homework, index, factor = self.homework, attempt.index, self.schedule.factor_of(seat)
        if index is None:
            return None
        return events.Task(
            index,
            alone.pose(self.room.code, homework.question(attempt, index)),
            homework.time_is_up_at(attempt, factor),
            homework.limit(index, factor),
            homework.may_put_off(attempt),
        )

    def _behind(self, attempt: Attempt | None) -> int:
        if attempt is None:
            return 0
        return attempt.step - len(self._slides.intersection(attempt.order[: attempt.step]))

    def _missed(self, attempt: Attempt) -> bool:
        last = attempt.order[attempt.step - 1] if attempt.step else None
        return not (last is None or last in self._slides or last in self.homework.answers(attempt))

    # For the teacher

    def headcount(self) -> events.Headcount:
        return events.Headcount(len(self.homework.attempts), len(self.homework.counted))

    def row(self, seat: Seat) -> events.PupilRow:
        homework, stage = self.homework, self.stage(seat)
        attempts, counted = (
            homework.attempts.get(seat.number, []),
            homework.counted.get(seat.number),
        )
        return events.PupilRow(
            seat=seat.number,
            member=seat.member,
            stage=stage,
            attempt=len(attempts),
            behind=self._behind(attempts[-1] if attempts else None),
            collected=stage == "done" and homework.unfinished(seat.number) is not None,
            spent=homework.is_done(seat.number),
            mark=homework.mark(counted) if counted else None,
            deadline=self.schedule.deadline_of(seat.number, seat.member),
            factor=self.schedule.factor_of(seat),
        )

    def _guesses(self) -> list[int]:
        return [
            self.deck.number(index)
            for index, question in enumerate(self.deck.questions)
            if isinstance(question, Number) and question.nearest and not question.tolerance
        ]
