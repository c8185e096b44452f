"""Wells that share one sequence of pieces, and what a piece does to them."""

from random import Random
from typing import ClassVar

from msgspec import Struct

from tetris.rules import scoring
from tetris.rules.garbage import CROWD_BURST, Attack
from tetris.rules.messages import (
    AnyStep,
    Dealt,
    Fault,
    Garbage,
    LevelUp,
    Meter,
    Notice,
    Placement,
    Raised,
    Reason,
    Run,
    Stopped,
)
from tetris.rules.motion import Moved
from tetris.rules.moves import Unreachable, follow, rows_to_fall, spawn
from tetris.rules.shapes import SHAPES, VISIBLE, WIDTH
from tetris.rules.targeting import Targets
from tetris.rules.teams import Teams
from tetris.rules.well import Entrant, Well, draw

# The current piece, five previews, a hold, and what a fast player places in a slow round trip.
DEALT_AHEAD = 14


class Wells(Struct, dict=True, kw_only=True):
    """`at` is milliseconds of play.

    What happens is appended to `steps` and `notices`, which the caller empties.
    """

    comebacks: ClassVar[int | None] = None
    """In Quiz Tetris, the questions that a well may have after topping out. None for no limit."""

    quiz_pieces: int = 0
    """Between two questions, or 0 without a quiz."""
    level: int = 1
    attacks: bool = False
    pressure: int = 100
    """The percentage of its rows that an attack sends."""
    pieces: str = ""
    wells: dict[int, Well] = {}

    def _set_up(self, random: Random) -> None:
        self.random = random
        self.targets = Targets(self.wells, random)
        self.alive = sum(not well.out for well in self.wells.values())
        self.teams = Teams(self.wells.values())
        self.steps: list[AnyStep] = []
        # For replays: how each well's latest piece moved.
        self.paths: dict[int, Moved] = {}
        self.notices: list[tuple[int, Notice]] = []

    @property
    def sides(self) -> int:
        """How many teams are still in or, without teams, players."""
        return len(+self.teams.alive) if self.teams.sizes else self.alive

    def decided(self, well: Well) -> bool:
        """Whether this well has reached the goal."""
        return False

    def stop(self, well: Well, reason: Reason, at: int) -> None:
        if reason == "topped_out" and well.run and well.run.chances != 0:
            well.run.down, well.run.until = True, well.n
        elif not well.out:
            well.out, well.out_at = reason, at
            well.fell_among = 0 if reason == "ended" else self.alive
            self.alive -= 1
            self.teams.stopped(well)
            self.steps.append(Stopped(well.seat, max(at, well.placed_at), reason))

    def _add(self, seat: int, epoch: int, entrant: Entrant) -> None:
        limit = scoring.piece_limit(self.level, entrant.handicap.speed)
        well = self.wells[seat] = Well(
            seat, self.level, limit, limit, epoch, entrant.team, entrant.handicap
        )
        if self.quiz_pieces:
            well.run = Run(self.quiz_pieces // 2, self.comebacks)
        self.alive += 1
        self.teams.add(well)
        while well.dealt < DEALT_AHEAD:
            self._deal(well)

    def _drop(self, well: Well, at: int) -> None:
        """By gravity, since hard-drop points would put an empty seat ahead of a slow player."""
        self._raise_garbage(well, well.inbox.last_batch, at)
        bits, piece = well.board.bits, self.pieces[well.drawn]
        if not well.out and (start := spawn(bits, piece)) is not None:
            path = "G" * rows_to_fall(bits, SHAPES[piece][0].mask, start)
            self._play(well, Placement(well.epoch, well.n, path), at)

    def _play(self, well: Well, placement: Placement, at: int) -> Fault | None:
        if placement.garbage > well.inbox.raised:
            self._raise_garbage(well, placement.garbage, at)
            if well.out:
                return None
        piece, drawn, held = draw(self.pieces, well.drawn, well.hold, placement.hold)
        start = spawn(well.board.bits, piece)
        if start is None:
            self.stop(well, "topped_out", at)
            return None
        try:
            landing = follow(well.board.bits, piece, start, placement.path)
        except Unreachable:
            return "unreachable"

        well.drawn, well.hold = drawn, held
        locked = well.lock(landing, at)
        self.steps.append(locked)
        self.paths[well.seat] = Moved(well.seat, at, locked.n, placement.path)
        if well.dealt - drawn < DEALT_AHEAD:
            self.notices.append((well.seat, Dealt(self._deal(well))))
        if locked.cleared:
            self._reward(well, locked.attack, at)
        elif well.inbox.attacks and (holes := well.inbox.commit(at)):
            garbage = Garbage(well.inbox.last_batch, holes, well.inbox.waiting)
            self.notices.append((well.seat, garbage))
        if not self.decided(well) and (locked.cells[0] >= VISIBLE * WIDTH or self._blocked(well)):
            self.stop(well, "topped_out", at)
        return None

    def _blocked(self, well: Well) -> bool:
        return spawn(well.board.bits, self.pieces[well.drawn]) is None

    def _deal(self, well: Well) -> str:
        first, well.dealt = well.dealt, well.dealt + len(SHAPES)
        if well.dealt > len(self.pieces):
            self.pieces += "".join(self.random.sample(list(SHAPES), len(SHAPES)))
        return self.pieces[first : well.dealt]

    def _reward(self, well: Well, rows: int, at: int) -> None:
        level = self.level + well.lines // scoring.LINES_PER_LEVEL
        if level > well.level:
            well.level, well.limit = level, scoring.piece_limit(level, well.handicap.speed)
            self.notices.append((well.seat, LevelUp(level, well.gravity, well.limit)))
        if rows and self.attacks:
            self.attack(well, rows, at)

    def attack(self, well: Well, rows: int, at: int) -> None:
        """Cancel the sender's waiting garbage, and send the rest to a rival."""
        rows = well.inbox.outgoing(rows, well.handicap.sent * self.pressure // 100)
        if well.inbox.attacks:
            rows = well.inbox.cancel(rows, at)
            self.notices.append((well.seat, Meter(well.inbox.waiting)))
        duel = self.alive == 2
        rows = rows if duel else min(rows, CROWD_BURST)
        if rows and (target := self.targets.choose(well, rows, at, duel=duel)):
            hole = self.random.randrange(WIDTH)
            well.inbox.sent += self._burden(target, rows, hole, at, by=well.seat)

    def _burden(self, well: Well, rows: int, hole: int, at: int, by: int | None) -> int:
        """Put garbage on a well's meter. Returns the rows, after its handicap."""
        if rows := well.inbox.incoming(rows, well.handicap.taken):
            well.inbox.add(Attack(rows, hole, at), by)
            self.notices.append((well.seat, Meter(well.inbox.waiting, by)))
        return rows

    def _raise_garbage(self, well: Well, batch: int, at: int) -> None:
        if well.out:
            return
        fitted = True
        while well.inbox.raised < batch:
            holes = well.inbox.release()
            self.steps.append(Raised(well.seat, at, holes))
            fitted &= well.board.raise_garbage(holes)
        if not fitted or self._blocked(well):
            self.stop(well, "topped_out", at)
