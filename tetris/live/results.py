"""A game's standings, as they are stored and as the API gives them."""

from collections import defaultdict
from typing import Any

from msgspec import UNSET, to_builtins

from rooms.core.match import Standing
from rooms.core.questions import Marks
from rooms.core.room import Room
from tetris.live.events import Figures, TeamResult
from tetris.live.lineup import Lineup
from tetris.live.play import Play
from tetris.ranking import shared_places
from tetris.rules.championship import Championship
from tetris.rules.well import FIGURES
from tetris.settings import Settings


def standings(play: Play, lineup: Lineup, settings: Settings) -> list[Standing]:
    contest = play.contest
    matches = _matches(contest, lineup) if isinstance(contest, Championship) else {}
    teams = {
        each.team: TeamResult(each.team, each.name, each.size, each.score, each.rank)
        for each in play.scoreboard.standings.teams
    }
    lines = []
    for rank, seat in enumerate(play.scoreboard.order(), 1):
        tally = contest.tally(seat, play.now)
        details: dict[str, Any] = {name: getattr(tally, name) for name in FIGURES}
        if entrant := lineup.entrants.get(seat):
            terms = {"team": teams.get(entrant.team or 0), "handicap": entrant.handicap}
            details |= {name: to_builtins(value) for name, value in terms.items() if value}
        if isinstance(contest, Championship):
            played, won = matches.get(seat, []), contest.matches_won[seat]
            details |= {"seed": contest.bracket.seed_of[seat], "matches": played}
            details |= {"won": won, "lost": len(played) - won}
        marks = play.quiz.questions.marks(seat) if play.quiz else Marks()
        if marks.questions:
            details |= {"right": marks.right, "questions": marks.questions}
        lines.append(Standing(seat, rank, tally.score, details, marks.mark))
    if lines and is_walkover(play):
        lines[0].details["walkover"] = True
    else:
        for rank, place in shared_places(settings, [line.score for line in lines]).items():
            lines[rank - 1].details["shared_rank"] = place
    return lines


def is_walkover(play: Play) -> bool:
    """Nobody has scored, but there is a winner, because another player gave way."""
    scored = any(play.contest.tally(seat, play.now).score for seat in play.room.seats)
    return not scored and play.contest.was_conceded()


def figures(room: Room, line: Standing) -> Figures:
    figures = {name: line.details[name] for name in FIGURES}
    figures |= {name: line.details.get(name, UNSET) for name in ("walkover", "right", "questions")}
    return Figures(line.seat, room.seats[line.seat].name, line.rank, line.score, **figures)


def _matches(championship: Championship, lineup: Lineup) -> dict[int, list[dict[str, Any]]]:
    """Who beat whom: each player's finished matches, in the order in which they were called."""
    handicapped = {seat for seat, entrant in lineup.entrants.items() if entrant.handicap}
    pairings = championship.bracket.pairings.values()
    finished = (pairing for pairing in pairings if pairing.how not in (None, "bye"))
    matches = defaultdict(list)
    for pairing in sorted(finished, key=lambda each: (each.called_at is None, each.called_at)):
        for seat in pairing.seats:
            opponent = pairing.opponent(seat)
            matches[seat].append(
                {
                    "match": pairing.id,
                    "opponent": opponent,
                    "won": pairing.winner == seat,
                    "games": [pairing.wins_of(seat), pairing.wins_of(opponent)],
                    "how": pairing.how,
                    "handicapped": not handicapped.isdisjoint(pairing.seats),
                }
            )
    return matches
