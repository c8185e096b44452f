"""The night as a room. Its host lines games up, and opens them one by one."""

from functools import partial
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from night import events, games, screens
from night.series import Series
from night.state import Night, Opened, Outcome, Planned
from rooms import limits
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.protocol import Nothing
from rooms.core.ranks import PODIUM_MS
from rooms.core.room import Room
from rooms.core.seats import Viewer
from rooms.core.wording import filled
from rooms.games import lobby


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


class NightMatch(Series[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        self.night = Night()
        self._podium_ends = 0.0

    # The line-up

    @command("ADD_GAME", Who.HOST)
    def add(self, viewer: Viewer, message: AddGame) -> None:
        game_type = games.playable().get(message.game)
        if game_type is None:
            raise Refusal("unknown_game", _("That game cannot be part of a night."))
        room = self.room
        plan = partial(games.plan, room.game_id, room.owner_id, game_type, message.settings)
        room.call(plan, partial(self._line_up, viewer), viewer)

    def _line_up(self, viewer: Viewer, planned: Planned) -> None:
        night = self.night
        if self.room.over or len(night.lineup) + len(night.games) >= limits.NIGHT_GAMES:
            message = _("A night takes at most %(most)d games, and none once it is over.")
            refusal = Refusal("full", filled(message, most=limits.NIGHT_GAMES))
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
        make = partial(games.open_game, room.game_id, room.owner_id, planned)
        room.call(make, lambda made: self._opened(planned, *made), viewer)

    def _opened(self, planned: Planned, game_id: int, game: Opened) -> None:
        if self.night.current or self.room.over or planned not in self.night.lineup:
            # Another command got in while the room was being made, as in a double click.
            self.room.call(partial(lobby.delete_game, game_id), lambda _result: None)
            return
        self.night.lineup.remove(planned)
        self._send_guests_to(game)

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

    def _board(self) -> events.Board:
        night = self.night
        lineup = [
            events.Upcoming(each.id, each.kind, self.room.worded("title", night.title_of(each)))
            for each in night.lineup
        ]
        return screens.board(night, self.room, self._table, self._tied, lineup, self._podium_ends)

    def snapshot(self, viewer: Viewer) -> events.State:
        state = super().snapshot(viewer)
        if viewer.is_host:
            state.offered = [
                events.Offer(name, self.room.worded("title", each.title))
                for name, each in games.playable().items()
            ]
        return state

    def restore(self, state: bytes) -> None:
        self.night = msgspec.json.decode(state, type=Night)
        self._rank()
