"""A game under way: it gives the contest the time, and sends and stores what the contest says."""

from collections.abc import Callable

from rooms.core.room import Room
from rooms.core.seats import Viewer
from tetris.live import events
from tetris.live.audience import Audience
from tetris.live.bots import Bots
from tetris.live.brackets import Brackets
from tetris.live.closeups import CloseUps
from tetris.live.commands import refusal_for
from tetris.live.quizzing import Quizzing
from tetris.live.scoreboard import Scoreboard
from tetris.rules.bots import Strength
from tetris.rules.bracket import MAIN_PART, Pairing
from tetris.rules.championship import Championship
from tetris.rules.contest import Began, Ended, Knockout, News, OneHeat
from tetris.rules.heat import Heat
from tetris.rules.messages import Placement, Refused, Stopped

# One timer sweeps every well. A deadline has seconds of grace, so this is fine enough.
TICK = 250
# Long enough to see a watched board top out before another takes its place.
AUDIENCE_REST = 3000


class Play:
    def __init__(
        self,
        room: Room,
        contest: OneHeat | Championship,
        bots: dict[int, Strength],
        finish: Callable[[], None],
    ) -> None:
        self.room, self.contest, self.finish = room, contest, finish
        self.scoreboard = Scoreboard(room, contest)
        self.brackets = Brackets(room, contest) if isinstance(contest, Championship) else None
        self.close_ups = CloseUps(room, self.brackets)
        self.audience = Audience(room, contest, self.close_ups)
        self.bots = Bots(room, contest, self.audience, bots, self.relay)
        self.quiz: Quizzing | None = None

    @property
    def now(self) -> int:
        return int(self.room.now)

    def run(self) -> None:
        """Set the game going, at its start or after a restart."""
        for seat in self.room.seats.values():
            self.contest.attend(seat.number, self.now, present=seat.online)
        self.room.at("tick", self.room.now + TICK, self._tick)
        self.room.at("audience", self.room.now + AUDIENCE_REST, self._refresh_audience)
        self.scoreboard.tell(at_once=True)
        self.relay()

    def enter(self, viewer: Viewer) -> None:
        self.audience.enter(viewer)
        if viewer.seat:
            self.contest.attend(viewer.seat.number, self.now, present=True)
        elif self.brackets:
            self.brackets.follow(viewer, MAIN_PART)

    def leave(self, viewer: Viewer) -> None:
        self.audience.leave(viewer)
        if viewer.seat:
            self.contest.attend(viewer.seat.number, self.now, present=False)
        if self.brackets:
            self.brackets.follow(viewer, None)

    def fill_in(self, snapshot: events.Snapshot, viewer: Viewer) -> None:
        snapshot.watching = self.audience.view(viewer)
        snapshot.standings = self.scoreboard.standings
        snapshot.feed = list(self.scoreboard.feed)
        if self.brackets and (root := self.brackets.roots.get(viewer)):
            snapshot.bracket = self.brackets.part(root)
        if viewer.seat:
            seat = viewer.seat.number
            heat = self.contest.heat_of.get(seat)
            snapshot.well = heat.view(seat) if heat else None
            snapshot.rank = self.scoreboard.ranks[seat]
            snapshot.featured = bool(self.audience.featuring[seat])
            if self.quiz and snapshot.quiz:
                self.quiz.fill_in(snapshot.quiz, seat)
            if self.brackets:
                snapshot.match = self.brackets.match(self.brackets.championship.pairing_of[seat])

    def place(self, seat: int, placement: Placement) -> None:
        self.contest.place(seat, placement, int(self.room.now))
        self.relay()

    def hear(self, seat: int, time: int) -> None:
        self.contest.hear(seat, time, self.now)
        self.relay()

    def give_up(self, seat: int, *, topped_out: bool = False) -> None:
        self.contest.give_up(seat, "topped_out" if topped_out else "resigned", self.now)
        self.relay()

    def withdraw(self, seat: int) -> None:
        if not self.room.over:
            self.contest.withdraw(seat, self.now)
            self.relay()

    def remove(self, seats: list[int]) -> None:
        for seat in seats:
            self.withdraw(seat)
        self.audience.refresh()
        self.scoreboard.tell(at_once=True)

    def relay(self) -> None:
        """Pass on the contest's news. Every change to the contest is followed by this."""
        if self.quiz:
            self.quiz.follow()
        if news := self.contest.news:
            self.contest.news = []
            self._pass_on(news)

    def _pass_on(self, news: list[News]) -> None:
        self.room.changed()
        began: list[int] = []
        told: set[int] = set()
        for item in news:
            match item:
                case Heat():
                    self._relay_heat(item)
                case Began():
                    began += item.heat.wells
                case Ended():
                    self.room.record(item)
                    self.close_ups.ended(item)
                case Knockout():
                    self.scoreboard.knocked_out(item)
                case Pairing() if self.brackets and item.id not in told:
                    told.add(item.id)
                    self.brackets.changed(item)
        if self.contest.over:
            self._wind_up()
        elif began:
            self.audience.began(began)
            self.bots.wake(began)

    def _relay_heat(self, heat: Heat) -> None:
        room, duel = self.room, self.brackets is not None
        for step in heat.steps:
            self.audience.show(step)
            if isinstance(step, Stopped) and step.reason != "ended" and not duel:
                attackers = heat.wells[step.seat].inbox.attackers
                by = attackers[0] if attackers and step.reason == "topped_out" else None
                self.scoreboard.knocked_out(Knockout(step.seat, step.reason, by))
        if heat.steps:
            room.record((heat.id, duel, (*heat.steps, *heat.paths.values())))
            heat.steps.clear()
            heat.paths.clear()
        self.close_ups.changed(heat)
        for number, notice in heat.notices:
            if (seat := room.seats.get(number)) is None or seat.viewer is None:
                continue
            if isinstance(notice, Refused):
                room.refuse(seat.viewer, refusal_for(notice.code), "PLACE")
            else:
                room.send(seat, events.FOR_NOTICE[type(notice)], notice)
        heat.notices.clear()

    def _tick(self) -> None:
        self.room.at("tick", self.room.now + TICK, self._tick)
        self.contest.tick(self.now)
        if self.quiz:
            self.quiz.tick()
        self.relay()
        self.scoreboard.tell()

    def _refresh_audience(self) -> None:
        self.room.at("audience", self.room.now + AUDIENCE_REST, self._refresh_audience)
        self.audience.refresh()

    def _wind_up(self) -> None:
        for key in ("tick", "audience", "bracket"):
            self.room.cancel(key)
        self.scoreboard.tell(at_once=True)
        if self.brackets:
            self.brackets.publish()
        if self.quiz:
            self.quiz.close()
        self.finish()
