"""Who an attack lands on."""

from heapq import nlargest, nsmallest
from random import Random

from tetris.rules.well import Well, by_score

# Random players tried when the chosen one can bear no more. Past that the room is saturated.
SPARE_TARGETS = 4

# A crowd that aims at the leader or the weakest spills on to the next few before anyone else.
SHORTLIST = 4
SHORTLIST_LIFE = 500


class Targets:
    """Chooses in constant time, from shortlists made at most twice a second."""

    def __init__(self, wells: dict[int, Well], random: Random) -> None:
        self.wells = wells
        self.random = random
        self.alive: list[Well] = []
        self.leaders: list[Well] = []
        self.weakest: list[Well] = []
        self.expires = 0

    def choose(self, sender: Well, rows: int, at: int, *, duel: bool) -> Well | None:
        if at >= self.expires or (duel and len(self.alive) > 2):
            self._refresh(at)
        if duel:
            return next(well for well in self.alive if well is not sender)
        for well in self._preferred(sender) + self._spares():
            if well is not sender and not well.out and well.inbox.bears(rows, at):
                return well
        return None

    def _preferred(self, sender: Well) -> list[Well]:
        match sender.inbox.strategy:
            case "attackers":
                return [self.wells[seat] for seat in sender.inbox.attackers]
            case "leader":
                return self.leaders
            case "nearly_out":
                return self.weakest
            case "random":
                return []

    def _spares(self) -> list[Well]:
        return self.random.sample(self.alive, min(len(self.alive), SPARE_TARGETS + 1))

    def _refresh(self, at: int) -> None:
        self.alive = [well for well in self.wells.values() if not well.out]
        self.leaders = nsmallest(SHORTLIST, self.alive, key=by_score)
        self.weakest = nlargest(SHORTLIST, self.alive, key=_peril)
        self.expires = at + SHORTLIST_LIFE


def _peril(well: Well) -> int:
    return well.board.height + well.inbox.waiting
