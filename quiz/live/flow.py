"""After the rules have made a change: it goes to the database, and then to the screens."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _

from quiz.live.news import LIVE_MS, News
from quiz.live.screens import Screens
from quiz.rules.phases import ANSWERING, INTERLUDES, Phase
from quiz.rules.timing import GRACE_MS
from rooms.core.errors import Refusal


class Flow:
    def __init__(self, screens: Screens) -> None:
        self.room, self.play, self.ledger = screens.room, screens.play, screens.play.ledger
        self.news = News(screens)
        # While an opening is being written: when the host made it, and whether scores changed.
        self._unannounced: tuple[float, bool] | None = None

    def move(self, move: Callable[[float], None], step: int | None = None) -> None:
        room, play, news, ledger = self.room, self.play, self.news, self.ledger
        self._announce()
        if step not in (None, play.position.step):
            news.host()
            return
        self.check_running()
        phase, turns, recounts = play.phase, len(ledger.turns), ledger.recounts
        move(room.now)
        if ledger.turns and not turns:
            ledger.start_without(s.number for s in room.seats.values() if s.member and not s.online)
        ledger.forget_voters(play.held)
        self.record()
        room.changed()
        rescored = ledger.recounts > recounts
        if len(ledger.turns) > turns:
            room.start()
            self._unannounced = room.now, rescored
            room.commit(then=self._announce)
            self.set_timers()
            return
        if play.phase is Phase.CLOSING:
            news.last_call()
        elif play.phase in ANSWERING:
            room.commit()
            news.timer()
        elif play.phase in INTERLUDES:
            room.start()
            room.commit()
            news.hand_out()
            # Only the podium changes what a player is told of their own score: it takes the rank.
            (news.results if rescored or play.phase is Phase.PODIUM else news.interlude)()
        else:
            room.commit()
            if rescored or play.phase is not phase:
                news.results()
            news.hand_out()
        if play.phase is Phase.FINISHED:
            room.finish()
        self._moved()

    def restarted(self) -> None:
        """Whatever was counting down waits."""
        room, play = self.room, self.play
        if play.phase in ANSWERING or play.countdown():
            play.stall(room.now)
            room.changed()
            room.commit()
            if play.phase in ANSWERING:
                self.news.timer()
            self._moved()

    def corrected(self) -> None:
        self.save()
        self.news.results()
        self.news.host()
        if self.play.phase is Phase.FINISHED:
            self.room.finish()

    def moderated(self) -> None:
        """The big screens change at once. Phones, which are many, wait for the host's next taps."""
        self.save()
        self.news.live()
        if self.play.phase in (Phase.REVEAL, Phase.FINISHED):
            self.room.coalesce("moderated", LIVE_MS, self.news.results)

    def save(self, *, batched: bool = False) -> None:
        self.record()
        self.room.commit(batched=batched)

    def record(self) -> None:
        for record in self.ledger.take_unsaved():
            self.room.record(record)

    def check_running(self) -> None:
        if self.room.over and self.play.phase is not Phase.FINISHED:
            raise Refusal("out_of_turn", _("This game was abandoned."))

    def set_timers(self) -> None:
        room, play = self.room, self.play
        room.cancel("close")
        room.cancel("time is up")
        room.cancel("countdown")
        if room.over:
            return
        if (countdown := play.countdown()) and countdown.paused_at is None:
            room.at("countdown", countdown.ends, lambda: self.move(play.run_out))
        if play.phase not in ANSWERING:
            return
        if (due := play.closes_by_itself(room.now)) is not None:
            room.at("close", due, lambda: self.move(play.reveal))
        if (deadline := play.deadline()) is not None:
            # While a timer is set the room saves its clock, and with it the time that remains.
            room.at("time is up", deadline + GRACE_MS, room.commit)

    def retime_for(self, seat: int) -> None:
        """After a player answers, leaves or comes back, but only if it can move the close."""
        play = self.play
        if play.phase in ANSWERING and (
            play.all_answered or play.board.players[seat].setup.factor > 1
        ):
            self.set_timers()

    def _moved(self) -> None:
        self.set_timers()
        self.news.countdown()
        self.news.host()

    def _announce(self) -> None:
        """The key follows the write, so no crash loses a question that a phone has read.

        The opening instant moves on by as long as the write took, which leaves the lead whole.
        """
        if self._unannounced is None:
            return
        room, play, news = self.room, self.play, self.news
        (made_at, rescored), self._unannounced = self._unannounced, None
        timer = play.position.timer
        timer.at = round(timer.at + room.now - made_at, 1)
        room.changed()
        news.opening()
        if play.turn.resumes:
            news.timer()
            news.results()
        elif rescored:
            room.at("rescored", timer.at, news.results)
        self._moved()
