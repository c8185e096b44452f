"""Tetris as a room sees it: coming and going, the start, the end and saving."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from rooms import limits as room_limits
from rooms.core.commands import Who, command
from rooms.core.errors import Refusal
from rooms.core.match import Standing
from rooms.core.protocol import Nothing
from rooms.core.room import Room
from rooms.core.seats import Seat, Viewer
from tetris import replays
from tetris.live import events, results, saving
from tetris.live.audience import INTIMATE
from tetris.live.host_commands import HostCommands
from tetris.live.lineup import Choices, Lineup
from tetris.live.play import Play
from tetris.live.player_commands import PlayerCommands
from tetris.live.quiz import Quiz, store_answers
from tetris.live.watcher_commands import WatcherCommands
from tetris.ranking import grounds
from tetris.ratings import ratings_of
from tetris.rules.championship import COUNTDOWN
from tetris.settings import Settings

# After a restart, browsers need a moment to find the server again.
RESUME_COUNTDOWN = 5000
# A party's pause is a long countdown, which is put back before it gets low.
HELD = 600_000
# A frame costs more than the placements in it, so a larger room sends fewer. Each pace leaves
# room for the writing within what watchers are promised: 60 ms in a room of 8, and 300 ms in any.
INTIMATE_PACE, SMALL_PACE, CROWD_PACE = 25, 100, 225


class TetrisMatch(HostCommands, PlayerCommands, WatcherCommands):
    gathers = frozenset({"PLACE"})

    def __init__(self, room: Room, settings: Settings, content: bytes) -> None:
        super().__init__(room, settings, content)
        earlier = Choices() if room.started else saving.choices_before_rematch(room.game_id)
        ratings = ratings_of(room.group_id) if room.group_id and not room.started else {}
        self.lineup = Lineup(room, settings, ratings, earlier)
        self.quiz = Quiz(room, content) if settings.quiz else None
        if earlier.bots:
            room.at("rematch bots", room.now, self.lineup.bring_back_bots)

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
        self.lineup.seated(seat)
        self._start_soon_if_full()

    def unseated(self, seats: Sequence[Seat]) -> None:
        self.lineup.unseated(seats)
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
        self.lineup.fill_in(snapshot, viewer)
        snapshot.quiz = self.quiz.view() if self.quiz else None
        if self.play:
            self.play.fill_in(snapshot, viewer)
        return snapshot

    @command("START_TETRIS_GAME", Who.IN_CHARGE)
    def start(self, viewer: Viewer, message: Nothing) -> None:
        self._check_lobby()
        if len(self.room.seats) < 2:
            text = _("A game needs at least two players. Wait for a guest, or add a bot.")
            raise Refusal("too_few", text, event=events.TOO_FEW.name)
        if self.lineup.is_one_sided():
            raise Refusal("one_team", _("Everyone is in one team. Move someone, or balance them."))
        self._start()

    # In a party

    def begin(self) -> None:
        if len(self.room.seats) == 1:
            self.lineup.add_bot("easy")
        self._start()

    def hold(self) -> None:
        play = self._playing()
        if any(heat.starts < play.now + HELD / 2 for heat in play.contest.heats()):
            self._count_in(play, HELD)

    def release(self) -> None:
        self._count_in(self._playing(), COUNTDOWN)

    def sidelined(self) -> list[int]:
        heats = self._playing().contest.heats()
        return [seat for heat in heats for seat, well in heat.wells.items() if well.out]

    # Results and saving

    def standings(self) -> list[Standing]:
        return results.standings(self.play, self.lineup, self.settings) if self.play else []

    def dump(self) -> object:
        play = self.play
        feed = list(play.scoreboard.feed) if play else []
        contest = play.contest if play else None
        saved = saving.Saved(**asdict(self.lineup.choices), contest=contest, feed=feed)
        saved.quiz = play.quiz.progress if play and play.quiz else None
        return saving.write(saved)

    def restore(self, state: bytes) -> None:
        self.room.cancel("rematch bots")
        saved = saving.read(state)
        self.lineup.restore(saved)
        if saved.contest:
            self.play = Play(self.room, saved.contest, saved.bots, self._finish)
            if self.quiz:
                self.quiz.join(self.play, saved.knowledge, saved.quiz)
            self.play.scoreboard.feed.extend(saved.feed)

    def resume(self) -> None:
        if play := self.play:
            self._count_in(play, RESUME_COUNTDOWN)
        else:
            self.lineup.changed()
            self._start_soon_if_full()

    @classmethod
    def store(cls, game_id: int, records: Sequence[Any]) -> None:
        replays.store(game_id, store_answers(game_id, records))

    def _count_in(self, play: Play, wait: int) -> None:
        play.contest.pause(play.now, until=play.now + wait)
        play.bots.wake([seat for heat in play.contest.heats() for seat in heat.wells])
        play.run()
        if play.quiz:
            play.quiz.retell()

    def _start_soon_if_full(self) -> None:
        """In a step of its own, so that the last player has been welcomed."""
        if self.settings.mode == "last_man_standing":
            self.room.at("start", self.room.now, self._start_if_full)

    def _start_if_full(self) -> None:
        if not self.room.started and len(self.room.seats) >= self.settings.capacity:
            if self.lineup.is_one_sided():
                self.lineup.choices.teams.clear()
            self._start()

    def _start(self) -> None:
        room = self.room
        starts = int(room.now) + COUNTDOWN
        contest = self.settings.contest(secrets.randbits(62), starts)
        contest.begin(*self.lineup.close())
        play = self.play = Play(room, contest, self.lineup.choices.bots, self._finish)
        if self.quiz:
            self.quiz.join(play, self.lineup.choices.knowledge)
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
        lines = [results.figures(room, line) for line in self.standings()[: room_limits.SMALL_ROOM]]
        room.broadcast(events.GAME_OVER, events.GameOver(lines))

    def _session(self) -> events.Session:
        room, in_charge = self.room, self.room.seat_in_charge
        members = self.play.scoreboard.standings.members if self.play else []
        return events.Session(
            phase="over" if room.over else "playing" if room.started else "lobby",
            settings=self.settings,
            admin=in_charge.card if in_charge else None,
            grounds=grounds(self.settings, [each.score for each in members]) if room.over else [],
            walkover=bool(room.over and self.play and results.is_walkover(self.play)),
        )

    def _announce(self) -> None:
        self.room.broadcast(events.SESSION, self._session())
