"""Quiz Tetris in a room: it puts a question to each well that waits, and marks the answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from statistics import median_high

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rooms.core.errors import Refusal
from rooms.core.questions import Marked, Questions
from rooms.core.room import Room
from rooms.core.seats import Seat
from tetris.live import events
from tetris.rules import quizzing
from tetris.rules.contest import Contest
from tetris.rules.heat import Heat
from tetris.rules.messages import Stopped
from tetris.rules.pile import Pile
from tetris.rules.quizzing import Reply

# An answer that was given in time may take this long to arrive.
GRACE = 1500
# A verdict waits for a write of the whole room, so in a crowd answers gather for this long first.
CROWD_GATHERS = 400


class Open(Struct, array_like=True):
    """A question that waits for its answer. Times are milliseconds of the heat's play."""

    heat: int
    asked_at: int
    limit: int


class Progress(Struct):
    """What is saved with the room. The answers themselves are the quiz's rows."""

    seed: int
    piles: dict[int, Pile] = {}
    open: dict[int, Open] = {}
    # The seats that gave up, or forfeited, and so were asked no more.
    walked_out: set[int] = set()


@dataclass(frozen=True)
class Lent:
    """A record for the quiz to store."""

    record: object


class Quizzing:
    def __init__(
        self,
        room: Room,
        contest: Contest,
        questions: Questions,
        knowledge: Mapping[int, int],
        progress: Progress,
        moved: Callable[[], None],
    ) -> None:
        """`knowledge` has every bot's. `moved` is called after answers have changed the contest."""
        self.room, self.contest, self.questions = room, contest, questions
        self.progress, self.knowledge, self.moved = progress, knowledge, moved
        self.random = Random(progress.seed)
        self.order = self.random.sample(range(len(questions)), len(questions))
        self.gathered: dict[int, tuple[Marked, int | None]] = {}
        self.verdicts: dict[int, events.Verdict] = {}

    def follow(self) -> None:
        """Ask at once where the contest's news says that a well has begun to wait."""
        for heat in [each for each in self.contest.news if isinstance(each, Heat)]:
            for seat in {step.seat for step in heat.steps}:
                self._ask_if_due(heat, seat)
            for step in heat.steps:
                if isinstance(step, Stopped) and step.reason in ("resigned", "forfeit"):
                    self.progress.walked_out.add(step.seat)

    def tick(self) -> None:
        for seat, question in list(self.progress.open.items()):
            heat = self._heat_of(seat)
            if heat is None:
                del self.progress.open[seat]
            elif seat in self.knowledge:
                self._let_bot_think(heat, seat, question)
            elif seat not in self.gathered:
                self._wait_for(self.room.seats[seat], self._taken(heat, question), question.limit)
        for heat in self.contest.heats():
            for seat in heat.wells:
                self._ask_if_due(heat, seat)

    def answer(self, seat: int, id_: int, value: object) -> None:
        """A second answer, or one that comes too late, is passed over."""
        pile, heat = self.progress.piles.get(seat), self._heat_of(seat)
        if pile is None or id_ > pile.count:
            raise Refusal("no_question", _("That question has not been asked."))
        if value is None:
            raise Refusal("bad_answer", _("Give an answer."))
        if heat and id_ == pile.count and seat not in self.gathered:
            self._gather(seat, value, self._taken(heat, self.progress.open[seat]))

    def fill_in(self, view: events.QuizView, seat: int) -> None:
        heat, verdict = self._heat_of(seat), self.verdicts.get(seat)
        if heat:
            view.question = self._question(heat, seat)
        elif verdict and self.room.now < verdict.resumes_by:
            view.verdict = verdict

    def retell(self) -> None:
        """After a pause, which has moved every question's deadline."""
        for seat in self.progress.open.keys() - self.knowledge.keys():
            if heat := self._heat_of(seat):
                self.room.send(self.room.seats[seat], events.QUESTION, self._question(heat, seat))

    def close(self) -> None:
        """Count as unanswered what players missed by being away, or leaving would keep a mark.

        Whoever never answered has no mark to keep, and gets none.
        """
        seats = self.progress.piles.keys() & self.room.seats.keys()
        counts = {seat: n for seat in seats if (n := self.questions.marks(seat).questions)}
        stayed = [n for seat, n in counts.items() if seat not in self.progress.walked_out]
        usual = median_high(stayed or [0])
        for seat in counts:
            pile = self.progress.piles[seat]
            for missed in pile.missed:
                self._note_unanswered(seat, missed.question)
            if seat in self.progress.walked_out:
                for number in pile.ahead(self.order):
                    if self.questions.marks(seat).questions >= usual:
                        break
                    self._note_unanswered(seat, number)

    def _note_unanswered(self, seat: int, number: int) -> None:
        limit = quizzing.time_limit(self.questions.seconds(number), 1)
        self._note(seat, number, self.questions.mark(number, "", None), limit)

    def _note(self, seat: int, number: int, marked: Marked, ms: int) -> None:
        for record in self.questions.note(seat, number, marked, ms):
            self.room.record(Lent(record))

    def _ask_if_due(self, heat: Heat, seat: int) -> None:
        now = int(self.room.now)
        at, player = heat.played(now), self.room.seats.get(seat)
        if not (player and quizzing.needs_question(heat.wells[seat], at)):
            return
        if not quizzing.ask(self.contest, seat, now):
            return
        self.gathered.pop(seat, None)
        if player.bot:
            self.progress.open[seat] = Open(heat.id, at, self.random.randint(*quizzing.BOT_THINKS))
            return
        pile = self.progress.piles.setdefault(seat, Pile(self.random.randrange(len(self.order))))
        pile.draw(self.order)
        limit = quizzing.time_limit(self.questions.seconds(pile.question), player.extra_time)
        self.progress.open[seat] = Open(heat.id, at, limit)
        self.room.send(player, events.QUESTION, self._question(heat, seat))

    def _wait_for(self, player: Seat, taken: int, limit: int) -> None:
        if taken > limit + GRACE:
            self._gather(player.number, None, None)
        else:
            now = int(self.room.now)
            quizzing.press(self.contest, player.number, taken, player.extra_time, now)

    def _let_bot_think(self, heat: Heat, seat: int, question: Open) -> None:
        if self._taken(heat, question) >= question.limit:
            del self.progress.open[seat]
            reply = Reply(quizzing.bot_credit(self.knowledge[seat], self.random), question.limit)
            quizzing.answer(self.contest, seat, reply, int(self.room.now))

    def _gather(self, seat: int, value: object, taken: int | None) -> None:
        number = self.progress.piles[seat].question
        self.gathered[seat] = self.questions.mark(number, self._options(seat), value), taken
        self.room.coalesce("answers", 0 if self.room.small else CROWD_GATHERS, self._settle)

    def _settle(self) -> None:
        """Nobody hears of a key until it is saved that they have had their go at it."""
        gathered, self.gathered = self.gathered, {}
        if self.room.over:
            return
        for seat, (marked, taken) in gathered.items():
            if heat := self._heat_of(seat):
                self._settle_one(heat, self.room.seats[seat], marked, taken)
        self.room.changed()
        self.room.commit()
        self.moved()

    def _settle_one(self, heat: Heat, player: Seat, marked: Marked, taken: int | None) -> None:
        seat, now = player.number, int(self.room.now)
        question, pile = self._question(heat, seat), self.progress.piles[seat]
        del self.progress.open[seat]
        pile.answer(right=marked.credit == 1)
        reply = Reply(marked.credit, taken, player.extra_time)
        effect = quizzing.answer(self.contest, seat, reply, now)
        # A phone that has lost the network is not told the key, and may answer when it comes back.
        if taken is None and not player.online:
            self.verdicts.pop(seat, None)
            return
        self._note(seat, pile.question, marked, question.limit if taken is None else taken)
        start = max(now, heat.starts)
        verdict = self.verdicts[seat] = events.Verdict(
            question, marked.credit, marked.feedback, effect, start + effect.wait,
            start + effect.longest_wait,
        )  # fmt: skip
        self.room.send(player, events.VERDICT, verdict)

    def _question(self, heat: Heat, seat: int) -> events.Question:
        pile, question, well = self.progress.piles[seat], self.progress.open[seat], heat.wells[seat]
        assert well.run
        return events.Question(
            id=pile.count,
            heat=heat.id,
            posed=self.questions.pose(pile.question, self._options(seat)),
            again=pile.again,
            down=well.run.down,
            chances=well.run.chances,
            points=quizzing.worth(well),
            limit=question.limit,
            ends=heat.on_clock(question.asked_at + question.limit),
        )

    def _options(self, seat: int) -> str:
        """New each time, so that remembering where the right answer stood is no use."""
        return f"{seat}/{self.progress.piles[seat].count}"

    def _heat_of(self, seat: int) -> Heat | None:
        """The heat in which a question waits for this seat, if one still does."""
        question, heat = self.progress.open.get(seat), self.contest.heat_of.get(seat)
        waits = question and heat and heat.id == question.heat and not heat.wells[seat].out
        return heat if waits and seat in self.room.seats else None

    def _taken(self, heat: Heat, question: Open) -> int:
        return heat.played(int(self.room.now)) - question.asked_at
