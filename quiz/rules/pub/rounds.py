"""Scores as a pub chalks them up: team by round."""

from msgspec import Struct

from rooms.core.ranks import in_points

from ..ledger import Ledger
from ..scoring import PUB_POINT
from ..turn import Status


class Scorecard(Struct):
    """What a pub adds to a team's line in the results."""

    # Its score as the screens show it.
    points: float
    # Its score in each round that was played, with the joker.
    rounds: dict[int, int]
    joker: int | None
    paper: bool
    # Whether a tie-break gave it its rank.
    tiebreak: bool


def scorecards(ledger: Ledger) -> dict[int, Scorecard]:
    won = {round_: points_in(ledger, round_) for round_ in played(ledger)}
    return {
        seat: Scorecard(
            in_points(player.score, PUB_POINT),
            {round_: points[seat] for round_, points in won.items()},
            player.setup.joker if player.setup.joker in won else None,
            player.setup.paper is not None,
            seat in ledger.board.tiebreaks,
        )
        for seat, player in ledger.board.players.items()
    }


def played(ledger: Ledger) -> list[int]:
    """The rounds in which a question that scores has been read out."""
    asked = (t for t in ledger.turns if t.question.scored and t.status is not Status.DROPPED)
    return sorted({ledger.deck.round_of[turn.index] for turn in asked})


def points_in(ledger: Ledger, round_: int) -> dict[int, int]:
    """What each team has won in a round, with its joker."""
    points = {seat: p.setup.paper_points(round_) for seat, p in ledger.board.players.items()}
    for turn in ledger.turns:
        if turn.counts and ledger.deck.round_of[turn.index] == round_:
            for seat, answer in turn.answers.items():
                points[seat] += answer.points
    return points


def most_in(ledger: Ledger, round_: int) -> int:
    """What a round's questions are worth together, without a joker."""
    deck = ledger.deck
    questions = (deck.deal(index) for index, own in enumerate(deck.round_of) if own == round_)
    return sum(question.points for question in questions if question.scored)
