"""A bracket of two-player matches. A round's matches run at once."""

from random import Random

from msgspec import field, structs

from tetris.rules.bracket import FINAL, Bracket, How, Pairing
from tetris.rules.contest import Contest, Knockout, State, result_of
from tetris.rules.heat import Heat
from tetris.rules.modes import ScoreRace, TimeTrial
from tetris.rules.well import Tally

# Long enough to see how the last game ended, and who is next.
BREAK = 6000


class Championship(Contest, tag="championship"):
    model: ScoreRace | TimeTrial
    """Never played: each game is a copy of it."""
    best_of: int
    grace: int
    bracket: Bracket = field(default_factory=lambda: Bracket({}))
    round: int = 0
    round_starts: int = 0
    games_begun: int = 0
    games: dict[int, ScoreRace | TimeTrial] = {}
    """The latest game of each match in this round."""
    totals: dict[int, Tally] = {}
    """Each player's finished games."""
    absent_since: dict[int, int] = {}
    withdrawn: set[int] = set()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.heat_of = {seat: heat for heat in self.games.values() for seat in heat.wells}
        self._index()

    def begin(self, seats: list[int]) -> None:
        self.bracket = Bracket.draw(Random(self.model.seed).sample(seats, len(seats)))
        self.totals = {seat: Tally() for seat in seats}
        self._index()
        self._go_on(starts=self.model.starts)
        self.news += [pairing for pairing in self.pairing_of.values() if not pairing.begun]

    @property
    def over(self) -> bool:
        return self.bracket.pairings[FINAL].how is not None

    @property
    def unfinished(self) -> int:
        """The matches of this round that are still being played."""
        return len(self._playing)

    def heats(self) -> list[Heat]:
        return [heat for heat in self.games.values() if not heat.over]

    def order(self) -> list[int]:
        """Those still in, then by the round reached; within each, by total score."""

        def key(seat: int) -> tuple[int, int, int]:
            heat = self.heat_of.get(seat)
            running = heat.wells[seat].score if heat and not heat.over else 0
            lost_in = self.pairing_of[seat].id.bit_length() if self._is_out(seat) else 0
            return lost_in, -self.totals[seat].score - running, seat

        return sorted(self.totals, key=key)

    def tally(self, seat: int, now: int) -> Tally:
        heat = self.heat_of.get(seat)
        if heat is None or heat.over:
            return self.totals[seat]
        return self.totals[seat] + heat.wells[seat].tally(heat.played(now))

    def state(self, seat: int) -> State:
        state = self.pairing_of[seat].state
        if self._is_out(seat) or (state == "waiting" and seat in self.withdrawn):
            return "out"
        return "waiting" if state == "waiting" else "playing"

    def was_conceded(self) -> bool:
        ends = {pairing.how for pairing in self.bracket.pairings.values()}
        return super().was_conceded() or not ends.isdisjoint({"forfeit", "decided"})

    def attend(self, seat: int, now: int, *, present: bool) -> None:
        if present:
            self.absent_since.pop(seat, None)
        else:
            self.absent_since[seat] = now

    def withdraw(self, seat: int, now: int) -> None:
        self.withdrawn.add(seat)
        if (pairing := self.pairing_of[seat]).state == "playing":
            self.decide(pairing, pairing.opponent(seat), "forfeit", now)

    def tick(self, now: int) -> None:
        super().tick(now)
        for seat in [seat for seat in self.absent_since if self._is_overdue(seat, now)]:
            # Asked again, since an earlier forfeit may have settled this match or the round.
            if self._is_overdue(seat, now):
                pairing = self.pairing_of[seat]
                winner = pairing.opponent(seat)
                if self._is_overdue(winner, now):
                    winner = self._ahead(pairing)
                self.decide(pairing, winner, "forfeit", now)

    def pause(self, now: int, until: int) -> None:
        super().pause(now, until)
        self.round_starts = until

    def decide(self, pairing: Pairing, winner: int, how: How, now: int) -> None:
        """Settle an unfinished match, whose players are both known, without playing it out."""
        heat = self.games.get(pairing.id)
        if heat is not None and not heat.over:
            at = heat.played(now)
            if how == "forfeit":
                heat.stop(heat.wells[pairing.opponent(winner)], "forfeit", at)
            heat.end(at)
            self.news.append(heat)
            self._file(heat, pairing, winner)
        self._award(pairing, winner, how)
        self._go_on(starts=now + BREAK)

    def _ended(self, heat: Heat, now: int) -> None:
        winner = heat.order()[0].seat
        pairing = self.pairing_of[winner]
        self._file(heat, pairing, winner)
        pairing.wins[pairing.players.index(winner)] += 1
        if max(pairing.wins) > self.best_of // 2:
            self._award(pairing, winner, "played")
            self._go_on(starts=now + BREAK)
        else:
            self._begin_game(pairing, now + BREAK)

    def _file(self, heat: Heat, pairing: Pairing, winner: int) -> None:
        for seat, well in heat.wells.items():
            self.totals[seat] += well.tally(well.out_at)
        result = result_of(heat)
        result.scores.sort(key=lambda line: line[0] != winner)
        result.match, result.round, result.game = pairing.id, self.round, sum(pairing.wins) + 1
        self.news.append(result)

    def _award(self, pairing: Pairing, winner: int, how: How) -> None:
        self._playing.discard(pairing.id)
        loser = pairing.opponent(winner)
        self.news += [pairing, Knockout(loser, "forfeit" if how == "forfeit" else "beaten", winner)]
        if following := self.bracket.award(pairing, winner, how):
            self.pairing_of[winner] = following
            self.news.append(following)

    def _go_on(self, starts: int) -> None:
        """Open the next round once this one is settled. A round of forfeits takes no time."""
        while not self._playing and not self.over:
            self.round += 1
            self.round_starts = starts
            self.games, self.heat_of = {}, {}
            for pairing in self.bracket.round(self.round):
                if pairing.how:
                    continue
                if gone := self.withdrawn.intersection(pairing.seats):
                    self._award(pairing, pairing.opponent(max(gone)), "forfeit")
                else:
                    pairing.begun = True
                    self._playing.add(pairing.id)
                    self._begin_game(pairing, starts)

    def _begin_game(self, pairing: Pairing, starts: int) -> None:
        self.games_begun += 1
        number = self.games_begun
        heat = self.games[pairing.id] = structs.replace(
            self.model, id=number, seed=self.model.seed + number, starts=starts, wells={}
        )
        self.news.append(pairing)
        self._begin(heat, pairing.seats)

    def _index(self) -> None:
        # Later rounds have lower ids, so going down leaves each player's latest match.
        pairings = sorted(self.bracket.pairings.values(), key=lambda pairing: -pairing.id)
        self.pairing_of = {seat: pairing for pairing in pairings for seat in pairing.seats}
        self._playing = {pairing.id for pairing in pairings if pairing.state == "playing"}

    def _is_out(self, seat: int) -> bool:
        return self.pairing_of[seat].winner not in (None, seat)

    def _is_overdue(self, seat: int, now: int) -> bool:
        if seat not in self.absent_since or self.pairing_of[seat].state != "playing":
            return False
        return now >= max(self.absent_since[seat], self.round_starts) + self.grace

    def _ahead(self, pairing: Pairing) -> int:
        """More games won, then the lead in the game being played."""
        seats = [well.seat for well in self.games[pairing.id].order()]
        return max(seats, key=lambda seat: pairing.wins[pairing.players.index(seat)])
