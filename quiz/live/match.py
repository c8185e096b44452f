"""The quiz's commands: each goes to the rules, then to the database, then to the screens."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any, ParamSpec

import msgspec
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz.live import commands, events, seals, storage
from quiz.live.news import News
from quiz.live.screens import Screens
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.phases import ANSWERING, ASKING, Phase
from quiz.rules.play import Play, Position
from quiz.rules.problems import Foul, Invalid
from quiz.rules.scoreboard import TeamScore
from quiz.rules.settings import Settings
from quiz.rules.statistics import Statistics
from quiz.rules.timing import GRACE_MS
from quiz.rules.turn import Turn
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer

P = ParamSpec("P")


def refusing(method: Callable[P, None]) -> Callable[P, None]:
    """Pass the rules' objections on to the sender, in the sender's language."""

    @wraps(method)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            method(*args, **kwargs)
        except Foul as foul:
            raise Refusal(foul.code, gettext_lazy(foul.message)) from foul
        except Invalid as invalid:
            raise Refusal(
                "bad_answer", lazy(invalid.problems[0].message, str)(gettext)
            ) from invalid

    return guarded


class QuizMatch(Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        deck = Deck(msgspec.json.decode(content, type=Quiz), settings, seals.seed_of(room.code))
        self.play = Play(deck, settings)
        self.ledger = self.play.ledger
        self.screens = Screens(room, self.play)
        self.news = News(self.screens)

    # Coming and going

    def admit(self) -> None:
        if not self.settings.late_join:
            super().admit()

    def seated(self, seat: Seat) -> None:
        self.ledger.seat(seat.number)
        self._record()
        self.news.teams()
        if self.play.phase in ASKING:
            self.news.progress()

    def unseated(self, seat: Seat) -> None:
        self.ledger.unseat(seat.number)
        self.news.teams()
        self.news.progress()
        if self.ledger.turns:
            self._corrected()
            self._set_timers()

    def entered(self, viewer: Viewer) -> None:
        self.news.greet(viewer)

    def snapshot(self, viewer: Viewer) -> events.State:
        return self.screens.snapshot(viewer)

    # Players

    @command("ANSWER", Who.PLAYER)
    @refusing
    def answer(self, viewer: Viewer, tap: commands.Tap) -> None:
        room, play, seat = self.room, self.play, viewer.seat
        assert seat is not None
        answer = play.answered(seat.number, tap.turn)
        is_new = answer is None
        if answer is None:
            self._check_running()
            stamp = room.now if tap.stamp is None else tap.stamp
            tapped = seat.lag.tap_time(stamp, room.now)
            answer = play.answer(
                seat.number, tap.turn, tap.value, stamp=stamp, tapped=tapped, now=room.now
            )
            self._record()
            room.commit(batched=True)
            self.news.progress()
        # A repeat needs no write of its own: it waits in line behind the first one's.
        room.send(viewer, events.ANSWERED, events.Answered(answer.turn, answer.value))
        if is_new and (play.all_answered or play.board.players[seat.number].setup.factor > 1):
            self._set_timers()

    @command("FETCH", Who.ANYONE)
    def fetch(self, viewer: Viewer, message: commands.Fetch) -> None:
        if not self.screens.may_fetch(message.index):
            raise Refusal("no_question", _("The game has not reached that question."))
        self.room.send(viewer, events.SEALED, self.screens.sealed(message.index))

    @command("REVIEW", Who.ANYONE)
    def review(self, viewer: Viewer, message: commands.Review) -> None:
        self.room.send(viewer, events.REVIEW, self.screens.review(viewer, message.offset))

    @command("JOIN_TEAM", Who.PLAYER)
    @refusing
    def join_team(self, viewer: Viewer, message: commands.JoinTeam) -> None:
        assert viewer.seat is not None
        if self.play.phase is not Phase.LOBBY:
            raise Refusal("out_of_turn", _("Only the host can change teams now."))
        self._set_team(viewer.seat.number, message.team)

    # The host's moves

    @command("NEXT", Who.HOST)
    def next(self, viewer: Viewer, message: commands.Step) -> None:
        def begin() -> None:
            if self.play.phase is Phase.LOBBY and not self.room.over:
                self._move(message, self.play.next)

        if self.room.started:
            self._move(message, self.play.next)
        else:
            # Starting is a write, and the first key must not wait behind it.
            self.room.start()
            self.room.commit(then=begin)

    @command("CLOSE", Who.HOST)
    def close(self, viewer: Viewer, message: commands.Step) -> None:
        self._move(message, self.play.close)

    @command("PAUSE", Who.HOST)
    def pause(self, viewer: Viewer, message: commands.Step) -> None:
        self._move(message, self.play.pause)

    @command("RESUME", Who.HOST)
    def unpause(self, viewer: Viewer, message: commands.Step) -> None:
        self._move(message, self.play.resume)

    @command("ADD_TIME", Who.HOST)
    def add_time(self, viewer: Viewer, message: commands.AddTime) -> None:
        self._move(message, partial(self.play.add_time, message.seconds))

    @command("SKIP", Who.HOST)
    def skip(self, viewer: Viewer, message: commands.Step) -> None:
        self._move(message, self.play.skip)

    @command("REPLAY", Who.HOST)
    def replay(self, viewer: Viewer, message: commands.Replay) -> None:
        self._move(message, partial(self.play.replay, message.index))

    @command("END", Who.HOST)
    def end(self, viewer: Viewer, message: commands.Step) -> None:
        self._move(message, self.play.end)

    # The host's corrections

    @command("VOID", Who.HOST)
    @refusing
    def void(self, viewer: Viewer, message: commands.Void) -> None:
        if message.void and self.play.is_open(message.index):
            self._move(commands.Step(), self.play.void)
        else:
            self.ledger.void(message.index, message.void)
            self._corrected()

    @command("REKEY", Who.HOST)
    @refusing
    def rekey(self, viewer: Viewer, message: commands.Rekey) -> None:
        self.ledger.rekey(message.index, message.key)
        self._corrected()

    @command("ACCEPT", Who.HOST)
    @refusing
    def accept(self, viewer: Viewer, message: commands.Accept) -> None:
        self._checked(self.ledger.accept(message.index, message.value, message.accept))

    @command("CHECK", Who.HOST)
    def check(self, viewer: Viewer, message: commands.Check) -> None:
        self.room.send(viewer, events.CHECK, self.screens.check(self._typed(message.index)))

    @command("HIDE", Who.HOST)
    @refusing
    def hide(self, viewer: Viewer, message: commands.Hide) -> None:
        turn = self._typed(message.index)
        self.ledger.hide(turn, message.value, message.hide)
        self._checked(turn)

    @command("ADJUST", Who.HOST)
    def adjust(self, viewer: Viewer, message: commands.Adjust) -> None:
        self.ledger.adjust(self.room.seat(message.seat).number, message.points)
        self._corrected()

    @command("EXTRA_TIME", Who.HOST)
    def extra_time(self, viewer: Viewer, message: commands.ExtraTime) -> None:
        self.ledger.give_time(self.room.seat(message.seat).number, message.factor)
        self._record()
        self.room.commit()
        self._set_timers()
        self.news.player(message.seat)
        self.news.scores()
        self.news.host()

    @command("SET_TEAM", Who.HOST)
    @refusing
    def set_team(self, viewer: Viewer, message: commands.SetTeam) -> None:
        self._set_team(self.room.seat(message.seat).number, message.team)

    # Saving

    def dump(self) -> object:
        return self.play.position

    def restore(self, state: bytes) -> None:
        self.play.position = msgspec.json.decode(state, type=Position)
        storage.load(self.room.game_id, self.room.seats).restore(self.ledger)
        self.news = News(self.screens)

    def resume(self) -> None:
        if self.play.phase in ANSWERING:
            self.play.recover(self.room.now)
            self.room.changed()
            self.news.timer()
            self.news.host()

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        storage.save(game_id, records)

    def standings(self) -> list[Standing]:
        board = self.play.board
        finished = self.play.phase is Phase.FINISHED
        figures = self.screens.statistics if finished else Statistics(self.ledger.turns, board)
        teams: dict[int | None, TeamScore] = {team.team: team for team in board.teams()}
        standings = []
        for player in board.ranked():
            seat = player.setup.seat
            recap = figures.recap(seat)
            details = {
                "questions": recap.questions,
                "right": recap.right,
                "average_ms": recap.average_ms,
                "best_streak": recap.best_streak,
                "team": msgspec.to_builtins(teams.get(player.setup.team)),
            }
            standings.append(Standing(seat, board.rank(player), player.score, details))
        return standings

    @refusing
    def _move(self, message: commands.Step, move: Callable[[float], None]) -> None:
        room, play, news = self.room, self.play, self.news
        if message.step not in (None, play.position.step):
            news.host()
            return
        self._check_running()
        phase, turns, upcoming = play.phase, len(self.ledger.turns), play.position.upcoming
        move(room.now)
        self._record()
        room.changed()
        if len(self.ledger.turns) > turns:
            # The key does not wait for a write, which would use up the lead.
            news.opening()
            if play.position.upcoming == upcoming:
                # A replay takes back what the question had paid.
                room.at("replayed", play.position.timer.at, news.results)
        elif play.phase in (Phase.OPEN, Phase.PAUSED):
            room.commit()
            news.timer()
        elif play.phase is Phase.CLOSING:
            news.last_call()
        else:
            room.commit()
            if play.phase is not phase:
                news.results()
            news.hand_out()
        if play.phase is Phase.FINISHED:
            room.finish()
        self._set_timers()
        news.host()

    def _corrected(self) -> None:
        self._record()
        self.room.commit()
        self.news.results()
        self.news.host()
        if self.play.phase is Phase.FINISHED:
            self.room.finish()

    def _typed(self, index: int) -> Turn:
        if turn := self.ledger.typed(index):
            return turn
        raise Refusal("no_question", _("That question has no typed answers to check."))

    def _checked(self, turn: Turn) -> None:
        """Before the reveal, nobody is told that anything has changed."""
        if turn.revealed:
            self._corrected()
        else:
            self._record()
            self.room.commit()

    def _set_team(self, seat: int, team: int) -> None:
        self.ledger.set_team(seat, team)
        if self.ledger.turns:
            self._corrected()
        else:
            self._record()
            self.room.commit(batched=True)
            self.news.player(seat)
            self.news.teams()

    def _record(self) -> None:
        for record in self.ledger.take_unsaved():
            self.room.record(record)

    def _check_running(self) -> None:
        if self.room.over and self.play.phase is not Phase.FINISHED:
            raise Refusal("out_of_turn", _("This game was abandoned."))

    def _set_timers(self) -> None:
        room, play = self.room, self.play
        room.cancel("close")
        room.cancel("time is up")
        if play.phase not in ANSWERING or room.over:
            return
        if (due := play.closes_by_itself(room.now)) is not None:
            room.at("close", due, lambda: self._move(commands.Step(), play.reveal))
        if (deadline := play.deadline()) is not None:
            # While a timer is set the room saves its clock, and with it the time that remains.
            room.at("time is up", deadline + GRACE_MS, room.commit)
