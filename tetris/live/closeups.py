"""A duel as its watchers and its replay get it: with next pieces, garbage, clock and result."""

from rooms.core.room import Room
from tetris.live import events
from tetris.live.brackets import Brackets
from tetris.live.events import CloseUp, MatchView
from tetris.rules.contest import Ended
from tetris.rules.heat import Heat
from tetris.rules.motion import Sides
from tetris.rules.shapes import DATA
from tetris.rules.well import Well

# Two against two still fit a projector, each well with its hold and queue.
MOST_WELLS = 4
# The current piece, the previews, and the one that a first hold brings into them.
QUEUE = DATA.previews + 2


def close_topic(heat: int) -> str:
    return f"close:{heat}"


def is_duel(heat: Heat) -> bool:
    """Whether it is between two sides, and small enough to show whole."""
    return len(heat.wells) == 2 or (len(heat.wells) <= MOST_WELLS and len(heat.teams.sizes) == 2)


class CloseUps:
    def __init__(self, room: Room, brackets: Brackets | None) -> None:
        self.room, self.brackets = room, brackets
        self.told: dict[int, tuple[int, str, int, int, int, int]] = {}
        # By its first seat, when each duel's latest countdown ends.
        self.starts: dict[int, int] = {}

    def view(self, heat: Heat) -> CloseUp:
        at = heat.played(int(self.room.now))
        return CloseUp(
            heat=heat.id,
            starts=heat.starts,
            played=heat.played_before,
            ends=heat.ends,
            match=self._match(heat),
            sides=[Sides(seat, at, *_sides(heat, well)) for seat, well in heat.wells.items()],
        )

    def changed(self, heat: Heat) -> None:
        if heat.over or not is_duel(heat):
            return
        room, first = self.room, next(iter(heat.wells))
        if self.starts.get(first) != heat.starts:
            self.starts[first] = heat.starts
            clock = events.HeatClock(heat.starts, heat.played_before, heat.ends)
            room.publish(close_topic(heat.id), events.HEAT_CLOCK, clock)
        for seat, well in heat.wells.items():
            sides = _sides(heat, well)
            if self.told.get(seat) != (latest := (heat.id, *sides)):
                self.told[seat] = latest
                step = Sides(seat, heat.played(int(room.now)), *sides)
                room.publish(close_topic(heat.id), events.SIDES, events.SidesChanged(step))
                room.record((heat.id, bool(self.brackets), [step]))

    def ended(self, result: Ended) -> None:
        if len(result.scores) > MOST_WELLS:
            return
        winners = [seat for seat, team in result.teams.items() if team == result.team_order[0]]
        match = None
        if self.brackets and result.match:
            match = self.brackets.match(self.brackets.championship.bracket.pairings[result.match])
        outcome = events.HeatOver(
            result.heat, result.duration, winners or [result.scores[0][0]], result.how, match
        )
        self.room.publish(close_topic(result.heat), events.HEAT_OVER, outcome)

    def _match(self, heat: Heat) -> MatchView | None:
        if self.brackets is None:
            return None
        return self.brackets.match(self.brackets.championship.pairing_of[next(iter(heat.wells))])


def _sides(heat: Heat, well: Well) -> tuple[str, int, int, int, int]:
    inbox = well.inbox
    rising = sum(len(batch.holes) for batch in inbox.batches)
    queue = heat.pieces[well.drawn : well.drawn + QUEUE]
    return queue, inbox.waiting, rising, well.level, heat.pressure
