"""A pub quiz's changes, to the database and then to the screens. Nothing in it is a race."""

from collections.abc import Callable

from quiz.live import events
from quiz.live.flow import Flow
from quiz.live.news import HOSTS, LIST_MS_PER_SEAT, PROGRESS_MS, News
from quiz.live.pub.screens import SheetScreens
from quiz.rules.phases import ANSWERING, Phase
from quiz.rules.pub.play import SheetPlay


class SheetNews(News):
    screens: SheetScreens

    def opening(self) -> None:
        self.room.broadcast(events.OPEN, self.screens.opening())

    def sheet(self) -> None:
        self.room.broadcast(events.SHEET, self.screens.sheet())

    def results(self) -> None:
        self.sheet()
        self._tell_jokers()
        super().results()
        for number, seat in self.room.seats.items():
            if seat.viewer:
                self.written(number)

    def written(self, seat: int) -> None:
        self.room.send(self.room.seats[seat], events.WRITTEN, self.screens.written(seat))

    def host(self) -> None:
        super().host()
        self._tell_desk()

    def progress(self) -> None:
        super().progress()
        self.desk()

    def teams(self) -> None:
        """Each table is a team."""
        self.desk()

    def desk(self) -> None:
        self.room.coalesce("desk", self._list_delay, self._tell_desk)

    def jokers(self) -> None:
        self.room.coalesce("jokers", self._list_delay, self._tell_jokers)
        self.desk()

    def guesses(self) -> None:
        self.room.coalesce("guesses", self._list_delay, self.sheet)

    @property
    def _list_delay(self) -> float:
        return max(PROGRESS_MS, LIST_MS_PER_SEAT * len(self.room.seats))

    def _tell_desk(self) -> None:
        self.room.publish(HOSTS, events.DESK, self.screens.desk())

    def _tell_jokers(self) -> None:
        self.room.broadcast(events.JOKERS, self.screens.jokers())


class SheetFlow(Flow):
    play: SheetPlay
    news: SheetNews

    def __init__(self, screens: SheetScreens) -> None:
        super().__init__(screens)
        self.news = SheetNews(screens)

    def move(self, move: Callable[[float], None], step: int | None = None) -> None:
        room, play, news = self.room, self.play, self.news
        if step not in (None, play.position.step):
            news.host()
            return
        self.check_running()
        phase, turns = play.phase, len(self.ledger.turns)
        move(room.now)
        room.start()
        room.changed()
        self.save()
        news.hand_out()
        if phase in ANSWERING and play.phase in ANSWERING:
            news.sheet()
        else:
            news.results()
        if len(self.ledger.turns) > turns:
            news.opening()
        news.progress()
        if play.phase is Phase.FINISHED:
            room.finish()
        self._moved()

    def restarted(self) -> None:
        self.play.stall(self.room.now)
        self.room.changed()
        self.news.sheet()
        self._moved()

    def set_timers(self) -> None:
        super().set_timers()
        self.room.cancel("break")
        if (ends := self.play.pub.break_ends) is not None and not self.room.over:
            # While a timer is set the room saves its clock, and with it the time that remains.
            self.room.at("break", ends, self.room.commit)
