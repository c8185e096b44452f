"""Who is told what, and when. A question costs a player three frames: key, receipt and reveal."""

from quiz.live import events, talk
from quiz.live.loading import Loading
from quiz.live.screens import Screens
from quiz.rules.phases import ASKING, INTERLUDES, SUMMING_UP, Phase
from rooms.core.seats import Viewer

HOSTS, PROJECTORS = "quiz:hosts", "quiz:projectors"
# Four times a second looks live.
PROGRESS_MS = 250
# A word cloud needs this long to settle between two batches.
LIVE_MS = 500
# Lists that name every player wait longer as the room grows, to cost the same each second.
LIST_MS_PER_SEAT = 2
# A slide has no reveal for the next sealed question to ride with, so that follows by itself.
AFTER_SLIDE_MS = 500


class News:
    def __init__(self, screens: Screens) -> None:
        self.screens = screens
        self.room = screens.room
        self.play = screens.play
        self._loading = Loading(self.play)
        # The sealed questions that everyone has been sent, in a snapshot or since.
        self._handed_out = set(screens.in_hand())

    def greet(self, viewer: Viewer) -> None:
        if viewer.is_host:
            self.room.follow(viewer, HOSTS)
        elif viewer.projector:
            self.room.follow(viewer, PROJECTORS)
        self.screens.speaker.entered(viewer)
        self.loaded(viewer, frozenset())

    def farewell(self, viewer: Viewer) -> None:
        self.screens.speaker.left(viewer)
        self._loading.remove(viewer)
        self._recount_loading()

    def loaded(self, viewer: Viewer, indexes: frozenset[int]) -> None:
        self._loading.put(viewer, indexes)
        self._recount_loading()

    def opening(self) -> None:
        index = self.play.turn.index
        if index not in self._handed_out:
            self.room.broadcast(events.SEALED, self.screens.sealed(index))
        self._handed_out = {index} | self._handed_out.intersection(self.screens.in_hand())
        self.room.broadcast(events.OPEN, self.screens.opening(), urgent=True)
        self._tell_progress()
        self.live()
        if self.play.phase is Phase.SLIDE:
            self.room.at("hand out", self.room.now + AFTER_SLIDE_MS, self.hand_out)

    def hand_out(self) -> None:
        in_hand = self.screens.in_hand()
        for index in in_hand:
            if index not in self._handed_out:
                self.room.broadcast(events.SEALED, self.screens.sealed(index))
        self._handed_out = set(in_hand)

    def timer(self) -> None:
        self.room.broadcast(events.TIMER, self.screens.timer())

    def countdown(self) -> None:
        """It holds until the phase changes, so nothing says that there is none."""
        if countdown := self.play.countdown():
            self.room.broadcast(events.COUNTDOWN, countdown)

    def interlude(self) -> None:
        self.room.broadcast(events.INTERLUDE, self.screens.interlude())

    def last_call(self) -> None:
        """Phones send what has been typed or picked and not locked in."""
        if self.play.turn.question.has_drafts:
            self.room.broadcast(events.LAST_CALL, events.LastCall(self.play.turn.number))

    def results(self) -> None:
        """The reveal, summary or interlude that is showing, if any, and everyone's own score."""
        room, screens, phase = self.room, self.screens, self.play.phase
        screens.forget()
        if phase is Phase.REVEAL:
            room.broadcast(events.REVEAL, screens.reveal())
            self.live()
        elif phase in SUMMING_UP:
            room.broadcast(events.SUMMARY, screens.summary())
        elif phase in INTERLUDES:
            self.interlude()
        for number, seat in room.seats.items():
            if seat.viewer:
                room.send(seat.viewer, events.ME, screens.me(number))
        self.scores()

    def player(self, seat: int) -> None:
        self.room.send(self.room.seats[seat], events.ME, self.screens.me(seat))

    def host(self) -> None:
        self.room.publish(HOSTS, events.HOST, self.screens.host())
        self._recount_loading()

    def scores(self) -> None:
        self.room.publish(HOSTS, events.SCORES, self.screens.scores())

    def progress(self) -> None:
        self.room.coalesce("progress", PROGRESS_MS, self._tell_progress)
        if talk.is_live(self.play):
            self.room.coalesce("live", LIVE_MS, self.live)

    def live(self) -> None:
        if live := talk.live(self.play):
            self.room.publish(HOSTS, events.LIVE, live)
            self.room.publish(PROJECTORS, events.LIVE, live)

    def teams(self) -> None:
        if self.play.board.team_names:
            delay = LIST_MS_PER_SEAT * len(self.room.seats)
            self.room.coalesce("teams", delay, self._tell_teams)

    def _recount_loading(self) -> None:
        if self._loading.count():
            self.room.coalesce("loading", PROGRESS_MS, self._tell_loading)

    def _tell_loading(self) -> None:
        if count := self._loading.count():
            self.room.publish(HOSTS, events.LOADING, count)

    def _tell_progress(self) -> None:
        if self.play.phase in ASKING:
            self.room.publish(HOSTS, events.PROGRESS, self.screens.progress(for_host=True))
            self.room.publish(PROJECTORS, events.PROGRESS, self.screens.progress(for_host=False))

    def _tell_teams(self) -> None:
        if self.play.phase is Phase.LOBBY:
            self.room.broadcast(events.TEAMS, self.screens.teams())
        self.scores()
