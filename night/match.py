"""The night as a room. It opens games, sends guests to them, and reads their results."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from night import events, games, screens
from night.state import Night, Opened, Outcome, Planned
from rooms import limits
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.protocol import Nothing
from rooms.core.ranks import PODIUM_MS, unlisted_ties
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from rooms.core.status import Status
from rooms.games import lobby

# A game may run on another worker, so the night learns of it from the database: this often
# while anyone is waiting, and soon after anyone comes in. A returning crowd shares one look.
POLL_MS = 1000
ARRIVAL_MS = 50


class Settings(Struct):
    title: Annotated[
        str,
        Meta(
            max_length=80,
            title=gettext_noop("Name of the night"),
            description=gettext_noop("Optional. You line up the games on the next screen."),
        ),
    ] = ""


class AddGame(Struct):
    game: str
    settings: dict[str, Any] = {}


class Pick(Struct):
    id: int


class Move(Pick):
    position: Annotated[int, Meta(ge=0, le=limits.NIGHT_GAMES)]


class NightMatch(Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        self.night = Night()
        # The standings as of the latest game, best first. Empty until a game has counted.
        self._table: dict[int, Standing] = {}
        self._tied = 0
        self._newcomers = False
        self._podium_ends = 0.0

    # The line-up

    @command("ADD_GAME", Who.HOST)
    def add(self, viewer: Viewer, message: AddGame) -> None:
        game_type = games.playable().get(message.game)
        if game_type is None:
            raise Refusal("unknown_game", _("That game cannot be part of a night."))
        plan = partial(games.plan, self.room.owner_id, game_type, message.settings, viewer.language)
        self.room.call(plan, partial(self._line_up, viewer), viewer)

    def _line_up(self, viewer: Viewer, planned: Planned) -> None:
        night = self.night
        if self.room.over or len(night.lineup) + len(night.games) >= limits.NIGHT_GAMES:
            message = _("A night takes at most %(most)d games, and none once it is over.")
            refusal = Refusal("full", message % {"most": limits.NIGHT_GAMES})
            self.room.refuse(viewer, refusal, "ADD_GAME")
            return
        planned.id = night.last_id = night.last_id + 1
        night.lineup.append(planned)
        self._save_and_show()
        self.room.send(viewer, events.GAME_ADDED, events.Added(planned.id))

    @command("DROP_GAME", Who.HOST)
    def drop(self, viewer: Viewer, message: Pick) -> None:
        self.night.lineup.remove(self._planned(message.id))
        self._save_and_show()

    @command("MOVE_GAME", Who.HOST)
    def move(self, viewer: Viewer, message: Move) -> None:
        planned = self._planned(message.id)
        self.night.lineup.remove(planned)
        self.night.lineup.insert(message.position, planned)
        self._save_and_show()

    def _planned(self, number: int) -> Planned:
        for planned in self.night.lineup:
            if planned.id == number:
                return planned
        raise Refusal("no_such_game", _("That game is not in the line-up."))

    # Playing

    @command("PLAY_GAME", Who.HOST)
    def play(self, viewer: Viewer, message: Pick) -> None:
        self._check_between_games()
        room, planned = self.room, self._planned(message.id)
        make = partial(games.open_game, room.game_id, room.owner_id, planned, viewer.language)
        room.call(make, lambda made: self._opened(planned, *made), viewer)

    def _opened(self, planned: Planned, game_id: int, game: Opened) -> None:
        if self.night.current or self.room.over or planned not in self.night.lineup:
            # Another command got in while the room was being made, as in a double click.
            self.room.call(partial(lobby.delete_game, game_id), lambda _result: None)
            return
        self.night.lineup.remove(planned)
        self.night.games.append(game)
        self.room.start()
        self._save_and_show()
        self._invite(game, started=False)
        self.room.coalesce("poll", POLL_MS, self._poll)

    @command("END_NIGHT", Who.HOST)
    def end(self, viewer: Viewer, message: Nothing) -> None:
        self._check_between_games()
        if not self.night.has(Outcome.COUNTED, Outcome.UNSCORED):
            raise Refusal("out_of_turn", _("Play a game first."))
        if self._table:
            self._podium_ends = self.room.now + PODIUM_MS
        self.room.finish()
        self._rank_and_show()

    def _check_between_games(self) -> None:
        if self.room.over:
            raise Refusal("out_of_turn", _("This night is over."))
        if self.night.current:
            raise Refusal("out_of_turn", _("A game is still being played."))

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
        if not started:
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

    def _board(self) -> events.Board:
        return screens.board(
            self.night,
            self.room.seats,
            self._table,
            self._tied,
            over=self.room.over,
            podium_ends=self._podium_ends,
        )

    def _line(self, viewer: Viewer) -> events.Leader | None:
        standing = viewer.seat and self._table.get(viewer.seat.number)
        return screens.line(viewer.seat, standing) if viewer.seat and standing else None

    def snapshot(self, viewer: Viewer) -> events.State:
        offered = games.playable().values() if viewer.is_host else ()
        offers = [events.Offer(game.name, str(game.title)) for game in offered]
        return events.State(self._board(), self._line(viewer), offers)

    def dump(self) -> Night:
        return self.night

    def restore(self, state: bytes) -> None:
        self.night = msgspec.json.decode(state, type=Night)
        self._rank()
