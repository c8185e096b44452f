"""A quiz that runs alone waits while it has no players, and goes on when they are back."""

from quiz.live.flow import Flow
from quiz.rules.phases import Move, Phase
from rooms.core.seats import Viewer

# Longer than a reload, and shorter than an empty room stays in memory.
AWAY_MS = 5000
# After the first phone is back, the others need this long to reconnect.
GATHER_MS = 5000


class Attendance:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.room, self.play = flow, flow.room, flow.play
        self._phones: set[Viewer] = set()

    def entered(self, viewer: Viewer) -> None:
        if viewer.seat:
            self._phones.add(viewer)
        self.expect_players()

    def left(self, viewer: Viewer) -> None:
        self._phones.discard(viewer)
        if not self._phones and (self.play.pace.runs_alone or self.play.phase is Phase.PODIUM):
            self.room.at("deserted", self.room.now + AWAY_MS, self._stop)

    def expect_players(self) -> None:
        if self._may_go_on:
            self.room.coalesce("gathered", GATHER_MS, self._go_on)

    @property
    def _deserted(self) -> bool:
        return bool(self.room.seats) and not self._phones

    @property
    def _may_go_on(self) -> bool:
        play = self.play
        stalled = play.pace.runs_alone and play.position.stalled and Move.RESUME in play.moves()
        return stalled and (play.is_played_out or not self._deserted)

    def _go_on(self) -> None:
        if self._may_go_on and not self.room.over:
            self.flow.move(self.play.resume)

    def _stop(self) -> None:
        room, play = self.room, self.play
        if room.over:
            return
        if play.is_played_out:
            # With nobody to watch the ending, the results need not wait for it.
            while not (room.viewers or room.over):
                self.flow.move(play.next)
        elif self._deserted and (Move.PAUSE in play.moves() or play.phase is Phase.CLOSING):
            self.flow.move(play.stall)
