"""A heat: wells that are played together, against one clock."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from random import Random
from typing import ClassVar, Self

from msgspec import structs

from tetris.rules.messages import Batch, Deadline, Fault, Placement, Reason, Refused, WellState
from tetris.rules.well import Entrant, Well, by_score
from tetris.rules.wells import Wells

# How long the server waits, after any deadline, for a piece that was placed before it. It covers
# a stall of two seconds and the retransmission that follows.
ALLOWANCE = 3000
# Once a piece has been dropped for a player, the next get less time, so an empty seat tops out.
ABSENT_LIMIT = 5000
# A client's idea of the clock may run this far ahead of the server's.
CLOCK_ERROR = 250

Change = Callable[["Heat", Well, int], None]


class Heat(Wells, tag_field="kind"):
    """Ends when every well has stopped. A mode overrides `decided`, `order` and `ring`.

    Methods take the room's time as `now`, and a player's own reading of it as `time`.
    """

    ends_when_alone: ClassVar[bool] = False

    id: int
    seed: int
    starts: int
    duration: int | None = None
    alarm: int | None = None
    """The next deadline. `ring` is called once every player has been heard up to it."""
    played_before: int = 0
    """Play before the latest countdown."""
    first_epoch: int = 0
    finisher: int | None = None
    """The seat that reached the goal first."""
    over: bool = False

    def __post_init__(self) -> None:
        self._set_up(Random(f"{self.seed}/{self.played_before}/{len(self.pieces)}"))
        # Once the alarm is due: the seats that may still have pieces on their way.
        self.awaited: set[int] | None = None

    def again(self, id: int, starts: int) -> Self:
        """A heat like this one, which has not begun, with other pieces."""
        fields = deepcopy(structs.asdict(self))
        fields.update(id=id, seed=self.seed + id, starts=starts)
        return type(self)(**fields)

    def begin(self, seats: list[int], entrants: Mapping[int, Entrant] | None = None) -> None:
        self.alarm, self.first_epoch = self.duration, self.starts
        for seat in seats:
            self._add(seat, self.starts, (entrants or {}).get(seat) or Entrant())
            self.notices.append((seat, self.view(seat)))

    def order(self) -> list[Well]:
        """The wells, best first."""
        return sorted(self.wells.values(), key=by_score)

    def team_scores(self) -> dict[int, float]:
        """The teams, best first. Equal averages go by each team's best player."""
        scores = self.teams.scores(self.order())
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def ring(self, at: int) -> None:
        self.end(at)

    def plays_on(self, well: Well) -> bool:
        """Whether a well may act after a deadline that has not rung yet."""
        return False

    @property
    def allowance(self) -> int:
        return ALLOWANCE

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

    def hear(self, seat: int, time: int | None, now: int) -> int:
        """A player has sent all up to `time`. Returns how far into the play that is taken to be."""
        well, at = self.wells[seat], self.played(now)
        if time is not None:
            well.heard_until = max(well.heard_until or 0, self.played(time))
        self._ring_if_due(at, well)
        return self.own_time(well, at)

    def own_time(self, well: Well, at: int) -> int:
        """When a player did what the server hears of at `at`."""
        if well.heard_until is None:
            return at
        return max(at - self.allowance, min(well.heard_until, at))

    def place(self, seat: int, placement: Placement, now: int) -> None:
        well, locked_at = self.wells[seat], self.hear(seat, placement.time, now)
        if placement.epoch != well.epoch or placement.n < well.n or not self._acts(well, locked_at):
            return
        at = self._within_limit(well, now)
        if fault := self._check(well, placement, now, at) or self._play(well, placement, at):
            self.notices.append((seat, Refused(fault)))
            self._overrule(well, now)
        else:
            well.due = at + well.limit
            self._close_if_decided(well, locked_at)
        self._end_if_settled(self.played(now), well)

    def tick(self, now: int) -> None:
        """Ring the alarm, and drop overdue pieces: lowest score first, in case they top out."""
        at = self.played(now)
        self._ring_if_due(at)
        overdue = at - ALLOWANCE
        late = [well for well in self.wells.values() if well.due <= overdue and not well.out]
        for well in sorted(late, key=by_score, reverse=True):
            if self._acts(well, at) and not well.waits:
                self._drop(well, at)
                well.due = at + ABSENT_LIMIT
                self._close_if_decided(well, at)
                self._overrule(well, now)
        self._end_if_settled(at)

    def give_up(self, seat: int, reason: Reason, now: int) -> None:
        """Stop a well for `reason`, unless the garbage due to it has topped it out already."""
        well = self.wells[seat]
        if self._acts(well, self.hear(seat, None, now)):
            at = self._within_limit(well, now)
            self._raise_garbage(well, well.inbox.last_batch, at)
            self.stop(well, reason, at)
            self._end_if_settled(self.played(now), well)

    def intervene(self, seat: int, now: int, change: Change) -> bool:
        """Change a well other than by a piece, and send it to its player. False if too late."""
        well = self.wells[seat]
        self._ring_if_due(self.played(now))
        if not self._acts(well, self.played(now)):
            return False
        at = self._within_limit(well, now)
        self._raise_garbage(well, well.inbox.last_batch, at)
        if acts := not well.out:
            change(self, well, at)
            self._close_if_decided(well, at)
        self._overrule(well, now)
        self._end_if_settled(self.played(now), well)
        return acts

    def pause(self, now: int, until: int) -> None:
        self.played_before, self.starts = self.played(now), until
        for well in self.wells.values():
            if not well.out:
                well.due = self.played_before + well.limit
                if well.run:
                    well.run.resumes = self.played_before
                self._overrule(well, until)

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
            gravity=well.gravity,
            limit=well.limit,
            starts=self.starts,
            due=self.on_clock(well.due),
            ends=self.ends,
            out=well.out,
            run=well.run and structs.replace(well.run, resumes=self.on_clock(well.run.resumes)),
            handicap=well.shown_handicap,
            pressure=self.pressure,
        )

    def _within_limit(self, well: Well, now: int) -> int:
        """The clock stops at the time limit, and the rate cap with it, but it never runs back."""
        at = self.played(now)
        return at if self.duration is None else max(min(at, self.duration), well.placed_at)

    def _acts(self, well: Well, at: int) -> bool:
        return not well.out and (self.alarm is None or at < self.alarm or self.plays_on(well))

    def _close_if_decided(self, well: Well, at: int) -> None:
        """The winning piece is a time limit: a rival's from before it may be on their way."""
        if self.decided(well):
            self.finisher, self.awaited = well.seat, None
            self.duration = self.alarm = at

    def _ring_if_due(self, at: int, heard: Well | None = None) -> None:
        while self.alarm is not None and at >= self.alarm:
            if at < self.alarm + self.allowance and self._awaits_anyone(self.alarm, heard):
                return
            self.awaited = None
            self.ring(self.alarm)

    def _awaits_anyone(self, deadline: int, heard: Well | None) -> bool:
        """The first call asks everyone how far they have got. Later ones look only at `heard`."""
        if self.awaited is None:
            wells = [w for w in self.wells.values() if w.heard_until is not None and not w.out]
            self.awaited = {well.seat for well in wells if well.lags(deadline)}
            notice = Deadline(self.on_clock(deadline), final=self.duration is not None)
            self.notices += [(well.seat, notice) for well in wells]
        elif heard and not heard.lags(deadline):
            self.awaited.discard(heard.seat)
        return bool(self.awaited)

    def _end_if_settled(self, at: int, heard: Well | None = None) -> None:
        self._ring_if_due(at, heard)
        if not (self.over or self.awaited) and self.sides <= (1 if self.ends_when_alone else 0):
            self.end(at)

    def _check(self, well: Well, placement: Placement, now: int, at: int) -> Fault | None:
        # What was played while the server was down is sent during the countdown that follows.
        resent = self.starts != self.first_epoch and placement.time is not None
        if now < self.starts - CLOCK_ERROR and not resent:
            return "too_early"
        if well.run and (well.waits or at < well.run.resumes - CLOCK_ERROR):
            return "waiting"
        return well.admit(placement, at)

    def _overrule(self, well: Well, now: int) -> None:
        """Void the placements in flight. An epoch is a time, so a crash cannot repeat one."""
        self._raise_garbage(well, well.inbox.last_batch, self._within_limit(well, now))
        well.epoch = max(well.epoch + 1, now)
        self.notices.append((well.seat, self.view(well.seat)))
