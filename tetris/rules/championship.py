"""A bracket of two-player matches. Each is called as soon as its players are free."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from msgspec import field

from tetris.rules.bracket import How, Pairing
from tetris.rules.contest import Contest, Knockout, State, result_of
from tetris.rules.elimination import DoubleElimination, SingleElimination
from tetris.rules.heat import Heat
from tetris.rules.knockout import LastStanding
from tetris.rules.modes import ScoreRace, TimeTrial
from tetris.rules.round_robin import RoundRobin
from tetris.rules.well import Entrant, Tally

# Long enough to see how the last game ended, and who is next.
BREAK = 6000
COUNTDOWN = 3000

Format = Literal["single", "double", "round_robin"]
AnyBracket = SingleElimination | DoubleElimination | RoundRobin
BRACKETS: dict[Format, type[AnyBracket]] = {
    "single": SingleElimination,
    "double": DoubleElimination,
    "round_robin": RoundRobin,
}
Game = ScoreRace | TimeTrial | LastStanding


class Championship(Contest, tag="championship"):
    model: Game
    """Never played: each game is a copy of it."""
    best_of: int
    grace: int
    format: Format = "single"
    final_best_of: int = 0
    ready_limit: int = 0
    """How long a match waits for its players to say that they are ready. With 0 it does not ask."""
    bracket: AnyBracket = field(default_factory=lambda: RoundRobin([]))
    entrants: dict[int, Entrant] = {}
    starts: int = 0
    """The latest countdown during which nobody was playing."""
    games_begun: int = 0
    games: dict[int, Game] = {}
    """Each match's latest game, until one of its players begins another."""
    totals: dict[int, Tally] = {}
    """Each player's finished games."""
    absent_since: dict[int, int] = {}
    withdrawn: dict[int, int] = {}
    """Those who have left, each with how many left before them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.heat_of = {seat: heat for heat in self.games.values() for seat in heat.wells}
        self._match_of = {heat.id: id for id, heat in self.games.items()}
        self.under_way = {id: each for id, each in self.bracket.pairings.items() if each.under_way}
        self.matches_won: Counter[int] = Counter()
        self.games_won: Counter[int] = Counter()
        for pairing in self.bracket.pairings.values():
            if pairing.winner and pairing.how != "bye":
                self.matches_won[pairing.winner] += 1
            self.games_won.update({seat: pairing.wins_of(seat) for seat in pairing.seats})

    def begin(self, seats: list[int], entrants: Mapping[int, Entrant] | None = None) -> None:
        """`seats` are in the order of their seeds."""
        self.bracket, self.entrants = BRACKETS[self.format].draw(seats), dict(entrants or {})
        self.totals = {seat: Tally() for seat in seats}
        self._go_on(starts=self.model.starts)
        self.news += [pairing for pairing in self.pairing_of.values() if not pairing.under_way]

    @property
    def pairing_of(self) -> dict[int, Pairing]:
        return self.bracket.pairing_of

    @property
    def over(self) -> bool:
        return self.bracket.over

    def first_to(self, pairing: Pairing) -> int:
        longer = self.final_best_of if self.bracket.is_final(pairing) else 0
        return max(self.best_of, longer) // 2 + 1

    def heats(self) -> list[Heat]:
        return [heat for heat in self.games.values() if not heat.over]

    def order(self) -> list[int]:
        """By the bracket, then by total score, then whoever joined first."""

        def key(seat: int) -> tuple[int, ...]:
            heat = self.heat_of.get(seat)
            running = heat.wells[seat].score if heat and not heat.over else 0
            return *self.bracket.merit(seat), self.totals[seat].score + running, -seat

        return sorted(self.totals, key=key, reverse=True)

    def tally(self, seat: int, now: int) -> Tally:
        heat = self.heat_of.get(seat)
        if heat is None or heat.over:
            return self.totals[seat]
        return self.totals[seat] + heat.wells[seat].tally(heat.played(now))

    def state(self, seat: int) -> State:
        if self.pairing_of[seat].state == "playing":
            return "playing"
        if self.bracket.is_out(seat) or seat in self.withdrawn:
            return "out"
        return "playing" if self.over else "waiting"

    def was_conceded(self) -> bool:
        ends = {pairing.how for pairing in self.bracket.pairings.values()}
        return super().was_conceded() or not ends.isdisjoint({"forfeit", "decided"})

    def attend(self, seat: int, now: int, *, present: bool) -> None:
        if present:
            self.absent_since.pop(seat, None)
        else:
            self.absent_since[seat] = now

    def confirm(self, seat: int, now: int) -> None:
        """The player is ready for the match to which they have been called."""
        pairing = self.pairing_of[seat]
        if pairing.ready_by is None or seat in pairing.ready:
            return
        pairing.ready += (seat,)
        self.news.append(pairing)
        if len(pairing.ready) == 2:
            self._begin_game(pairing, max(now + COUNTDOWN, pairing.called_at or 0))

    def withdraw(self, seat: int, now: int) -> None:
        if seat in self.withdrawn:
            return
        self.withdrawn[seat] = len(self.withdrawn)
        for pairing in self.bracket.owed_by(seat):
            self._cut_short(pairing, self._stayer(pairing), "forfeit", now)
        self._go_on(starts=now + BREAK)

    def tick(self, now: int) -> None:
        super().tick(now)
        for pairing in list(self.under_way.values()):
            if pairing.begun and self.absent_since.keys().isdisjoint(pairing.players):
                continue
            overdue = [seat for seat in pairing.seats if self._is_overdue(seat, pairing, now)]
            if overdue:
                winner = self._ahead(pairing) if overdue[1:] else pairing.opponent(overdue[0])
                self.decide(pairing, winner, "forfeit", now)
            elif pairing.ready_by is not None and now >= pairing.ready_by:
                self._begin_game(pairing, now + COUNTDOWN)

    def pause(self, now: int, until: int) -> None:
        super().pause(now, until)
        self.starts = until if self.heats() else self.starts
        for pairing in self.under_way.values():
            pairing.called_at = until
            if pairing.ready_by is not None:
                pairing.ready_by = until + self.ready_limit
        self._go_on(starts=until)

    def decide(self, pairing: Pairing, winner: int, how: How, now: int) -> None:
        """Settle an unfinished match, whose players are both known, without playing it out."""
        self._cut_short(pairing, winner, how, now)
        self._go_on(starts=now + BREAK)

    def _cut_short(self, pairing: Pairing, winner: int, how: How, now: int) -> None:
        heat = self.games.get(pairing.id)
        if heat is not None and not heat.over:
            at = heat.played(now)
            if how == "forfeit":
                heat.stop(heat.wells[pairing.opponent(winner)], "forfeit", at)
            heat.end(at)
            self.news.append(heat)
            self._file(heat, pairing, winner, how)
        self._award(pairing, winner, how)

    def _ended(self, heat: Heat, now: int) -> None:
        winner = heat.order()[0].seat
        pairing = self.pairing_of[winner]
        self._file(heat, pairing, winner, "played")
        pairing.wins[pairing.players.index(winner)] += 1
        self.games_won[winner] += 1
        if max(pairing.wins) >= self.first_to(pairing):
            self._award(pairing, winner, "played")
            self._go_on(starts=now + BREAK)
        else:
            self._begin_game(pairing, now + BREAK)

    def _file(self, heat: Heat, pairing: Pairing, winner: int, how: How) -> None:
        for seat, well in heat.wells.items():
            self.totals[seat] += well.tally(well.out_at)
        result = result_of(heat)
        result.scores.sort(key=lambda line: line[0] != winner)
        result.match, result.game, result.how = pairing.id, sum(pairing.wins) + 1, how
        result.stage, result.round, result.left = self.bracket.place_of(pairing)
        result.first_to = self.first_to(pairing)
        self.news.append(result)

    def _award(self, pairing: Pairing, winner: int, how: How) -> None:
        self.under_way.pop(pairing.id, None)
        pairing.ready_by, pairing.ready = None, ()
        self.matches_won[winner] += 1
        loser = pairing.opponent(winner)
        self.news += [pairing, Knockout(loser, "forfeit" if how == "forfeit" else "beaten", winner)]
        self.news += self.bracket.award(pairing, winner, how)

    def _go_on(self, starts: int) -> None:
        """Call every match that can be played. A forfeit takes no time."""
        while pairing := self.bracket.call(starts):
            self.under_way[pairing.id] = pairing
            if any(seat in self.withdrawn for seat in pairing.seats):
                self._award(pairing, self._stayer(pairing), "forfeit")
                continue
            pairing.ready = tuple(seat for seat in pairing.seats if self._is_bot(seat))
            if self.ready_limit and len(pairing.ready) < 2:
                pairing.ready_by = starts + self.ready_limit
                self.news.append(pairing)
            else:
                self._begin_game(pairing, starts)

    def _begin_game(self, pairing: Pairing, starts: int) -> None:
        for seat in pairing.seats:
            self._forget_game(seat)
        if all(heat.over for heat in reversed(self.games.values())):
            self.starts = starts
        pairing.begun, pairing.ready_by, pairing.ready = True, None, ()
        self.games_begun += 1
        number = self.games_begun
        heat = self.games[pairing.id] = self.model.again(number, starts)
        self._match_of[number] = pairing.id
        self.news.append(pairing)
        self._begin(heat, pairing.seats, self.entrants)

    def _forget_game(self, seat: int) -> None:
        if heat := self.heat_of.get(seat):
            del self.games[self._match_of.pop(heat.id)]
            for player in heat.wells:
                del self.heat_of[player]

    def _is_bot(self, seat: int) -> bool:
        return seat in self.entrants and self.entrants[seat].bot

    def _is_overdue(self, seat: int, pairing: Pairing, now: int) -> bool:
        since = self.absent_since.get(seat)
        return since is not None and now >= max(since, pairing.called_at or 0) + self.grace

    def _stayer(self, pairing: Pairing) -> int:
        """The opponent of whoever withdrew first."""
        return max(pairing.seats, key=lambda seat: self.withdrawn.get(seat, len(self.withdrawn)))

    def _ahead(self, pairing: Pairing) -> int:
        """More games won, then the lead in the game being played, then the better seed."""
        seats = sorted(pairing.seats, key=self.bracket.seed_of.__getitem__)
        if heat := self.games.get(pairing.id):
            seats = [well.seat for well in heat.order()]
        return max(seats, key=pairing.wins_of)
