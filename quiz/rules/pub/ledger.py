"""What only a pub's ledger records."""

from msgspec.structs import replace

from rooms.core.ranks import shared_ranks

from ..ledger import Ledger
from ..problems import Foul, gettext_noop
from ..tiebreak import Tiebreak
from ..turn import Answer, Erased, Status, Turn
from . import marking, rounds


class SheetLedger(Ledger):
    def seat(self, seat: int) -> None:
        super().seat(seat)
        if self.board.tiebreaks:
            self.board.settle()

    # The sheets

    def open(self, index: int) -> None:
        turn = self._begin(Turn(0, index, self.deck.deal(index)))
        turn.status = Status.ON_SHEET
        self._save(turn)

    def write(self, turn: Turn, seat: int, value: object) -> Answer:
        """In place of what the table wrote before. Writing the same again keeps its mark."""
        read, before = turn.question.read(value), turn.answers.get(seat)
        if before and before.value == read:
            return before
        self._unsettle(turn)
        if turn.answers.pop(seat, None):
            turn.forget()
        return self.add(turn, Answer(turn.number, seat, read, 0, turn.question.points))

    def erase(self, turn: Turn, seat: int) -> None:
        if seat in turn.answers:
            self._unsettle(turn)
            del turn.answers[seat]
            turn.forget()
            self.unsaved.append(Erased(turn.number, seat))

    def _unsettle(self, turn: Turn) -> None:
        """The nearest guess is open again. Only the host's own marks stay."""
        if turn.question.marked_alone or not turn.is_marked:
            return
        by_key = turn.question.verdicts(turn.given)
        answers = turn.answers.values()
        unmarked = [replace(a, credit=None) for a in answers if a.verdict == by_key[a.value]]
        turn.answers.update((answer.seat, answer) for answer in unmarked)
        self.unsaved += unmarked

    def collect(self, turn: Turn) -> None:
        """Mark what had to wait for all the answers, and what came after the host's marking."""
        self.unsaved += turn.mark(marking.verdicts(turn))

    def mark(self, turn: Turn, value: object, credit: float) -> None:
        self.unsaved += turn.mark(marking.by_hand(turn, value, credit))
        if turn.revealed:
            self._recount(repay_from=turn)

    # Jokers

    @property
    def joker_rounds(self) -> list[int]:
        """Doubling a quiz's only round would be no choice."""
        deck = self.deck
        scored = sorted({deck.round_of[n] for n, each in enumerate(deck.questions) if each.scored})
        return scored if len(scored) > 1 else []

    def joker_is_spent(self, seat: int) -> bool:
        """One that was played on a round that is then skipped comes back."""
        return self.board.players[seat].setup.joker in rounds.played(self)

    def set_joker(self, seat: int, round_: int | None) -> None:
        setup = self.board.players[seat].setup
        self._set_up(replace(setup, joker=round_))
        if not {setup.joker, round_}.isdisjoint(rounds.played(self)):
            self._recount(repay_from=self.turns[0])

    # Paper teams

    def put_on_paper(self, seat: int) -> None:
        self._set_up(replace(self.board.players[seat].setup, paper={}))

    def set_paper_score(self, seat: int, round_: int, points: int | None) -> None:
        setup = self.board.players[seat].setup
        if setup.paper is None:
            raise Foul("not_on_paper", gettext_noop("That team answers on its phone."))
        if round_ not in rounds.played(self):
            raise Foul("no_round", gettext_noop("That round has not been played."))
        if points and points > rounds.most_in(self, round_):
            message = gettext_noop("That is more than the round is worth. Leave out any joker.")
            raise Foul("too_many", message)
        scores = {other: score for other, score in setup.paper.items() if other != round_}
        self._set_up(replace(setup, paper=scores if points is None else scores | {round_: points}))
        self._recount(repay_from=None)

    # Ties

    def ties(self) -> dict[int, list[int]]:
        """The seats that share each rank that is shared, best first."""
        sharing: dict[int, list[int]] = {}
        for player in self.board.ranked():
            sharing.setdefault(self.board.rank(player), []).append(player.setup.seat)
        return {rank: seats for rank, seats in sharing.items() if len(seats) > 1}

    def break_tie(self, tiebreak: Tiebreak, number: int) -> None:
        """Teams that an earlier tie-break put above or below these stay there."""
        board = self.board
        taking_part = [board.players[seat] for seat in tiebreak.seats]
        for score in {player.score for player in taking_part}:
            level = [player for player in board.players.values() if player.score == score]
            # A correction may have brought in a team that was not asked. The tie then stands.
            ranks = {board.rank(player) for player in level if player in taking_part}
            if any(board.rank(p) in ranks and p not in taking_part for p in level):
                continue
            merits = {p: (-board.rank(p), -tiebreak.distance(p.setup.seat)) for p in level}
            for player, place in shared_ranks(merits).items():
                self._set_up(replace(player.setup, tiebreak=(number, place)))
        board.settle()
