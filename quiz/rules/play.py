"""A game in progress: the host's moves and the players' answers. Every move is told the time."""

from typing import Literal

from . import scoring, show, timing
from .deck import Deck
from .ledger import Ledger
from .paces import PACES
from .phases import ANSWERING, RANKED, Move, Phase
from .position import Held, Position
from .problems import Foul, gettext_noop
from .settings import Settings
from .timing import COUNT_IN_MS, GRACE_MS, Countdown, Timer
from .turn import Answer, Status, Turn


def out_of_turn() -> Foul:
    return Foul("out_of_turn", gettext_noop("That cannot be done at this point."))


class Play:
    def __init__(self, deck: Deck, settings: Settings) -> None:
        self.deck = deck
        self.settings = settings
        self.pace = PACES[settings.pace](settings)
        self.ledger = Ledger(deck, settings)
        self.board = self.ledger.board
        self.position = Position()
        self.grace_ends = 0.0

    @property
    def phase(self) -> Phase:
        return self.position.phase

    @property
    def turn(self) -> Turn:
        """The latest turn. There is none in the lobby."""
        return self.ledger.turns[-1]

    @property
    def shows_ranks(self) -> bool:
        """A show keeps them for the podium once the last question that scores has opened."""
        ending = self.phase is Phase.PODIUM or self.position.upcoming > self.deck.last_scored
        if self.settings.show and ending and self.phase is not Phase.FINISHED:
            return False
        return self.deck.has_points and self.phase in RANKED[self.settings.standings]

    @property
    def shows_live(self) -> bool:
        return self.settings.live_results if self.position.live is None else self.position.live

    @property
    def all_answered(self) -> bool:
        """Every seat, online or not: a phone that is reloading must not lose its question."""
        answers, gone = self.turn.answers, self.ledger.gone
        spare = len(answers) + len(gone) - len(self.board.players)
        # Every answer asks this, so those who answered and then left are counted only at the end.
        return bool(answers) and spare >= 0 and spare >= len(answers.keys() & gone)

    @property
    def held(self) -> list[Turn]:
        """The interrupted turns, in the order that they will come back."""
        return [self.ledger.turns[each.turn - 1] for each in reversed(self.position.held)]

    @property
    def next_index(self) -> int | None:
        if self.position.reading is not None:
            return self.position.reading
        if self.position.held:
            return self.held[0].index
        return self.position.upcoming if self.position.upcoming < len(self.deck) else None

    @property
    def is_played_out(self) -> bool:
        """Whether only the ending is left."""
        return self.phase not in ANSWERING and self.leads_to() == "end"

    def moves(self) -> list[Move]:
        answering, countdown = self.phase in ANSWERING, self.countdown()
        replaying = self.position.reading not in (None, self.position.upcoming)
        ruled_out = {
            Move.SKIP: self.is_played_out,
            Move.ADD_TIME: answering and not self.turn.question.seconds,
            Move.PAUSE: not (answering or (countdown and countdown.paused_at is None)),
            Move.RESUME: not (answering or (countdown and countdown.paused_at is not None)),
            Move.REPLAY: replaying or not self.ledger.turns,
        }
        return [move for move in self.pace.moves[self.phase] if not ruled_out.get(move)]

    def leads_to(self) -> Literal["question", "summary", "end"]:
        if self.next_index is None or self.phase is Phase.PODIUM:
            return "end"
        return "question" if self._round_to_sum_up() is None else "summary"

    def countdown(self) -> Countdown | None:
        """None while the game waits for the host, or for a question's own clock."""
        length: float | None = show.LENGTHS_MS.get(self.phase)
        if self.position.reading is not None:
            length = show.reading_time(self.deck.questions[self.position.reading])
        elif length is None and self.ledger.turns and self.phase is not Phase.CLOSING:
            length = self.pace.length(self.phase, self.turn.question)
        if length is None:
            return None
        clock = self._clock
        return Countdown(len(self.ledger.turns), clock.at + length, length, clock.paused_at)

    def deadline(self) -> float | None:
        """When the last player who has yet to answer runs out of time, if the clock is running."""
        timer, turn = self.position.timer, self.turn
        if timer.paused_at is not None or not turn.question.seconds:
            return None
        waiting = self.board.players.keys() - turn.answers.keys() - self.ledger.gone
        factor = max((self.board.players[seat].setup.factor for seat in waiting), default=1)
        return timer.at + turn.question.seconds * 1000 * factor + timer.added

    def closes_by_itself(self, now: float) -> float | None:
        """When to `reveal` without another word from the host, if at all."""
        if self.phase is Phase.CLOSING:
            return now if self.all_answered else self.grace_ends
        if self.phase is not Phase.OPEN or not self.pace.closes_questions:
            return None
        if self.all_answered:
            return now
        return None if (deadline := self.deadline()) is None else deadline + GRACE_MS

    def is_open(self, index: int) -> bool:
        return self.phase in ANSWERING and index == self.turn.index

    # The players' part

    def unseat(self, seats: list[int]) -> None:
        self.ledger.unseat(seats)

    def answered(self, seat: int, number: int) -> Answer | None:
        turns = self.ledger.turns
        return turns[number - 1].answers.get(seat) if 0 < number <= len(turns) else None

    def answer(
        self, seat: int, number: int, value: object, *, stamp: float, tapped: float, now: float
    ) -> Answer:
        """Take a player's first answer.

        `stamp` is the phone's word for the time of the tap, and decides only whether the grace
        applies. `tapped` is as much of it as the server believes, and decides the points.
        """
        if self.phase not in ANSWERING or number != self.turn.number:
            if number > len(self.ledger.turns):
                raise Foul("no_question", gettext_noop("That question has not been opened."))
            raise Foul("too_late", gettext_noop("Too late: that question has closed."))
        turn, timer = self.turn, self.position.timer
        paused_at = None if self.phase is Phase.CLOSING else timer.paused_at
        if paused_at is not None and min(stamp, now) > paused_at + GRACE_MS:
            raise Foul("paused", gettext_noop("The game is paused. Answer when it goes on."))
        limit = turn.question.seconds * 1000 * self.board.players[seat].setup.factor
        late = max(timer.elapsed(min(stamp, now)), timer.elapsed(now) - GRACE_MS)
        if limit and late > limit + timer.added:
            raise Foul("too_late", gettext_noop("Too late: your time is up."))
        taken = max(timer.elapsed(tapped), 0)
        worth = turn.question.points
        if limit and self.settings.scoring == "speed":
            talk = self.settings.talk * 1000
            worth = scoring.speed_points(worth, taken - talk, limit - talk)
        answer = Answer(number, seat, turn.question.read(value), round(taken), worth)
        return self.ledger.add(turn, answer)

    # The host's part

    def next(self, now: float) -> None:
        self._make(Move.NEXT)
        if (index := self.position.reading) is None:
            self._go_on(now)
        else:
            self._open(index, now)

    def run_out(self, now: float) -> None:
        """The countdown has ended."""
        (self.close if self.phase in ANSWERING else self.next)(now)

    def close(self, now: float) -> None:
        """Wait for answers in flight, unless there can be none. An unsent one outlasts a pause."""
        self._make(Move.CLOSE)
        paused_at = None if self.turn.question.has_drafts else self.position.timer.paused_at
        stops = (now, self.deadline(), paused_at)
        self.grace_ends = min(stop for stop in stops if stop is not None) + GRACE_MS
        self.position.phase = Phase.CLOSING
        if self.all_answered or self.grace_ends <= now:
            self.reveal(now)

    def reveal(self, now: float, status: Status = Status.CLOSED) -> None:
        self._enter(Phase.REVEAL, now)
        self.position.step += 1
        self.ledger.close_open_turn(status)

    def pause(self, now: float) -> None:
        self._make(Move.PAUSE)
        self._stop_clock(now)

    def resume(self, now: float) -> None:
        self._make(Move.RESUME)
        self.position.stalled = False
        self._clock.resume(now)
        if self.phase in ANSWERING:
            self.position.phase = Phase.OPEN
        elif countdown := self.countdown():
            # Nothing follows a pause without a 3, 2, 1.
            self.position.wait.at += max(now + COUNT_IN_MS - countdown.ends, 0)

    def add_time(self, seconds: int, now: float) -> None:
        self._make(Move.ADD_TIME)
        self.position.timer.add(seconds * 1000, self.turn.question.seconds * 1000, now)

    def skip(self, now: float) -> None:
        self._make(Move.SKIP)
        if self.phase in ANSWERING or self.phase is Phase.READING:
            if self.position.reading == self.position.upcoming:
                self.position.upcoming += 1
            self._go_on(now)
        elif self.position.held:
            self.position.held.pop()
            self._give_up_replays()
        else:
            self.position.upcoming += 1

    def replay(self, index: int | None, now: float) -> None:
        position = self.position
        if index is not None and not 0 <= index < position.upcoming:
            raise Foul("no_question", gettext_noop("The game has not reached that question."))
        self._make(Move.REPLAY)
        index = self.turn.index if index is None else index
        if self.phase in ANSWERING:
            position.timer.pause(now)
            position.held.append(Held(self.turn.number, position.timer))
        turns = self.ledger.turns
        position.held = [each for each in position.held if turns[each.turn - 1].index != index]
        self._ask(index, now)

    def end(self, now: float) -> None:
        self._make(Move.END)
        self.position.held = []
        self._go_on(now, ending=True)

    def void(self, now: float) -> None:
        self.reveal(now, Status.VOID)

    def stall(self, now: float) -> None:
        """Stop after a restart, even if a question was closing, or because the room is empty."""
        if self.phase is Phase.PODIUM:
            self._enter(Phase.PODIUM, now)
        elif self.phase in ANSWERING or self.countdown():
            self.position.stalled |= self._clock.paused_at is None
            self._stop_clock(now)

    @property
    def _clock(self) -> Timer:
        return self.position.timer if self.phase in ANSWERING else self.position.wait

    def _stop_clock(self, now: float) -> None:
        self._clock.pause(now)
        if self.phase in ANSWERING:
            self.position.phase = Phase.PAUSED

    def _make(self, move: Move) -> None:
        if move not in self.moves():
            raise out_of_turn()
        self.position.step += 1

    def _enter(self, phase: Phase, now: float) -> None:
        position = self.position
        position.phase, position.wait = phase, Timer(at=now)
        position.reading, position.stalled = None, False

    def _go_on(self, now: float, *, ending: bool = False) -> None:
        self.ledger.drop_open_turn()
        self._give_up_replays()
        position, is_show = self.position, self.settings.show
        position.reading = None
        if self.phase is Phase.PODIUM:
            self._enter(Phase.FINISHED, now)
        elif ending or self.next_index is None:
            self._enter(Phase.PODIUM if self._has_leaders_to_show else Phase.FINISHED, now)
        elif (round_ := self._round_to_sum_up()) is not None:
            position.summarised = round_
            self._enter(Phase.SUMMARY, now)
        elif position.held:
            self.ledger.resume(self.held[0])
            self._enter(Phase.OPEN, now)
            position.timer = position.held.pop().timer
            position.timer.resume(self._opening_instant(now))
        elif self._has_leaders_to_show and self._has_new_ranks:
            self._enter(Phase.STANDINGS, now)
        elif is_show and (coming := self.deck.round_of[position.upcoming]) > position.titled:
            position.titled = coming
            self._enter(Phase.TITLE, now)
        else:
            self._ask(position.upcoming, now)

    @property
    def _has_leaders_to_show(self) -> bool:
        scored = any(player.score > 0 for player in self.board.leaders)
        return self.settings.show and self.settings.standings != "never" and scored

    @property
    def _has_new_ranks(self) -> bool:
        return self.phase is Phase.REVEAL and self.turn.counts and self.shows_ranks

    def _ask(self, index: int, now: float) -> None:
        if self.settings.show and self.deck.questions[index].takes_answers:
            self._enter(Phase.READING, now)
            self.position.reading = index
        else:
            self._open(index, now)

    def _open(self, index: int, now: float) -> None:
        self.ledger.open(index)
        self._enter(Phase.OPEN if self.turn.question.takes_answers else Phase.SLIDE, now)
        self.position.timer = Timer(at=self._opening_instant(now))
        self.position.upcoming = max(self.position.upcoming, index + 1)

    def _opening_instant(self, now: float) -> float:
        return round(now + timing.lead(len(self.board.players)), 1)

    def _give_up_replays(self) -> None:
        """Where a question will not be answered again after all, its first answers count."""
        waiting = {turn.index for turn in self.held}
        for index, turn in self.ledger.replayed().items():
            if index not in waiting:
                self.ledger.set_status(turn, Status.CLOSED)

    def _round_to_sum_up(self) -> int | None:
        """The round that has just ended, if anything in it counted."""
        if self.position.held or self.position.reading is not None:
            return None
        round_of = self.deck.round_of
        played = max((round_of[t.index] for t in self.ledger.turns if t.counts), default=-1)
        ended = self.position.summarised < played < round_of[self.position.upcoming]
        return played if ended else None
