"""The commands that only a pub quiz takes. docs/quiz-protocol.md describes them."""

from functools import partial
from typing import Annotated

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from quiz.live import events
from quiz.live.commands import MAX_ADJUSTMENT, Count, Step
from quiz.live.flow import Flow
from quiz.live.pub.flow import SheetFlow
from quiz.live.pub_events import Rubbed
from quiz.live.refusing import refusing
from quiz.rules.problems import Invalid
from quiz.rules.questions.number import Number
from quiz.rules.scoring import PUB_POINT
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.names import clean_name, name_key
from rooms.core.protocol import SeatNumber
from rooms.core.seats import Viewer

MAX_BREAK_MINUTES = 120
# Each has its score typed in by hand, every round.
MAX_PAPER_TEAMS = 100


class Erase(Struct):
    turn: Count


class Joker(Struct):
    round: Count | None
    # For the host, who says whose.
    seat: SeatNumber | None = None


class Guess(Struct):
    value: float
    seat: SeatNumber | None = None


class ListMarks(Struct):
    round: Count


class Mark(Struct):
    index: Count
    value: object
    credit: Annotated[float, Meta(ge=0, le=1)]


class Break(Step):
    minutes: Annotated[int, Meta(ge=1, le=MAX_BREAK_MINUTES)]


class StartTiebreak(Step):
    rank: Count = 1
    # Without an answer, the question is the next that the quiz holds back.
    text: str = ""
    answer: float | None = None


class AddPaperTeam(Struct):
    name: str


class PaperScore(Struct):
    seat: SeatNumber
    round: Count
    points: Annotated[int, Meta(ge=0, le=MAX_ADJUSTMENT, multiple_of=PUB_POINT // 2)] | None


class PubCommands:
    flow: Flow

    @property
    def pub(self) -> SheetFlow:
        if not isinstance(self.flow, SheetFlow):
            raise Refusal("out_of_turn", _("That is only for a quiz with answer sheets."))
        return self.flow

    # Tables, or the host for one

    @command("ERASE", Who.PLAYER)
    @refusing
    def erase(self, viewer: Viewer, message: Erase) -> None:
        pub = self.pub
        pub.check_running()
        pub.play.erase(viewer.player.number, message.turn)
        pub.save(batched=True)
        pub.news.progress()
        pub.room.send(viewer, events.ERASED, Rubbed(message.turn))

    @command("JOKER", Who.PLAYER_OR_HOST)
    @refusing
    def joker(self, viewer: Viewer, message: Joker) -> None:
        pub, seat = self.pub, self._whose(viewer, message.seat)
        pub.check_running()
        recounts = pub.ledger.recounts
        pub.play.play_joker(seat, message.round, by_host=viewer.is_host)
        if pub.ledger.recounts > recounts:
            pub.corrected()
        else:
            pub.save(batched=True)
            pub.news.written(seat)
            pub.news.jokers()

    @command("GUESS", Who.PLAYER_OR_HOST)
    @refusing
    def guess(self, viewer: Viewer, message: Guess) -> None:
        pub, seat = self.pub, self._whose(viewer, message.seat)
        pub.check_running()
        pub.play.guess(seat, message.value)
        pub.room.changed()
        pub.save(batched=True)
        pub.news.written(seat)
        pub.news.guesses()

    # The host

    @command("MARKS", Who.HOST)
    def marks(self, viewer: Viewer, message: ListMarks) -> None:
        self.pub.room.send(viewer, events.MARKS, self.pub.news.screens.marks(message.round))

    @command("MARK", Who.HOST)
    @refusing
    def mark(self, viewer: Viewer, message: Mark) -> None:
        """Before the reveal, nobody else is told that anything has changed."""
        pub = self.pub
        turn = pub.play.mark(message.index, message.value, message.credit)
        (pub.corrected if turn.revealed else pub.save)()
        self.marks(viewer, ListMarks(pub.play.deck.round_of[turn.index]))

    @command("BREAK", Who.HOST)
    @refusing
    def take_break(self, viewer: Viewer, message: Break) -> None:
        self.pub.move(partial(self.pub.play.take_break, message.minutes), message.step)

    @command("TIEBREAK", Who.HOST)
    @refusing
    def tiebreak(self, viewer: Viewer, message: StartTiebreak) -> None:
        question = None
        if message.answer is not None:
            question = Number(text=message.text.strip(), answer=message.answer)
            if problems := list(question.problems()):
                raise Invalid(problems)
        elif message.text:
            raise Refusal("bad_answer", _("Type a number."))
        self.pub.move(partial(self.pub.play.start_tiebreak, message.rank, question), message.step)

    @command("ADD_PAPER_TEAM", Who.HOST)
    def add_paper_team(self, viewer: Viewer, message: AddPaperTeam) -> None:
        pub, room, name = self.pub, self.pub.room, clean_name(message.name)
        if room.over:
            raise Refusal("out_of_turn", _("This game is over."))
        if name_key(name) in room.seats_by_name:
            raise Refusal("name_taken", _("A team here has that name. Choose another."))
        if sum(seat.bot for seat in room.seats.values()) >= MAX_PAPER_TEAMS:
            raise Refusal("full", _("There is no room for more paper teams."))
        pub.play.ledger.put_on_paper(room.add_bot(name).number)
        pub.corrected()

    @command("PAPER_SCORE", Who.HOST)
    @refusing
    def paper_score(self, viewer: Viewer, message: PaperScore) -> None:
        pub = self.pub
        seat = pub.room.seat(message.seat).number
        pub.play.ledger.set_paper_score(seat, message.round, message.points)
        pub.corrected()

    def _whose(self, viewer: Viewer, seat: int | None) -> int:
        if seat is None and viewer.seat:
            return viewer.seat.number
        Who.HOST.check(viewer)
        return self.flow.room.seat(seat or 0).number
