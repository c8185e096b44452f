"""Who may see a game's results, which lines of them, and who has won."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from rooms.core import tokens
from rooms.models import Game, Participant, Result

PODIUM_STEPS = 3
# More than a podium has room for. The others are counted.
PODIUM_LINES = 12

Line = dict[str, Any]


def own_seats(request: HttpRequest, game: Game) -> QuerySet[Participant]:
    """The seats of the signed-in user, or of the guest whose seat token comes with the request.

    A token comes as the header X-Seat-Token, or as the cookie `seat-CODE` that the page sets.
    """
    text = request.headers.get("X-Seat-Token") or request.COOKIES.get(f"seat-{game.code}")
    token = tokens.verify(text, game.code)
    seats = game.participants.filter(removed=False)
    if isinstance(token, tokens.SeatToken):
        return seats.holding(token)
    return seats.filter(user_id=request.user.pk) if request.user.pk else seats.none()


def may_see_results(request: HttpRequest, game: Game) -> bool:
    return game.owner_id == request.user.pk or own_seats(request, game).exists()


def visible_results(request: HttpRequest, game: Game) -> QuerySet[Result]:
    """Best first. Where the game hides its standings, a player has none to see here."""
    results = game.results.select_related("participant").order_by("rank", "pk")
    if game.owner_id == request.user.pk:
        return results
    shown = game.shows_standings and may_see_results(request, game)
    return results if shown else results.none()


def teams(results: QuerySet[Result]) -> list[Line]:
    """Best first. Each member's `details` hold their team's whole line."""
    members = results.filter(details__team__has_keys=["name", "rank", "score"]).order_by()
    lines = members.values_list("details__team", flat=True).distinct()
    return sorted(lines, key=lambda team: (team["rank"], team.get("team"), team["name"]))


def has_winner(game: Game, results: QuerySet[Result]) -> bool:
    if not game.type.won_by_scoring:
        return results.exists()
    if lines := teams(results):
        return any(team["score"] > 0 for team in lines)
    return results.filter(score__gt=0).exists()


def winners(game: Game, results: QuerySet[Result]) -> list[str]:
    """The names of the teams in first place or, without teams, of the players."""
    if not has_winner(game, results):
        return []
    names = [team["name"] for team in teams(results) if team["rank"] == 1]
    return names or list(results.filter(rank=1).values_list("participant__name", flat=True))


def podium(results: QuerySet[Result]) -> dict[str, Any]:
    """The first `lines`, and how many more are `tied` with the last of them."""
    if lines := teams(results):
        return {"lines": lines, "tied": 0}
    placed = results.filter(rank__lte=PODIUM_STEPS)
    lines = [
        {
            "rank": line.rank,
            "score": line.score,
            "name": line.participant.name,
            "about": line.participant.about,
            "picture": line.participant.picture,
        }
        for line in placed[:PODIUM_LINES]
    ]
    return {"lines": lines, "tied": placed.count() - len(lines)}
