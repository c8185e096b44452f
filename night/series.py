"""What a night and a party share: sending guests to a game, reading its results, adding them up."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from night import events, games, screens
from night.state import Night, Opened, Outcome
from rooms.core.match import Match, Settings, Standing
from rooms.core.ranks import unlisted_ties
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from rooms.core.status import Status

# A game may run on another worker, so the night learns of it from the database: this often
# while anyone is waiting, and soon after anyone comes in. A returning crowd shares one look.
POLL_MS = 1000
ARRIVAL_MS = 50


class Series(Match[Settings]):
    night: Night

    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        # The standings as of the latest game, best first. Empty until a game has counted.
        self._table: dict[int, Standing] = {}
        self._tied = 0
        self._newcomers = False

    def _send_guests_to(self, game: Opened) -> None:
        self.night.games.append(game)
        self.room.start()
        self._save_and_show()
        self._invite(game, started=False)
        self.room.coalesce("poll", POLL_MS, self._poll)

    # Following the latest game

    def admit(self) -> None:
        """Guests may come at any time, and join the next game."""

    def entered(self, viewer: Viewer) -> None:
        if self.night.current:
            self._newcomers = True
            self.room.coalesce("arrival", ARRIVAL_MS, self._look)
            self.room.coalesce("poll", POLL_MS, self._poll)

    def _poll(self) -> None:
        if self.night.current and self.room.viewers:
            self._look()
            self.room.coalesce("poll", POLL_MS, self._poll)

    def _look(self) -> None:
        self.child_changed(self.night.games[-1].code)

    def child_changed(self, code: str) -> None:
        for game in self.night.games:
            if game.code == code:
                self.room.call(partial(games.report, code), partial(self._heard, game))

    def _heard(self, game: Opened, report: games.Report) -> None:
        if report.outcome is None:
            if game is self.night.current and self._newcomers and not self.room.over:
                self._invite(game, started=report.started)
        elif game.outcome is None or (not report.deleted and report.places != game.places):
            game.outcome, game.places = report.outcome, report.places
            self._rank_and_show()

    def _invite(self, game: Opened, *, started: bool) -> None:
        """Send on those who are here now.

        A standing order would bounce guests who come back from a game that has just ended.
        """
        if game.takes_latecomers or not started:
            game.last_invited = max(self.room.seats, default=0)
            self.room.changed()
        self._newcomers = False
        self.room.forward(game.code, seats=range(game.last_invited + 1))
        self.room.forward(None)

    # Standings

    def unseated(self, seats: Sequence[Seat]) -> None:
        if any(seat.number in self._table for seat in seats):
            self._rank_and_show()

    def standings(self) -> list[Standing]:
        return self.night.standings(self.room.seats)

    def _rank(self) -> None:
        standings = self.standings() if self.night.has(Outcome.COUNTED) else []
        self._table = {standing.seat: standing for standing in standings}
        self._tied = unlisted_ties((standing.rank for standing in standings), screens.LEADERS)

    def _rank_and_show(self) -> None:
        self._rank()
        if self.room.status is Status.FINISHED:
            self.room.finish()
        self._save_and_show()
        for viewer in self.room.viewers.values():
            if line := self._line(viewer):
                self.room.send(viewer, events.YOU, line)

    def _save_and_show(self) -> None:
        self.room.changed()
        self.room.commit()
        self.room.broadcast(events.NIGHT, self._board())

    @abstractmethod
    def _board(self) -> events.Board: ...

    def _line(self, viewer: Viewer) -> events.Leader | None:
        standing = viewer.seat and self._table.get(viewer.seat.number)
        return screens.line(self.night, viewer.seat, standing) if viewer.seat and standing else None

    def snapshot(self, viewer: Viewer) -> events.State:
        return events.State(self._board(), self._line(viewer), [])

    def dump(self) -> Night:
        return self.night
