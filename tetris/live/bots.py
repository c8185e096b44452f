"""Bots in a room. Each thinks in a step of its own, and its placement is checked like anyone's."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from rooms.core.room import Room
from tetris.live.audience import Audience
from tetris.rules.bots import Bot, Strength
from tetris.rules.contest import Contest
from tetris.rules.moves import Landing
from tetris.rules.shapes import SPAWNS, point

NAMES = {"easy": _("Easy bot"), "medium": _("Medium bot"), "hard": _("Hard bot")}
# With the number that a second bot of one strength gets.
NUMBERED = [format_lazy("{} %(number)d", name) for name in NAMES.values()]
FRAME = 100
# Bots of one strength get the same pieces, and would otherwise move as one.
TIME_SPREAD = 0.2


class Bots:
    def __init__(
        self,
        room: Room,
        contest: Contest,
        audience: Audience,
        strengths: dict[int, Strength],
        moved: Callable[[], None],
    ) -> None:
        """`moved` is called after each change that a bot makes to the contest."""
        self.room, self.contest, self.audience = room, contest, audience
        self.strengths, self.moved = strengths, moved
        self.random = Random()

    def wake(self, seats: list[int]) -> None:
        """Start playing the wells that these seats now have."""
        for seat in seats:
            if seat in self.strengths:
                self._step(seat, self._moves(seat))

    def _step(self, seat: int, moves: Iterator[float]) -> None:
        if (wait := next(moves, None)) is not None:
            self.room.at(("bot", seat), self.room.now + wait, partial(self._step, seat, moves))

    def _moves(self, seat: int) -> Iterator[float]:
        """Plays one well to its end, yielding how long to wait between steps."""
        heat = self.contest.heat_of[seat]
        well = heat.wells[seat]
        yield heat.starts - self.room.now
        while not well.out:
            if well.run and (well.waits or heat.played(int(self.room.now)) < well.run.resumes):
                yield FRAME
                continue
            bot = Bot(heat.view(seat), self.strengths[seat], self.random)
            placement = bot.play()
            if placement is None or bot.landing is None:
                self.contest.give_up(seat, "topped_out", int(self.room.now))
                self.moved()
                # To wait now would take the place of the timer of the bot's next game.
                if well.out:
                    return
                yield FRAME
                continue
            time = bot.style.piece_time * self.random.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD)
            frames = int(time // FRAME) if self.audience.featuring[seat] else 1
            for frame in range(frames):
                self._show(seat, bot.landing, frame / frames)
                yield time / frames
                if well.out:
                    return
            self.contest.place(seat, placement, int(self.room.now))
            self.moved()

    def _show(self, seat: int, landing: Landing, progress: float) -> None:
        (x, y), (start_x, start_y) = point(landing.at), point(SPAWNS[landing.piece])
        if progress:
            y += round((start_y - 1 - y) * (1 - progress))
            self.audience.fall(seat, landing.piece, landing.state, x, y)
        else:
            self.audience.fall(seat, landing.piece, 0, start_x, start_y - 1)
