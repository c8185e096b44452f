"""Who an attack lands on."""

from heapq import nlargest, nsmallest
from random import Random
from typing import NamedTuple

from tetris.rules.well import Well, by_score

# Random players tried when the chosen one can bear no more. Past that the room is saturated.
SPARE_TARGETS = 4

# A crowd that aims at the leader or the weakest spills on to the next few before anyone else.
SHORTLIST = 4
SHORTLIST_LIFE = 500


class Rivals(NamedTuple):
    """Those whom one team may attack. Without teams, everyone."""

    alive: list[Well]
    leaders: list[Well]
    weakest: list[Well]


class Targets:
    """Chooses in constant time, from shortlists made at most twice a second."""

    def __init__(self, wells: dict[int, Well], random: Random) -> None:
        self.wells = wells
        self.random = random
        self.rivals: dict[int, Rivals] = {}
        self.expires = 0

    def choose(self, sender: Well, rows: int, at: int, *, duel: bool) -> Well | None:
        rivals = self._rivals(sender.team, at)
        for well in rivals.alive if duel else self._candidates(sender, rivals):
            if sender.is_rival(well) and not well.out and (duel or well.inbox.bears(rows, at)):
                return well
        return None

    def _candidates(self, sender: Well, rivals: Rivals) -> list[Well]:
        spares = self.random.sample(rivals.alive, min(len(rivals.alive), SPARE_TARGETS + 1))
        match sender.inbox.strategy:
            case "attackers":
                return [self.wells[seat] for seat in sender.inbox.attackers] + spares
            case "leader":
                return rivals.leaders + spares
            case "nearly_out":
                return rivals.weakest + spares
            case "random":
                return spares

    def _rivals(self, team: int, at: int) -> Rivals:
        if at >= self.expires:
            self.rivals, self.expires = {}, at + SHORTLIST_LIFE
        if team not in self.rivals:
            others = (well for well in self.wells.values() if not team or well.team != team)
            alive = [well for well in others if not well.out]
            leaders = nsmallest(SHORTLIST, alive, key=by_score)
            self.rivals[team] = Rivals(alive, leaders, nlargest(SHORTLIST, alive, key=_peril))
        return self.rivals[team]


def _peril(well: Well) -> int:
    return well.board.height + well.inbox.waiting
