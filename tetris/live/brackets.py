"""The bracket as people see it: their own match, and one part of the whole at a time."""

from collections import Counter

from rooms.core.room import Room
from rooms.core.seats import Viewer
from tetris.live import events
from tetris.live.cards import card_of
from tetris.live.events import BracketView, MatchView
from tetris.rules.bracket import Pairing
from tetris.rules.championship import Championship

# Fifteen matches are what a projector can show legibly.
DEPTH = 4
REST = 500


class Brackets:
    def __init__(self, room: Room, championship: Championship) -> None:
        self.room, self.championship = room, championship
        self.roots: dict[Viewer, int] = {}
        self.followers: Counter[int] = Counter()

    def follow(self, viewer: Viewer, root: int | None) -> None:
        if old := self.roots.pop(viewer, None):
            self.room.unfollow(viewer, f"bracket:{old}")
            self.followers[old] -= 1
        if root:
            self.roots[viewer] = root
            self.room.follow(viewer, f"bracket:{root}")
            self.followers[root] += 1

    def changed(self, pairing: Pairing) -> None:
        view = self.match(pairing)
        for number in pairing.seats:
            if seat := self.room.seats.get(number):
                self.room.send(seat, events.MATCH, view)
        self.room.coalesce("bracket", REST, self.publish)

    def publish(self) -> None:
        for root in +self.followers:
            self.room.publish(f"bracket:{root}", events.BRACKET, self.part(root))

    def part(self, root: int) -> BracketView:
        championship, bracket = self.championship, self.championship.bracket
        matches = [self.match(pairing) for pairing in bracket.part(root, DEPTH)]
        return BracketView(
            root, bracket.rounds, championship.round, championship.unfinished, matches
        )

    def match(self, pairing: Pairing) -> MatchView:
        return MatchView(
            id=pairing.id,
            round=self.championship.bracket.round_of(pairing),
            players=[card_of(self.room, seat) if seat else None for seat in pairing.players],
            wins=pairing.wins,
            state=pairing.state,
            winner=pairing.winner,
            how=pairing.how,
        )
