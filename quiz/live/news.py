"""Who is told what, and when. A question costs a player three frames: key, receipt and reveal."""

from quiz.live.screens import Sight
from quiz.rules.phases import ASKING, SUMMING_UP, Phase
from rooms.core.seats import Viewer

HOSTS, PROJECTORS = "quiz:hosts", "quiz:projectors"
# Four times a second looks live.
PROGRESS_MS = 250
# Lists that name every player wait longer as the room grows, to cost the same each second.
LIST_MS_PER_SEAT = 2
# A slide has no reveal for the next sealed question to ride with, so that follows by itself.
AFTER_SLIDE_MS = 500


class Herald:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.room = sight.room
        self.play = sight.play
        # The sealed questions that everyone has been sent, in a snapshot or since.
        self._handed_out = set(sight.in_hand())

    def greet(self, viewer: Viewer) -> None:
        if viewer.owner:
            self.room.follow(viewer, HOSTS)
        elif viewer.projector:
            self.room.follow(viewer, PROJECTORS)

    def opening(self) -> None:
        index = self.play.turn.index
        if index not in self._handed_out:
            self.room.broadcast("SEALED", self.sight.sealed(index))
        self._handed_out = {index} | self._handed_out.intersection(self.sight.in_hand())
        self.room.broadcast("OPEN", self.sight.opening(), urgent=True)
        self._tell_progress()
        if self.play.phase is Phase.SLIDE:
            self.room.at("hand out", self.room.now + AFTER_SLIDE_MS, self.hand_out)

    def hand_out(self) -> None:
        in_hand = self.sight.in_hand()
        for index in in_hand:
            if index not in self._handed_out:
                self.room.broadcast("SEALED", self.sight.sealed(index))
        self._handed_out = set(in_hand)

    def timer(self) -> None:
        self.room.broadcast("TIMER", self.sight.timer())

    def results(self) -> None:
        """The reveal or summary that is showing, if any, and everyone's own score."""
        room, sight, phase = self.room, self.sight, self.play.phase
        sight.forget()
        if phase is Phase.REVEAL:
            room.broadcast("REVEAL", sight.reveal())
        elif phase in SUMMING_UP:
            room.broadcast("SUMMARY", sight.summary())
        for number, seat in room.seats.items():
            if seat.viewer:
                room.send(seat.viewer, "ME", sight.me(number))
        self.scores()

    def player(self, seat: int) -> None:
        self.room.send(self.room.seats[seat], "ME", self.sight.me(seat))

    def host(self) -> None:
        self.room.publish(HOSTS, "HOST", self.sight.host())

    def scores(self) -> None:
        self.room.publish(HOSTS, "SCORES", self.sight.scores())

    def progress(self) -> None:
        self.room.coalesce("progress", PROGRESS_MS, self._tell_progress)

    def teams(self) -> None:
        if self.play.board.team_names:
            delay = LIST_MS_PER_SEAT * len(self.room.seats)
            self.room.coalesce("teams", delay, self._tell_teams)

    def _tell_progress(self) -> None:
        if self.play.phase in ASKING:
            self.room.publish(HOSTS, "PROGRESS", self.sight.progress(for_host=True))
            self.room.publish(PROJECTORS, "PROGRESS", self.sight.progress(for_host=False))

    def _tell_teams(self) -> None:
        if self.play.phase is Phase.LOBBY:
            self.room.broadcast("TEAMS", self.sight.teams())
        self.scores()
