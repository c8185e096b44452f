"""What has happened in a game: its players, turns and answers, and the host's corrections."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from .anonymity import BLANK, Ballot, Voters
from .deck import Deck
from .moderation import Choices
from .problems import Foul, gettext_noop
from .questions.base import Question, Value
from .questions.written import Written
from .scoreboard import Scoreboard
from .settings import Settings
from .setup import PlayerSetup
from .turn import Answer, Erased, SavedTurn, Status, Turn

Record = PlayerSetup | SavedTurn | Answer | Erased | Ballot | Voters


class Ledger:
    def __init__(self, deck: Deck, settings: Settings) -> None:
        self.deck = deck
        self._settings = settings
        self.board = Scoreboard(settings, deck.round_of)
        self.turns: list[Turn] = []
        # What has changed since the last `take_unsaved`. A later record replaces an earlier one.
        self.unsaved: list[Record] = []
        # How often the past has been counted again, so that a caller can tell that it was.
        self.recounts = 0
        # Players who have said that they are leaving. No question waits for them.
        self.gone: set[int] = set()

    def take_unsaved(self) -> list[Record]:
        unsaved, self.unsaved = self.unsaved, []
        return unsaved

    def restore(
        self,
        setups: Iterable[PlayerSetup],
        turns: Iterable[SavedTurn],
        answers: Iterable[Answer],
        anonymous: Iterable[Ballot | Voters] = (),
    ) -> None:
        """Take marks as they were stored, so that no later release changes a past result."""
        for each in setups:
            self.board.seat(each)
        for saved in turns:
            self.deck.layouts[saved.index] = saved.layout
            turn = Turn(saved.number, saved.index, self.deck.deal(saved.index), saved.status)
            turn.hidden, turn.resumes = saved.hidden, saved.resumes
            turn.approved = saved.approved
            if saved.key is not None:
                turn.question, turn.corrected = turn.question.rekeyed(saved.key), True
            self._append(turn)
        coming = len(self.turns) + 1
        self.gone = {seat for seat, p in self.board.players.items() if p.setup.is_away(coming)}
        for answer in answers:
            if answer.seat in self.board.players and answer.turn <= len(self.turns):
                self.turns[answer.turn - 1].answers[answer.seat] = answer
        for record in anonymous:
            turn = self.turns[record.turn - 1]
            if isinstance(record, Voters):
                self._note_voters(turn, record.among(self.board.players))
            elif turn.ballots is not None:
                turn.ballots[record.value] = record.count
        self._recount(repay_from=None)

    # Players

    def seat(self, seat: int) -> None:
        setup = PlayerSetup(seat, self.board.smallest_team(), len(self.turns) + 1)
        self.board.seat(setup)
        if setup != PlayerSetup(seat):
            self.unsaved.append(setup)

    def unseat(self, seats: list[int]) -> None:
        """Carry on as if these players had never been there.

        Their anonymous answers stay: which those are is not known, and must not come to light.
        """
        for seat in seats:
            self.board.unseat(seat)
            self.gone.discard(seat)
        answered = [turn for turn in self.turns if not turn.answers.keys().isdisjoint(seats)]
        rivalries = {
            turn: turn.question.verdicts(turn.given)
            for turn in answered
            if turn.is_marked and not turn.question.marked_alone
        }
        for turn in answered:
            for seat in seats:
                turn.answers.pop(seat, None)
            turn.forget()
        for turn, before in rivalries.items():
            # Only the verdicts that their going changes, so that the host's own marks stay.
            after = turn.question.verdicts(turn.given)
            self.unsaved += turn.mark(
                {value: v for value, v in after.items() if v != before[value]}
            )
        self._recount(repay_from=next(iter(rivalries), None))

    def leave(self, seat: int) -> None:
        """Their score stays, and the questions that open meanwhile are not put to them."""
        self.gone.add(seat)
        self._set_up(self.board.players[seat].setup.away_from(len(self.turns) + 1, True))

    def start_without(self, seats: Iterable[int]) -> None:
        """As if they had left just before the first turn, which has now opened."""
        for seat in seats:
            self.gone.add(seat)
            self._set_up(self.board.players[seat].setup.away_from(1, True))

    def come_back(self, seat: int) -> None:
        self.gone.remove(seat)
        self._set_up(self.board.players[seat].setup.away_from(len(self.turns) + 1, False))

    def hand_in(self, seat: int, answers: Mapping[int, Answer]) -> None:
        """Take these marked answers, by question, in place of a player's own, as homework does.

        So that this costs the same however many play, scores and ranks wait for `recount`.
        """
        if seat not in self.board.players:
            self.board.seat(PlayerSetup(seat))
        for turn in self.turns:
            answer = answers.get(turn.index)
            answer = answer and self.board.paid(answer, turn, counts=turn.counts)
            if answer == turn.answers.get(seat):
                continue
            if answer:
                turn.answers[seat] = answer
            else:
                del turn.answers[seat]
            self.unsaved.append(answer or Erased(turn.number, seat))
            turn.forget()

    def recount(self) -> None:
        self._recount(repay_from=None)

    def adjust(self, seat: int, points: int) -> None:
        setup = self.board.players[seat].setup
        self._set_up(setup.adjusted(points, self.board.team_sizes[setup.team]))
        self._recount(repay_from=None)

    def give_time(self, seat: int, factor: float) -> None:
        self._set_up(replace(self.board.players[seat].setup, factor=factor))

    def set_team(self, seat: int, team: int, *, from_now: bool = False) -> None:
        """Their past goes with them, unless `from_now` leaves it with their old team."""
        if not 0 <= team < len(self.board.team_names):
            raise Foul("no_team", gettext_noop("There is no such team."))
        setup = self.board.players[seat].setup
        if team == setup.team and (from_now or not setup.left):
            return
        if from_now:
            self._set_up(setup.moved_after(len(self.turns) - bool(self.open_turn), team))
        else:
            self._set_up(setup.always_in(team, self.board.team_sizes[team] + (team != setup.team)))
        if self.turns or setup.adjustment:
            self._recount(repay_from=None)

    def _set_up(self, setup: PlayerSetup) -> None:
        self.board.seat(setup)
        self.unsaved.append(setup)

    # Turns

    @property
    def open_turn(self) -> Turn | None:
        return self.turns[-1] if self.turns and self.turns[-1].status is Status.OPEN else None

    def open(self, index: int) -> None:
        """Begin a turn, in place of any earlier one of this question, whose corrected key stays."""
        earlier = self.latest(index)
        self.drop_open_turn()
        if earlier and earlier.revealed:
            closed = earlier.status is Status.CLOSED
            self.set_status(earlier, Status.REPLAYED if closed else Status.DROPPED)
        self._save(self._begin(earlier or Turn(0, index, self.deck.deal(index))))

    def resume(self, interrupted: Turn) -> None:
        """Go on with a question in a new turn, since screens ignore a turn that they have seen."""
        turn = self._begin(interrupted)
        turn.resumes = interrupted.resumes or interrupted.number
        self._save(turn)
        if interrupted.ballots is not None:
            self._cast(turn, interrupted.ballots, interrupted.answers)
            return
        for a in interrupted.answers.values():
            self.add(turn, Answer(turn.number, a.seat, a.value, a.ms, a.worth))

    def _begin(self, like: Turn) -> Turn:
        turn = Turn(len(self.turns) + 1, like.index, like.question)
        turn.corrected, turn.hidden = like.corrected, like.hidden
        turn.approved = like.approved
        self._append(turn)
        return turn

    def _append(self, turn: Turn) -> None:
        turn.needs_approval = self._settings.approve
        if self._settings.anonymous and not turn.question.scored:
            turn.ballots = Counter()
        self.turns.append(turn)

    def drop_open_turn(self) -> None:
        if turn := self.open_turn:
            self.set_status(turn, Status.DROPPED)

    def close_open_turn(self, status: Status) -> None:
        turn = self.turns[-1]
        if earlier := self.replayed().get(turn.index):
            earlier.status = Status.DROPPED
            self._save(earlier)
        self.set_status(turn, status)

    def replayed(self) -> dict[int, Turn]:
        """The turns that wait to be replaced by a replay, by their question's index."""
        return {turn.index: turn for turn in self.turns if turn.status is Status.REPLAYED}

    def add(self, turn: Turn, answer: Answer) -> Answer:
        """Keep an answer. It is marked now where it can be, which spares a write at the close."""
        question = turn.question
        if turn.anonymous:
            self._cast(turn, {answer.value: 1}, [answer.seat])
            return turn.answers[answer.seat]
        if not question.scored:
            turn.opinions.add(answer.value)
        elif question.marked_alone:
            [verdict] = question.verdicts([answer.value]).values()
            answer = self.board.paid(answer.judged(verdict), turn, counts=True)
        turn.answers[answer.seat] = answer
        self.unsaved.append(answer)
        return answer

    def _cast(self, turn: Turn, values: Mapping[Value, int], seats: Iterable[int]) -> None:
        assert turn.ballots is not None
        for value, count in values.items():
            turn.opinions.add(value, count)
            turn.ballots[value] += count
            self.unsaved.append(Ballot(turn.number, value, turn.ballots[value]))
        self._note_voters(turn, seats)
        self.unsaved.append(Voters(turn.number, turn.voters))

    def _note_voters(self, turn: Turn, seats: Iterable[int]) -> None:
        for seat in seats:
            turn.voters |= 1 << seat
            turn.answers[seat] = Answer(turn.number, seat, BLANK, ms=0, worth=0)

    def forget_voters(self, held: Collection[Turn]) -> None:
        """Who answered an anonymous question is kept only while they could answer again."""
        for turn in self.turns:
            if turn.voters and turn.status is not Status.OPEN and turn not in held:
                turn.voters, turn.answers = 0, {}
                self.unsaved.append(Voters(turn.number, 0))

    def set_status(self, turn: Turn, status: Status) -> None:
        was, turn.status = turn.status, status
        self._save(turn)
        if was is Status.OPEN:
            self.unsaved += turn.judge(turn.given)
        if was in (Status.OPEN, Status.ON_SHEET):
            self.unsaved += self.board.pay(turn)
            self.board.count(turn)
            self.board.settle()
        else:
            self._recount(repay_from=turn)

    def latest(self, index: int) -> Turn | None:
        """A question's latest turn that stands or, failing that, its latest."""
        turns = [turn for turn in reversed(self.turns) if turn.index == index]
        return min(turns, key=lambda turn: turn.status is Status.DROPPED, default=None)

    def revealed(self, index: int) -> Turn:
        turn = self.latest(index)
        if turn is None or not turn.revealed:
            raise Foul("no_question", gettext_noop("That question has not been closed."))
        return turn

    def correctable(self, index: int) -> Turn:
        """A key can be mended while it is still secret, if its question is on the sheets."""
        turn = self.latest(index)
        return turn if turn and turn.status is Status.ON_SHEET else self.revealed(index)

    def void(self, index: int, void: bool) -> None:
        self.set_status(self.revealed(index), Status.VOID if void else Status.CLOSED)

    def rekey(self, index: int, key: object) -> None:
        turn = self.correctable(index)
        question = turn.question.rekeyed(key)
        self._correct(turn, question, turn.question.unsettled_by(question, turn.given))

    def typed(self, index: int) -> Turn | None:
        """The turn of a question with typed answers, which the host may check while it is open."""
        turn = self.latest(index)
        standing = turn and turn.stands
        return turn if turn and standing and turn.question.is_typed else None

    def accept(self, index: int, value: object, accept: bool = True) -> Turn:
        turn = self.typed(index) or self.correctable(index)
        question = turn.question.accepting(value) if accept else turn.question.rejecting(value)
        self._correct(turn, question, question.alike(value, turn.given))
        return turn

    def written(self, index: int) -> Turn:
        """The latest turn of a question whose entries the host can moderate."""
        turn = self.latest(index)
        standing = turn and turn.stands
        if not (turn and standing and isinstance(turn.question, Written)):
            raise Foul("no_question", gettext_noop("That question has no entries to moderate."))
        return turn

    def moderate(self, turn: Turn, choices: Choices) -> None:
        """They hold for the turn that it replays too, whose answers may yet come back."""
        for each in filter(None, [turn, self.replayed().get(turn.index)]):
            each.hidden, each.approved = choices
            each.forget()
            self._save(each)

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
            SavedTurn(
                turn.number,
                turn.index,
                turn.status,
                layout,
                key,
                turn.hidden,
                turn.resumes,
                turn.approved,
            )
        )

    def _recount(self, *, repay_from: Turn | None) -> None:
        """Verdicts stand. Later turns are paid again, as their streak bonuses may have changed."""
        self.recounts += 1
        self.board.reset()
        for turn in self.turns:
            if repay_from and turn.number >= repay_from.number and turn.status is not Status.OPEN:
                self.unsaved += self.board.pay(turn)
            self.board.count(turn)
        self.board.settle()
