"""A heat: wells that are played together, with one sequence of pieces."""

from random import Random
from typing import ClassVar

from msgspec import Struct

from tetris.rules import scoring
from tetris.rules.garbage import Attack
from tetris.rules.messages import (
    AnyStep,
    Batch,
    Dealt,
    Fault,
    Garbage,
    LevelUp,
    Meter,
    Notice,
    Placement,
    Raised,
    Reason,
    Refused,
    Stopped,
    WellState,
)
from tetris.rules.moves import Unreachable, follow, rows_to_fall, spawn
from tetris.rules.shapes import SHAPES, VISIBLE, WIDTH
from tetris.rules.targeting import Targets
from tetris.rules.well import Well, by_score, draw

# The current piece, five previews, a hold, and what a fast player places in a slow round trip.
DEALT_AHEAD = 14
# What the server adds to a piece's time for the placement to arrive.
LAG_GRACE = 3000
# Once a piece has been dropped for a player, the next get less time, so an empty seat tops out.
ABSENT_LIMIT = 5000
# A batch must have risen under any piece that spawns this long after it was sent.
GARBAGE_PATIENCE = 5000
# A client's idea of the clock may run this far ahead of the server's.
CLOCK_ERROR = 250


class Heat(Struct, dict=True, tag_field="kind"):
    """Ends when every well has stopped. A mode overrides `decided`, `order` and `ring`.

    Methods take the room's time as `now`; `at` is milliseconds of play. What happens is appended
    to `steps` and `notices`, which the caller empties.
    """

    ends_when_alone: ClassVar[bool] = False

    id: int
    seed: int
    starts: int
    level: int = 1
    attacks: bool = False
    duration: int | None = None
    alarm: int | None = None
    """When `ring` is next called."""
    played_before: int = 0
    """Play before the latest countdown."""
    first_epoch: int = 0
    pieces: str = ""
    wells: dict[int, Well] = {}
    over: bool = False

    def __post_init__(self) -> None:
        self.random = Random(f"{self.seed}/{self.played_before}/{len(self.pieces)}")
        self.targets = Targets(self.wells, self.random)
        self.alive = sum(not well.out for well in self.wells.values())
        self.steps: list[AnyStep] = []
        self.notices: list[tuple[int, Notice]] = []

    def begin(self, seats: list[int]) -> None:
        limit = scoring.piece_limit(self.level)
        self.alive, self.alarm, self.first_epoch = len(seats), self.duration, self.starts
        for seat in seats:
            well = self.wells[seat] = Well(seat, self.level, limit, due=limit, epoch=self.starts)
            while well.dealt < DEALT_AHEAD:
                self._deal(well)
            self.notices.append((seat, self.view(seat)))

    def decided(self, well: Well) -> bool:
        """Whether this well's latest lock has ended the heat."""
        return False

    def order(self) -> list[Well]:
        """The wells, best first."""
        return sorted(self.wells.values(), key=by_score)

    def ring(self, at: int) -> None:
        self.end(at)

    def played(self, now: int) -> int:
        return self.played_before + max(0, now - self.starts)

    def on_clock(self, at: int) -> int:
        return self.starts + at - self.played_before

    @property
    def ends(self) -> int | None:
        return None if self.duration is None else self.on_clock(self.duration)

    def issued(self, epoch: int | None) -> bool:
        """False for the epoch of an earlier heat on the same clock."""
        return epoch is None or epoch >= self.first_epoch

    def place(self, seat: int, placement: Placement, now: int) -> None:
        well, at = self.wells[seat], self.played(now)
        self._ring_if_due(at)
        if well.out or placement.epoch != well.epoch or placement.n < well.n:
            return
        if fault := self._check(well, placement, now, at) or self._play(well, placement, at):
            self.notices.append((seat, Refused(fault)))
            self._overrule(well, now)
        elif not well.out:
            well.due = at + well.limit
        if well.out:
            self._end_if_deserted(at)

    def tick(self, now: int) -> None:
        """Ring the alarm, and drop overdue pieces: lowest score first, in case they top out."""
        at = self.played(now)
        self._ring_if_due(at)
        overdue = at - LAG_GRACE
        late = [well for well in self.wells.values() if well.due <= overdue and not well.out]
        for well in sorted(late, key=by_score, reverse=True):
            if not self.over:
                self._drop(well, at)
                self._overrule(well, now)
        self._end_if_deserted(at)

    def give_up(self, seat: int, reason: Reason, now: int) -> None:
        """Stop a well for `reason`, unless the garbage due to it has topped it out already."""
        well, at = self.wells[seat], self.played(now)
        self._ring_if_due(at)
        self._raise_garbage(well, well.inbox.last_batch, at)
        self.stop(well, reason, at)
        self._end_if_deserted(at)

    def pause(self, now: int, until: int) -> None:
        self.played_before, self.starts = self.played(now), until
        for well in self.wells.values():
            if not well.out:
                well.due = self.played_before + well.limit
                self._overrule(well, until)

    def stop(self, well: Well, reason: Reason, at: int) -> None:
        if not well.out:
            well.out, well.out_at = reason, at
            well.fell_among = 0 if reason == "ended" else self.alive
            self.alive -= 1
            self.steps.append(Stopped(well.seat, at, reason))

    def end(self, at: int) -> None:
        self.over, self.alarm = True, None
        for well in self.wells.values():
            self.stop(well, "ended", at)

    def view(self, seat: int) -> WellState:
        well = self.wells[seat]
        inbox = well.inbox
        return WellState(
            seat=seat,
            heat=self.id,
            epoch=well.epoch,
            n=well.n,
            board=str(well.board),
            hold=well.hold,
            queue=self.pieces[well.drawn : well.dealt],
            garbage=inbox.raised,
            batches=[
                Batch(n, each.holes) for n, each in enumerate(inbox.batches, inbox.raised + 1)
            ],
            waiting=inbox.waiting,
            strategy=inbox.strategy,
            score=well.score,
            lines=well.lines,
            level=well.level,
            gravity=scoring.gravity(well.level),
            limit=well.limit,
            starts=self.starts,
            due=self.on_clock(well.due),
            ends=self.ends,
            out=well.out,
        )

    def _ring_if_due(self, at: int) -> None:
        while self.alarm is not None and at >= self.alarm:
            self.ring(self.alarm)

    def _end_if_deserted(self, at: int) -> None:
        if not self.over and self.alive <= (1 if self.ends_when_alone else 0):
            self.end(at)

    def _check(self, well: Well, placement: Placement, now: int, at: int) -> Fault | None:
        if now < self.starts - CLOCK_ERROR:
            return "too_early"
        if placement.n > well.n:
            return "out_of_order"
        inbox = well.inbox
        if inbox.batches or placement.garbage != inbox.raised:
            if not inbox.raised <= placement.garbage <= inbox.last_batch:
                return "garbage"
            left = inbox.batches[placement.garbage - inbox.raised :]
            if left and well.placed_at - left[0].at > GARBAGE_PATIENCE:
                return "garbage"
        return None if well.keeps_pace(at) else "too_fast"

    def _overrule(self, well: Well, now: int) -> None:
        """Void the placements in flight. An epoch is a time, so a crash cannot repeat one."""
        self._raise_garbage(well, well.inbox.last_batch, self.played(now))
        well.epoch = max(well.epoch + 1, now)
        self.notices.append((well.seat, self.view(well.seat)))

    def _drop(self, well: Well, at: int) -> None:
        """By gravity, since hard-drop points would put an empty seat ahead of a slow player."""
        self._raise_garbage(well, well.inbox.last_batch, at)
        bits, piece = well.board.bits, self.pieces[well.drawn]
        if not well.out and (start := spawn(bits, piece)) is not None:
            path = "G" * rows_to_fall(bits, SHAPES[piece][0].mask, start)
            self._play(well, Placement(well.epoch, well.n, path), at)
        well.due = at + ABSENT_LIMIT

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
        if well.dealt - drawn < DEALT_AHEAD:
            self.notices.append((well.seat, Dealt(self._deal(well))))
        if locked.cleared:
            self._reward(well, locked.attack, at)
        elif well.inbox.attacks and (holes := well.inbox.commit(at)):
            garbage = Garbage(well.inbox.last_batch, holes, well.inbox.waiting)
            self.notices.append((well.seat, garbage))
        if self.decided(well):
            self.end(at)
        elif locked.cells[0] >= VISIBLE * WIDTH or self._blocked(well):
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
            well.level, well.limit = level, scoring.piece_limit(level)
            self.notices.append((well.seat, LevelUp(level, scoring.gravity(level), well.limit)))
        if not (rows and self.attacks):
            return
        if well.inbox.attacks:
            rows = well.inbox.cancel(rows, at)
            self.notices.append((well.seat, Meter(well.inbox.waiting)))
        if rows and (target := self.targets.choose(well, rows, at, duel=self.alive == 2)):
            well.inbox.sent += rows
            target.inbox.add(Attack(rows, self.random.randrange(WIDTH), at), by=well.seat)
            self.notices.append((target.seat, Meter(target.inbox.waiting, well.seat)))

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
