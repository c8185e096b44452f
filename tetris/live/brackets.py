"""The bracket as people see it: their own match, and one part of the whole at a time."""

from collections import Counter

from msgspec.structs import astuple

from rooms.core.room import Room
from rooms.core.seats import Viewer
from tetris.live import events
from tetris.live.cards import card_of
from tetris.live.events import BracketView, MatchView, TableRow
from tetris.rules.bracket import MAIN_PART, Pairing
from tetris.rules.championship import Championship
from tetris.rules.handicaps import EVEN, Handicap
from tetris.rules.round_robin import RoundRobin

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
        """A player hears how the match that they were in ended, and last of all their next."""
        view = self.match(pairing)
        for seat in filter(None, map(self.room.seats.get, pairing.seats)):
            own = self.championship.pairing_of[seat.number]
            if own is pairing or pairing.called_at is not None:
                self.room.send(seat, events.MATCH, view)
            if own is not pairing:
                self.room.send(seat, events.MATCH, self.match(own))
        self.room.coalesce("bracket", REST, self.publish)

    def publish(self) -> None:
        for root in +self.followers:
            self.room.publish(f"bracket:{root}", events.BRACKET, self.part(root))

    def part(self, root: int) -> BracketView:
        championship, bracket = self.championship, self.championship.bracket
        under_way = championship.under_way.values()
        earliest = min(under_way, key=self._round_of, default=None)
        return BracketView(
            root=root,
            rounds=bracket.rounds,
            round=self._round_of(earliest) if earliest else bracket.rounds,
            playing=len(under_way),
            matches=[self.match(pairing) for pairing in bracket.part(root)],
            bracket=championship.format,
            busy_root=bracket.root_for(earliest) if earliest else MAIN_PART,
            table=self._table(bracket) if isinstance(bracket, RoundRobin) else [],
        )

    def match(self, pairing: Pairing) -> MatchView:
        bracket, players = self.championship.bracket, pairing.players
        stage, round, left = bracket.place_of(pairing)
        return MatchView(
            id=pairing.id,
            round=round,
            players=[card_of(self.room, seat) if seat else None for seat in players],
            wins=pairing.wins,
            state=pairing.state,
            winner=pairing.winner,
            how=pairing.how,
            stage=stage,
            left=left,
            root=bracket.root_for(pairing),
            first_to=self.championship.first_to(pairing),
            seeds=[bracket.seed_of[seat] if seat else None for seat in players],
            handicaps=[self._handicap(seat) for seat in players],
            ready_by=pairing.ready_by,
            ready=list(pairing.ready),
        )

    def _round_of(self, pairing: Pairing) -> int:
        """The round of the whole bracket. Losers play two to each of the winners'."""
        bracket = self.championship.bracket
        stage, round, _left = bracket.place_of(pairing)
        if stage == "losers":
            return round // 2 + 1
        return bracket.rounds if bracket.is_final(pairing) else round

    def _handicap(self, seat: int | None) -> Handicap | None:
        entrant = self.championship.entrants.get(seat or 0)
        return entrant.handicap if entrant and entrant.handicap != EVEN else None

    def _table(self, bracket: RoundRobin) -> list[TableRow]:
        seats = filter(None, map(self.room.seats.get, self.championship.order()))
        return [
            TableRow(
                seat.number, seat.name, seat.picture, rank, *astuple(bracket.table[seat.number])
            )
            for rank, seat in enumerate(seats, 1)
        ]
