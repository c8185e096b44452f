"""Tetris as a room sees it: the lobby, the commands and the results."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from rooms import limits as room_limits
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Match, Standing
from rooms.core.protocol import Nothing
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from tetris import limits, replays
from tetris.live import events, saving
from tetris.live.audience import INTIMATE
from tetris.live.bots import NAMES
from tetris.live.brackets import Brackets
from tetris.live.commands import (
    AddBots,
    Aim,
    Decide,
    Falling,
    Find,
    GiveUp,
    Played,
    ShowBracket,
    Watch,
)
from tetris.live.play import Play
from tetris.ranking import grounds
from tetris.rules.bots import Strength
from tetris.rules.messages import Placement
from tetris.settings import Settings

COUNTDOWN = 3000
# After a restart, browsers need a moment to find the server again.
RESUME_COUNTDOWN = 5000
# A frame costs more than the placements in it, so a larger room sends fewer. Each pace leaves
# room for the writing within what watchers are promised: 60 ms in a room of 8, and 300 ms in any.
INTIMATE_PACE, SMALL_PACE, CROWD_PACE = 25, 100, 225


class TetrisMatch(Match[Settings]):
    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        self.play: Play | None = None
        self.bots: dict[int, Strength] = {}
        if not room.started and (bots := saving.bots_before_rematch(room.game_id)):
            room.at("rematch bots", room.now, partial(self._seat_bots, bots))

    @property
    def pace(self) -> float:
        if self.play is None:
            return 0
        if len(self.room.seats) <= INTIMATE:
            return INTIMATE_PACE
        return SMALL_PACE if self.room.small else CROWD_PACE

    # Coming and going

    def admit(self) -> None:
        super().admit()
        self._check_space(1)

    def seated(self, seat: Seat) -> None:
        self._start_soon_if_full()

    def unseated(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            self.bots.pop(seat.number, None)
        if self.play:
            self.play.remove([seat.number for seat in seats])

    def gave_up(self, seat: Seat) -> None:
        self._playing().withdraw(seat.number)

    def entered(self, viewer: Viewer) -> None:
        if self.play:
            self.play.enter(viewer)

    def left(self, viewer: Viewer) -> None:
        if self.play:
            self.play.leave(viewer)

    def charge_changed(self) -> None:
        self._announce()

    def snapshot(self, viewer: Viewer) -> events.Snapshot:
        snapshot = events.Snapshot(**asdict(self._session()))
        if self.play:
            self.play.fill_in(snapshot, viewer)
        return snapshot

    # The host's commands

    @command("ADD_BOTS", Who.IN_CHARGE)
    def add_bots(self, viewer: Viewer, message: AddBots) -> None:
        self._check_lobby()
        self._check_space(message.count)
        if len(self.bots) + message.count > limits.BOTS:
            text = _("A game can have %(count)d bots.") % {"count": limits.BOTS}
            raise Refusal("too_many_bots", text)
        self._seat_bots([message.strength] * message.count)

    @command("START_TETRIS_GAME", Who.IN_CHARGE)
    def start(self, viewer: Viewer, message: Nothing) -> None:
        self._check_lobby()
        if len(self.room.seats) < 2:
            text = _("A game needs at least two players. Wait for a guest, or add a bot.")
            raise Refusal("too_few", text, event=events.TOO_FEW.name)
        self._start()

    @command("DECIDE_MATCH", Who.IN_CHARGE)
    def decide(self, viewer: Viewer, message: Decide) -> None:
        play, championship = self._playing(), self._brackets().championship
        pairing = championship.bracket.pairings.get(message.match)
        if pairing is None or pairing.how or len(pairing.seats) < 2 or self.room.over:
            raise Refusal("out_of_turn", _("That match is not waiting for a result."))
        if message.winner not in pairing.seats:
            raise Refusal("no_such_seat", _("That player is not in that match."))
        if not viewer.is_host and viewer.seat and viewer.seat.number in pairing.seats:
            raise Refusal("forbidden", _("You cannot decide your own match."))
        championship.decide(pairing, message.winner, "decided", play.now)
        play.relay()
        self.room.commit()

    # The players' commands

    @command("PLACE", Who.PLAYER)
    def place(self, viewer: Viewer, message: Placement) -> None:
        if not self.room.over:
            self._playing().place(_number(viewer), message)

    @command("PLAYED", Who.PLAYER)
    def played(self, viewer: Viewer, message: Played) -> None:
        if not self.room.over:
            self._playing().hear(_number(viewer), message.time)

    @command("USER_GAME_OVER", Who.PLAYER)
    def give_up(self, viewer: Viewer, message: GiveUp) -> None:
        if self.room.over:
            return
        play, seat = self._playing(), _number(viewer)
        heat = play.contest.heat_of.get(seat)
        if heat and not heat.over:
            if heat.issued(message.epoch):
                play.give_up(seat)
        elif message.epoch is None:
            play.withdraw(seat)

    @command("TARGET", Who.PLAYER)
    def aim(self, viewer: Viewer, message: Aim) -> None:
        if heat := self._playing().contest.heat_of.get(seat := _number(viewer)):
            heat.wells[seat].inbox.strategy = message.strategy
            self.room.changed()

    @command("FALLING", Who.PLAYER)
    def fall(self, viewer: Viewer, message: Falling) -> None:
        play, seat = self._playing(), _number(viewer)
        if (heat := play.contest.heat_of.get(seat)) and not heat.wells[seat].out:
            play.audience.fall(seat, message.piece, message.state, message.x, message.y)

    # Anyone's commands

    @command("WATCH", Who.ANYONE)
    def watch(self, viewer: Viewer, message: Watch) -> None:
        play = self._playing()
        seats = message.seats and list(dict.fromkeys(message.seats))
        for seat in seats or ():
            self.room.seat(seat)
        if viewer.seat and not self.room.small and len(seats or ()) > limits.WATCHED_IN_A_CROWD:
            text = _("In a room this large, a player can watch %(count)d boards.")
            raise Refusal("too_many_boards", text % {"count": limits.WATCHED_IN_A_CROWD})
        if message.featured is not None and message.featured not in (seats or ()):
            raise Refusal("no_such_seat", _("The featured seat must be one of those watched."))
        play.audience.choose(viewer, seats, message.featured)

    @command("FIND_PLAYERS", Who.ANYONE)
    def find(self, viewer: Viewer, message: Find) -> None:
        self._playing().scoreboard.find(viewer, message.name)

    @command("SHOW_BRACKET", Who.ANYONE)
    def show_bracket(self, viewer: Viewer, message: ShowBracket) -> None:
        brackets = self._brackets()
        if message.root and message.root not in brackets.championship.bracket.pairings:
            raise Refusal("no_such_match", _("The bracket has no such match."))
        brackets.follow(viewer, message.root)
        if message.root:
            self.room.send(viewer, events.BRACKET, brackets.part(message.root))

    # Results and saving

    def standings(self) -> list[Standing]:
        if self.play is None:
            return []
        standings = []
        for rank, seat in enumerate(self.play.scoreboard.order(), 1):
            tally = self.play.contest.tally(seat, self.play.now)
            figures = {"lines": tally.lines, "pieces": tally.pieces}
            rates = {"pps": tally.pps, "apm": tally.apm}
            standings.append(Standing(seat, rank, tally.score, figures | rates))
        if standings and self._is_walkover():
            standings[0].details["walkover"] = True
        return standings

    def _is_walkover(self) -> bool:
        """Nobody has scored, but there is a winner, because another player gave way."""
        play = self._playing()
        scored = any(play.contest.tally(seat, play.now).score for seat in self.room.seats)
        return not scored and play.contest.was_conceded()

    def dump(self) -> object:
        play = self.play
        feed = list(play.scoreboard.feed) if play else []
        return saving.write(saving.Saved(self.bots, play.contest if play else None, feed))

    def restore(self, state: bytes) -> None:
        self.room.cancel("rematch bots")
        saved = saving.read(state)
        self.bots = saved.bots
        if saved.contest:
            self.play = Play(self.room, saved.contest, self.bots, self._finish)
            self.play.scoreboard.feed.extend(saved.feed)

    def resume(self) -> None:
        if play := self.play:
            play.contest.pause(play.now, until=play.now + RESUME_COUNTDOWN)
            play.bots.wake([seat for heat in play.contest.heats() for seat in heat.wells])
            play.run()
        else:
            self._start_soon_if_full()

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        replays.store(game_id, records)

    def _seat_bots(self, strengths: list[Strength]) -> None:
        for strength in strengths:
            self.bots[self.room.add_bot(str(NAMES[strength])).number] = strength

    def _start_soon_if_full(self) -> None:
        """In a step of its own, so that the last player has been welcomed."""
        if self.settings.mode == "last_man_standing":
            self.room.at("start", self.room.now, self._start_if_full)

    def _start_if_full(self) -> None:
        if not self.room.started and len(self.room.seats) >= self.settings.capacity:
            self._start()

    def _start(self) -> None:
        room = self.room
        starts = int(room.now) + COUNTDOWN
        contest = self.settings.contest(secrets.randbits(62), starts)
        contest.begin(list(room.seats))
        play = self.play = Play(room, contest, self.bots, self._finish)
        room.start()
        self._announce()
        room.broadcast(events.START, events.Start(starts))
        play.run()
        for viewer in room.viewers.values():
            play.enter(viewer)
            room.send(viewer, events.WATCHING, play.audience.view(viewer))
        if play.brackets:
            play.brackets.publish()

    def _finish(self) -> None:
        room = self.room
        room.finish()
        self._announce()
        lines = [
            events.Figures(
                line.seat, room.seats[line.seat].name, line.rank, line.score, **line.details
            )
            for line in self.standings()[: room_limits.SMALL_ROOM]
        ]
        room.broadcast(events.GAME_OVER, events.GameOver(lines))

    def _session(self) -> events.Session:
        room, in_charge = self.room, self.room.seat_in_charge
        members = self.play.scoreboard.standings.members if self.play else []
        return events.Session(
            phase="over" if room.over else "playing" if room.started else "lobby",
            settings=self.settings,
            admin=in_charge.card if in_charge else None,
            grounds=grounds(self.settings, [each.score for each in members]) if room.over else [],
            walkover=bool(room.over and self.play and self._is_walkover()),
        )

    def _announce(self) -> None:
        self.room.broadcast(events.SESSION, self._session())

    def _check_lobby(self) -> None:
        if self.room.started:
            raise Refusal("out_of_turn", _("This game has already started."))

    def _check_space(self, newcomers: int) -> None:
        if len(self.room.seats) + newcomers > self.settings.capacity:
            raise Refusal("full", _("This game is full."))

    def _playing(self) -> Play:
        if self.play is None:
            raise Refusal("out_of_turn", _("This game has not started."))
        return self.play

    def _brackets(self) -> Brackets:
        brackets = self._playing().brackets
        if brackets is None:
            raise Refusal("no_bracket", _("Only a championship has a bracket."))
        return brackets


def _number(viewer: Viewer) -> int:
    assert viewer.seat, "Who.PLAYER has been checked"
    return viewer.seat.number
