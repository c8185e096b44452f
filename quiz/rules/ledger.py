"""What has happened in a game: its players, turns and answers, and the host's corrections."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from .deck import Deck
from .problems import Foul, gettext_noop
from .questions.base import Question, Value
from .questions.typed import Typed
from .scoreboard import PlayerSetup, Scoreboard
from .settings import Settings
from .turn import Answer, SavedTurn, Status, Turn

Record = PlayerSetup | SavedTurn | Answer


class Ledger:
    def __init__(self, deck: Deck, settings: Settings) -> None:
        self.deck = deck
        self.board = Scoreboard(settings)
        self.turns: list[Turn] = []
        # What has changed since the last `take_unsaved`. A later record replaces an earlier one.
        self.unsaved: list[Record] = []

    def take_unsaved(self) -> list[Record]:
        unsaved, self.unsaved = self.unsaved, []
        return unsaved

    def restore(
        self, setups: Iterable[PlayerSetup], turns: Iterable[SavedTurn], answers: Iterable[Answer]
    ) -> None:
        """Take marks as they were stored, so that no later release changes a past result."""
        for each in setups:
            self.board.seat(each)
        for saved in turns:
            self.deck.layouts[saved.index] = saved.layout
            turn = Turn(saved.number, saved.index, self.deck.deal(saved.index), saved.status)
            turn.hidden = saved.hidden
            if saved.key is not None:
                turn.question, turn.corrected = turn.question.rekeyed(saved.key), True
            self.turns.append(turn)
        for answer in answers:
            if answer.seat in self.board.players and answer.turn <= len(self.turns):
                self.turns[answer.turn - 1].answers[answer.seat] = answer
        self._recount(repay_from=None)

    # Players

    def seat(self, seat: int) -> None:
        open_now = bool(self.turns) and self.turns[-1].status is Status.OPEN
        setup = PlayerSetup(seat, self.board.smallest_team(), len(self.turns) + (not open_now))
        self.board.seat(setup)
        if setup != PlayerSetup(seat):
            self.unsaved.append(setup)

    def unseat(self, seat: int) -> None:
        """Carry on as if the player had never been there."""
        self.board.unseat(seat)
        answered = [turn for turn in self.turns if turn.answers.pop(seat, None)]
        for turn in answered:
            turn.forget()
        rivalries = [
            t for t in answered if not (t.question.marked_alone or t.status is Status.OPEN)
        ]
        for turn in rivalries:
            self.unsaved += turn.judge(turn.given)
        self._recount(repay_from=next(iter(rivalries), None))

    def adjust(self, seat: int, points: int) -> None:
        self._set_up(replace(self.board.players[seat].setup, adjustment=points))
        self._recount(repay_from=None)

    def give_time(self, seat: int, factor: float) -> None:
        self._set_up(replace(self.board.players[seat].setup, factor=factor))

    def set_team(self, seat: int, team: int) -> None:
        if not 0 <= team < len(self.board.team_names):
            raise Foul("no_team", gettext_noop("There is no such team."))
        self._set_up(replace(self.board.players[seat].setup, team=team))
        if self.turns or self.board.players[seat].score:
            self._recount(repay_from=None)

    def _set_up(self, setup: PlayerSetup) -> None:
        self.board.seat(setup)
        self.unsaved.append(setup)

    # Turns

    def open(self, index: int) -> None:
        """Begin a turn, in place of any earlier one of this question, whose corrected key stays."""
        turn = Turn(len(self.turns) + 1, index, self.deck.deal(index))
        if earlier := self.latest(index):
            turn.question, turn.corrected = earlier.question, earlier.corrected
            turn.hidden = earlier.hidden
            self.set_status(earlier, Status.DROPPED)
        self.turns.append(turn)
        self._save(turn)

    def add(self, turn: Turn, answer: Answer) -> Answer:
        """Keep an answer. It is marked now where it can be, which spares a write at the close."""
        question = turn.question
        if question.scored and question.marked_alone:
            right = bool(question.right((answer.value,)))
            answer = self.board.marked(answer, turn, right, paid=True)
        turn.answers[answer.seat] = answer
        self.unsaved.append(answer)
        return answer

    def set_status(self, turn: Turn, status: Status) -> None:
        was_open, turn.status = turn.status is Status.OPEN, status
        self._save(turn)
        if was_open:
            self.unsaved += turn.judge(turn.given)
            self.unsaved += self.board.pay(turn)
            self.board.count(turn)
            self.board.settle()
        else:
            self._recount(repay_from=turn)

    def latest(self, index: int) -> Turn | None:
        return next((turn for turn in reversed(self.turns) if turn.index == index), None)

    def revealed(self, index: int) -> Turn:
        turn = self.latest(index)
        if turn is None or not turn.revealed:
            raise Foul("no_question", gettext_noop("That question has not been closed."))
        return turn

    def void(self, index: int, void: bool) -> None:
        self.set_status(self.revealed(index), Status.VOID if void else Status.CLOSED)

    def rekey(self, index: int, key: object) -> None:
        turn = self.revealed(index)
        question = turn.question.rekeyed(key)
        self._correct(turn, question, turn.question.unsettled_by(question, turn.given))

    def typed(self, index: int) -> Turn | None:
        """The turn of a typed question, whose answers the host may check even while it is open."""
        turn = self.latest(index)
        standing = turn and turn.status is not Status.DROPPED
        return turn if turn and standing and isinstance(turn.question, Typed) else None

    def accept(self, index: int, value: object, accept: bool = True) -> Turn:
        turn = self.typed(index) or self.revealed(index)
        question = turn.question.accepting(value) if accept else turn.question.rejecting(value)
        self._correct(turn, question, question.alike(value, turn.given))
        return turn

    def hide(self, turn: Turn, text: str, hide: bool) -> None:
        hidden = turn.question.alike(text, turn.hidden)
        turn.hidden = tuple(other for other in turn.hidden if other not in hidden)
        if hide and turn.question.alike(text, turn.given):
            turn.hidden += (text,)
        self._save(turn)

    def _correct(self, turn: Turn, question: Question, values: Collection[Value]) -> None:
        turn.question, turn.corrected = question, True
        self._save(turn)
        self.unsaved += turn.judge(values)
        if turn.status is not Status.OPEN:
            self._recount(repay_from=turn)

    def _save(self, turn: Turn) -> None:
        key = turn.question.key() if turn.corrected else None
        layout = self.deck.layout(turn.index)
        self.unsaved.append(
            SavedTurn(turn.number, turn.index, turn.status, layout, key, turn.hidden)
        )

    def _recount(self, *, repay_from: Turn | None) -> None:
        """Verdicts stand. Later turns are paid again, as their streak bonuses may have changed."""
        self.board.reset()
        for turn in self.turns:
            if repay_from and turn.number >= repay_from.number and turn.status is not Status.OPEN:
                self.unsaved += self.board.pay(turn)
            self.board.count(turn)
        self.board.settle()
