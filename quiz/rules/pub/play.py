"""The course of a pub quiz. A round is announced, read out, handed in, marked and revealed."""

from bisect import bisect
from typing import Literal

from ..deck import Deck
from ..phases import ANSWERING, RANKED, Move, Phase
from ..play import Play, out_of_turn
from ..position import Pub
from ..problems import Foul, gettext_noop
from ..questions.number import Number
from ..settings import Settings
from ..tiebreak import Tiebreak
from ..timing import Timer
from ..turn import Answer, Status, Turn
from . import marking, rounds
from .ledger import SheetLedger

# For what is still being typed at the last call. Nobody races, so it can be generous.
HAND_IN_MS = 1500
# In a show, the host names these places one by one.
TOP_PLACES = 3
RESTING = frozenset({Phase.TITLE, Phase.MARKING, Phase.REVEAL, Phase.SUMMARY})


class SheetPlay(Play):
    ledger: SheetLedger

    def __init__(self, deck: Deck, settings: Settings) -> None:
        super().__init__(deck, settings)
        self.ledger = SheetLedger(deck, settings)
        self.board = self.ledger.board

    @property
    def pub(self) -> Pub:
        return self.position.pub

    @property
    def round(self) -> int:
        """The latest to have been announced, or -1."""
        return self.position.titled

    @property
    def turn(self) -> Turn:
        """The one on the room's screen."""
        return self.ledger.turns[self.pub.showing - 1]

    @property
    def sheet(self) -> list[Turn]:
        """This round's questions and slides so far."""
        own = (turn for turn in self.ledger.turns if self.deck.round_of[turn.index] == self.round)
        return [turn for turn in own if turn.status is not Status.DROPPED]

    @property
    def unrevealed(self) -> list[Turn]:
        return [t for t in self.sheet if t.status is Status.ON_SHEET and t.question.takes_answers]

    @property
    def unread(self) -> int:
        """How many of this round's questions and slides are still to come."""
        return self._round_end - self.position.upcoming

    @property
    def shows_ranks(self) -> bool:
        return self.deck.has_points and self.phase in RANKED[self.settings.standings]

    @property
    def all_answered(self) -> bool:
        """Any table may still change its mind."""
        return False

    @property
    def joker_rounds(self) -> list[int]:
        return self.ledger.joker_rounds if self.settings.joker else []

    @property
    def ties(self) -> dict[int, list[int]]:
        """Those that can be broken now: once the last standings are all on the screen."""
        ending = self.phase is Phase.SUMMARY and self.next_index is None and not self.pub.veiled
        return self.ledger.ties() if ending and self.shows_ranks else {}

    @property
    def reserve(self) -> list[Number]:
        return self.deck.reserve[self.pub.reserve_used :]

    def moves(self) -> list[Move]:
        ruled_out: dict[Move, object] = {}
        if self.phase is Phase.OPEN:
            to_hand_in = bool(self.unrevealed)
            ruled_out = {Move.NEXT: to_hand_in and not self.unread, Move.CLOSE: not to_hand_in}
        elif tiebreak := self.pub.tiebreak:
            decided = tiebreak.decided
            ruled_out = {Move.NEXT: not decided, Move.CLOSE: decided, Move.SKIP: decided}
        return [move for move in self.pace.moves[self.phase] if not ruled_out.get(move)]

    def leads_to(self) -> Literal["question", "summary", "end"]:
        if self.phase in (Phase.REVEAL, Phase.TIEBREAK) and not self.unrevealed:
            return "summary"
        return "end" if self.next_index is None and not self.unrevealed else "question"

    def countdown(self) -> None:
        return None

    def deadline(self) -> None:
        return None

    def is_open(self, index: int) -> bool:
        """No question is open by itself, so none can be closed by itself."""
        return False

    # The tables' part

    def answered(self, seat: int, number: int) -> None:
        """No answer is final."""

    def answer(
        self, seat: int, number: int, value: object, *, stamp: float, tapped: float, now: float
    ) -> Answer:
        return self.ledger.write(self._on_sheet(number), seat, value)

    def erase(self, seat: int, number: int) -> None:
        self.ledger.erase(self._on_sheet(number), seat)

    def play_joker(self, seat: int, round_: int | None, *, by_host: bool) -> None:
        """None takes it back. The host can do either late: a table may have called out."""
        if round_ is not None and round_ not in self.joker_rounds:
            raise Foul("no_joker", gettext_noop("No joker can be played on that round."))
        if not by_host:
            if self.ledger.joker_is_spent(seat):
                raise Foul("joker_spent", gettext_noop("Your joker has been played."))
            coming = self.round + (self.phase is not Phase.TITLE)
            if self.phase is Phase.FINISHED or (round_ is not None and round_ < coming):
                raise Foul("too_late", gettext_noop("Too late: that round has begun."))
        self.ledger.set_joker(seat, round_)

    def guess(self, seat: int, value: object) -> None:
        tiebreak = self.pub.tiebreak
        if tiebreak is None or tiebreak.decided:
            raise Foul("too_late", gettext_noop("No tie-break is open."))
        if seat not in tiebreak.seats:
            raise Foul("not_tied", gettext_noop("This one is only for the teams that are tied."))
        tiebreak.guesses[seat] = tiebreak.question.read(value)

    # The host's part

    def next(self, now: float) -> None:
        resting = self.pub.break_ends is not None
        self._make(Move.NEXT)
        if resting:
            return
        match self.phase:
            case Phase.TITLE | Phase.OPEN:
                self._read_on(now)
            case Phase.MARKING | Phase.REVEAL:
                self._reveal_next(now)
            case Phase.SUMMARY if self.pub.veiled:
                ranks = map(self.board.rank, self.board.leaders)
                self.pub.veiled = max((r for r in ranks if r <= self.pub.veiled), default=1) - 1
            case Phase.TIEBREAK:
                self._leave_tiebreak(now)
            case _:
                self._announce_round(now)

    def close(self, now: float) -> None:
        self._make(Move.CLOSE)
        if tiebreak := self.pub.tiebreak:
            tiebreak.decided = True
            self.ledger.break_tie(tiebreak, self.position.step)
        else:
            self.position.phase, self.grace_ends = Phase.CLOSING, now + HAND_IN_MS

    def reveal(self, now: float, status: Status = Status.CLOSED) -> None:
        """The grace is over, and the sheets are in. Nothing shows until they have been marked."""
        self.position.step += 1
        self._collect()
        self._enter(Phase.MARKING, now)

    def resume(self, now: float) -> None:
        self._make(Move.RESUME)
        self._enter(Phase.OPEN, now)

    def skip(self, now: float) -> None:
        """The round that is announced, the question on the screen, or the tie-break."""
        self._make(Move.SKIP)
        if self.phase is Phase.TIEBREAK:
            self._leave_tiebreak(now)
        elif self.phase is Phase.TITLE:
            self._end_round(now)
        else:
            self.ledger.set_status(self.turn, Status.DROPPED)
            self._read_on(now)

    def replay(self, index: int | None, now: float) -> None:
        turn = next((each for each in self.sheet if each.index == index), None)
        if turn is None:
            raise Foul("no_question", gettext_noop("That question is not on the sheet."))
        self._make(Move.REPLAY)
        self.pub.showing = turn.number

    def end(self, now: float) -> None:
        """What is on the sheets counts."""
        self._make(Move.END)
        self._collect()
        for turn in self.unrevealed:
            self.ledger.set_status(turn, Status.CLOSED)
        self.pub.tiebreak, self.pub.veiled = None, 0
        self._enter(Phase.FINISHED, now)

    def stall(self, now: float) -> None:
        """After a restart, a round that was closing is open again: phones may hold answers."""
        if self.phase is Phase.CLOSING:
            self.position.phase = Phase.OPEN

    def take_break(self, minutes: int, now: float) -> None:
        """From now, also if one is under way. The game stays where it is, so marking can go on."""
        if self.phase not in RESTING:
            raise out_of_turn()
        self.position.step += 1
        self.pub.break_ends = now + minutes * 60_000

    def mark(self, index: int, value: object, credit: float) -> Turn:
        turn = self.ledger.latest(index)
        if turn is None or turn not in self.to_mark(self.deck.round_of[index]):
            raise Foul("no_question", gettext_noop("That question has no answers to mark yet."))
        self.ledger.mark(turn, value, credit)
        return turn

    def to_mark(self, round_: int) -> list[Turn]:
        if round_ == self.round and self.phase in ANSWERING:
            return []
        own = (turn for turn in self.ledger.turns if self.deck.round_of[turn.index] == round_)
        return [t for t in own if t.status is not Status.DROPPED and marking.is_written(t.question)]

    def start_tiebreak(self, rank: int, question: Number | None, now: float) -> None:
        """Without a question, it takes the next that the quiz holds back."""
        if rank not in self.ties:
            raise Foul("no_tie", gettext_noop("There is no tie to break for that place."))
        seats = self.ties[rank]
        if question is None:
            if not self.reserve:
                raise Foul("no_question", gettext_noop("The quiz has no tie-break left. Type one."))
            question = self.reserve[0]
            self.pub.reserve_used += 1
        self.position.step += 1
        self.pub.tiebreak, self.pub.break_ends = Tiebreak(question, seats), None
        self._enter(Phase.TIEBREAK, now)

    def unseat(self, seats: list[int]) -> None:
        super().unseat(seats)
        if tiebreak := self.pub.tiebreak:
            tiebreak.seats = [seat for seat in tiebreak.seats if seat not in seats]

    @property
    def _round_end(self) -> int:
        return bisect(self.deck.round_of, self.round)

    def _make(self, move: Move) -> None:
        super()._make(move)
        self.pub.break_ends = None

    def _on_sheet(self, number: int) -> Turn:
        if not 0 < number <= len(self.ledger.turns):
            raise Foul("no_question", gettext_noop("That question has not been opened."))
        turn = self.ledger.turns[number - 1]
        if self.phase not in ANSWERING or turn.status is not Status.ON_SHEET:
            raise Foul("too_late", gettext_noop("Too late: that round has closed."))
        return turn

    def _announce_round(self, now: float) -> None:
        if (index := self.next_index) is None:
            self._enter(Phase.FINISHED, now)
        else:
            self.position.titled = self.deck.round_of[index]
            self._enter(Phase.TITLE, now)

    def _read_on(self, now: float) -> None:
        if self.unread:
            self.ledger.open(self.position.upcoming)
            self.position.upcoming += 1
            self.position.timer = Timer(at=now)
            self.pub.showing = len(self.ledger.turns)
            self._enter(Phase.OPEN, now)
        elif self.unrevealed:
            self.pub.showing = self.sheet[-1].number
        else:
            self._end_round(now)

    def _collect(self) -> None:
        for turn in self.unrevealed:
            self.ledger.collect(turn)

    def _reveal_next(self, now: float) -> None:
        if not (waiting := self.unrevealed):
            self._end_round(now)
            return
        self.pub.showing = waiting[0].number
        self.ledger.set_status(waiting[0], Status.CLOSED)
        self._enter(Phase.REVEAL, now)

    def _end_round(self, now: float) -> None:
        position = self.position
        for slide in self.sheet:
            if slide.status is Status.ON_SHEET:
                self.ledger.set_status(slide, Status.CLOSED)
        position.upcoming = self._round_end
        if self.round in rounds.played(self.ledger):
            position.summarised = self.round
            self._enter(Phase.SUMMARY, now)
            self.pub.veiled = TOP_PLACES if self._has_leaders_to_show else 0
        elif self.next_index is None and position.summarised >= 0:
            # Back to the standings, where a tie can still be broken.
            self._enter(Phase.SUMMARY, now)
        else:
            self._announce_round(now)

    def _leave_tiebreak(self, now: float) -> None:
        self.pub.tiebreak = None
        self._enter(Phase.SUMMARY, now)
