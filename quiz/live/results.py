"""A game's standings, as they are stored and as the API gives them."""

import msgspec

from quiz.rules.ledger import Ledger
from quiz.rules.marks import marked
from quiz.rules.pub import rounds
from quiz.rules.scoreboard import TeamScore
from quiz.rules.settings import Settings
from quiz.rules.statistics import Statistics
from rooms.core.match import Standing


def standings(
    ledger: Ledger, settings: Settings, figures: Statistics | None = None
) -> list[Standing]:
    """`figures` are those of the whole game, if they have been worked out already."""
    board = ledger.board
    figures = figures or Statistics(ledger.turns, board)
    teams: dict[int | None, TeamScore] = {team.team: team for team in board.teams()}
    chalked = rounds.scorecards(ledger) if settings.has_sheets else {}
    lines = []
    for player in board.ranked():
        seat = player.setup.seat
        recap = figures.recap(seat)
        details = {
            "questions": recap.questions,
            "right": recap.right,
            **({"partly": recap.partly, "credit": recap.credit} if recap.partly else {}),
            "average_ms": recap.average_ms,
            "best_streak": recap.best_streak,
            "team": msgspec.to_builtins(teams.get(player.setup.team)),
        }
        if pub := chalked.get(seat):
            details |= {"average_ms": None, **msgspec.to_builtins(pub)}
        own = marked(figures.turns, player.setup)
        if 0 < own.asked < recap.questions:
            details["asked"] = own.asked
        lines.append(Standing(seat, board.rank(player), player.score, details, own.mark))
    return lines
