"""The quiz's commands: each goes to the rules, and what it changed goes to the flow."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from quiz.live import commands, events, results, seals, storage, talk
from quiz.live.attendance import Attendance
from quiz.live.flow import Flow
from quiz.live.pub.commands import PubCommands
from quiz.live.pub.flow import SheetFlow
from quiz.live.pub.screens import SheetScreens
from quiz.live.refusing import refusing
from quiz.live.screens import Screens, check, review
from quiz.rules import moderation
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.phases import ASKING, Move, Phase
from quiz.rules.play import Play
from quiz.rules.position import Position
from quiz.rules.pub.play import SheetPlay
from quiz.rules.settings import Settings
from quiz.rules.turn import Turn
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer

# Some 50 seconds lie between a party's last question and the next thing to do, so a player who
# has answered cannot also sit out a pocketed phone's whole time.
KEPT_WAITING_MS = 4000


class QuizMatch(PubCommands, Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        deck = Deck(msgspec.json.decode(content, type=Quiz), settings, seals.seed_of(room.code))
        self.play = (SheetPlay if settings.has_sheets else Play)(deck, settings)
        self.ledger = self.play.ledger
        self.screens = (SheetScreens if settings.has_sheets else Screens)(room, self.play)
        self._connect()

    def _connect(self) -> None:
        screens = self.screens
        self.flow = SheetFlow(screens) if isinstance(screens, SheetScreens) else Flow(screens)
        self.attendance = Attendance(self.flow)

    # Coming and going

    def admit(self) -> None:
        if not self.settings.late_join:
            super().admit()

    def seated(self, seat: Seat) -> None:
        self.ledger.seat(seat.number)
        if seat.extra_time != 1:
            self.ledger.give_time(seat.number, seat.extra_time)
        self.flow.record()
        self.flow.news.teams()
        if self.play.phase in ASKING:
            self.flow.news.progress()

    def unseated(self, seats: Sequence[Seat]) -> None:
        self.play.unseat([seat.number for seat in seats])
        self.flow.news.teams()
        self.flow.news.progress()
        if self.ledger.turns:
            self.flow.corrected()
            self.flow.set_timers()

    def extra_time_changed(self, seat: Seat) -> None:
        self._give_time(seat, seat.extra_time)

    def gave_up(self, seat: Seat) -> None:
        self.ledger.leave(seat.number)
        self.flow.save(batched=True)
        self.flow.retime_for(seat.number)

    def entered(self, viewer: Viewer) -> None:
        if (
            viewer.seat
            and viewer.seat.number in self.ledger.gone
            and not self._missed_it(viewer.seat)
        ):
            self.ledger.come_back(viewer.seat.number)
            self.flow.save(batched=True)
            self.flow.retime_for(viewer.seat.number)
        self.flow.news.greet(viewer)
        self.attendance.entered(viewer)

    def _missed_it(self, seat: Seat) -> bool:
        """A member who is absent stays so, although they look in at the end."""
        never_came = self.ledger.board.players[seat.number].setup.never_came
        is_over = self.play.phase in (Phase.PODIUM, Phase.FINISHED) or self.play.is_played_out
        return bool(seat.member) and never_came and is_over

    def left(self, viewer: Viewer) -> None:
        self.flow.news.farewell(viewer)
        self.attendance.left(viewer)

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
            self.flow.check_running()
            stamp = room.now if tap.stamp is None else tap.stamp
            tapped = seat.lag.tap_time(stamp, room.now)
            answer = play.answer(
                seat.number, tap.turn, tap.value, stamp=stamp, tapped=tapped, now=room.now
            )
            self.flow.save(batched=True)
            self.flow.news.progress()
        # A repeat needs no write of its own: it waits in line behind the first one's.
        room.send(viewer, events.ANSWERED, events.Answered(answer.turn, answer.value))
        if is_new:
            self.flow.retime_for(seat.number)

    @command("FETCH", Who.ANYONE)
    def fetch(self, viewer: Viewer, message: commands.Fetch) -> None:
        if not self.screens.may_fetch(message.index):
            raise Refusal("no_question", _("The game has not reached that question."))
        self.room.send(viewer, events.SEALED, self.screens.sealed(message.index))

    @command("LOADED", Who.ANYONE)
    def loaded(self, viewer: Viewer, message: commands.Loaded) -> None:
        self.flow.news.loaded(viewer, message.indexes)

    @command("REVIEW", Who.PLAYER_OR_HOST)
    def review(self, viewer: Viewer, message: commands.Review) -> None:
        self.room.send(viewer, events.REVIEW, review(self.ledger, viewer, message.offset))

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
        self._move(message, self.play.next)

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
            self.flow.move(self.play.void)
        else:
            self.ledger.void(message.index, message.void)
            self.flow.corrected()

    @command("REKEY", Who.HOST)
    @refusing
    def rekey(self, viewer: Viewer, message: commands.Rekey) -> None:
        self.ledger.rekey(message.index, message.key)
        self.flow.corrected()

    @command("ACCEPT", Who.HOST)
    @refusing
    def accept(self, viewer: Viewer, message: commands.Accept) -> None:
        self._keep_key(message.index)
        self._checked(self.ledger.accept(message.index, message.value, message.accept))

    @command("CHECK", Who.HOST)
    def check(self, viewer: Viewer, message: commands.Check) -> None:
        self.room.send(viewer, events.CHECK, check(self.play.deck, self._typed(message.index)))

    @command("HIDE", Who.HOST)
    @refusing
    def hide(self, viewer: Viewer, message: commands.Hide) -> None:
        turn = self._typed(message.index)
        self.ledger.moderate(turn, moderation.on_answer(turn, message.value, show=not message.hide))
        self._checked(turn)

    @command("ENTRIES", Who.HOST)
    @refusing
    def entries(self, viewer: Viewer, message: commands.ListEntries) -> None:
        turn = self.ledger.written(message.index)
        self.room.send(viewer, events.ENTRIES, talk.entries(turn, message))

    @command("MODERATE", Who.HOST)
    @refusing
    def moderate(self, viewer: Viewer, message: commands.Moderate) -> None:
        turn = self.ledger.written(message.index)
        self.ledger.moderate(turn, moderation.on_entries(turn, message.texts, show=message.show))
        self.flow.moderated()

    @command("SHOW_LIVE", Who.HOST)
    def show_live(self, viewer: Viewer, message: commands.ShowLive) -> None:
        self.play.position.live = message.live
        self.room.changed()
        self.room.commit()
        self.flow.news.live()

    @command("ADJUST", Who.HOST)
    def adjust(self, viewer: Viewer, message: commands.Adjust) -> None:
        self.ledger.adjust(self.room.seat(message.seat).number, message.points)
        self.flow.corrected()

    @command("EXTRA_TIME", Who.HOST)
    def extra_time(self, viewer: Viewer, message: commands.ExtraTime) -> None:
        self._give_time(self.room.seat(message.seat), message.factor)

    def _give_time(self, seat: Seat, factor: float) -> None:
        self.ledger.give_time(seat.number, factor)
        self.flow.save()
        self.flow.set_timers()
        self.flow.news.player(seat.number)
        self.flow.news.scores()
        self.flow.news.host()

    @command("SET_TEAM", Who.HOST)
    @refusing
    def set_team(self, viewer: Viewer, message: commands.SetTeam) -> None:
        self._set_team(self.room.seat(message.seat).number, message.team, from_now=message.from_now)

    # In a party

    def begin(self) -> None:
        self.flow.move(self.play.next)

    def hold(self) -> None:
        if Move.PAUSE in self.play.moves():
            self.flow.move(self.play.pause)

    def release(self) -> None:
        if Move.RESUME in self.play.moves():
            self.flow.move(self.play.resume)

    def sidelined(self) -> list[int]:
        if self.play.phase is not Phase.OPEN:
            return []
        long_ago = self.play.position.timer.elapsed(self.room.now) - KEPT_WAITING_MS
        return [seat for seat, answer in self.play.turn.answers.items() if answer.ms < long_ago]

    # Saving

    def dump(self) -> object:
        return self.play.position

    def restore(self, state: bytes) -> None:
        self.play.position = msgspec.json.decode(state, type=Position)
        storage.load(self.room.game_id, self.room.seats).restore(self.ledger)
        self._connect()

    def resume(self) -> None:
        self.flow.restarted()
        self.attendance.expect_players()

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        storage.save(game_id, records)

    def standings(self) -> list[Standing]:
        figures = self.screens.statistics if self.play.phase is Phase.FINISHED else None
        lines = results.standings(self.ledger, self.settings, figures)
        absent = {seat.number for seat in self.room.seats.values() if self._missed_it(seat)}
        return [line for line in lines if line.seat not in absent or line.mark is not None]

    @refusing
    def _move(self, message: commands.Step, move: Callable[[float], None]) -> None:
        self.flow.move(move, message.step)

    def _typed(self, index: int) -> Turn:
        self._keep_key(index)
        if turn := self.ledger.typed(index):
            return turn
        raise Refusal("no_question", _("That question has no typed answers to check."))

    def _keep_key(self, index: int) -> None:
        """From a host who may be playing, until everyone has seen it."""
        turn = self.ledger.latest(index)
        if self.play.pace.runs_alone and not (turn and turn.revealed):
            raise Refusal("no_question", _("That question has not been closed."))

    def _checked(self, turn: Turn) -> None:
        """Before the reveal, nobody is told that anything has changed."""
        if turn.revealed:
            self.flow.corrected()
        else:
            self.flow.save()

    def _set_team(self, seat: int, team: int, *, from_now: bool = False) -> None:
        self.ledger.set_team(seat, team, from_now=from_now)
        if self.ledger.turns:
            self.flow.corrected()
        else:
            self.flow.save(batched=True)
            self.flow.news.player(seat)
            self.flow.news.teams()
