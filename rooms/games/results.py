"""Who may see a game's results, and which lines of them."""

from django.db.models import QuerySet
from django.http import HttpRequest

from rooms.core import tokens
from rooms.games import remembered
from rooms.models import Game, Participant, Result


def seat_token(request: HttpRequest, code: str) -> str | None:
    """It comes as the header X-Seat-Token, or as the cookie `seat-CODE` that the page sets."""
    return request.headers.get("X-Seat-Token") or request.COOKIES.get(f"seat-{code}")


def own_seats(request: HttpRequest, game: Game) -> QuerySet[Participant]:
    """The seats of the remembered member, of the guest with a seat token, or else of the user."""
    token = tokens.verify(seat_token(request, game.code), game.code)
    seats = game.participants.filter(removed=False)
    if member := remembered.member_of(request, game.group_id):
        return seats.filter(member=member)
    if isinstance(token, tokens.SeatToken):
        return seats.holding(token)
    return seats.filter(user_id=request.user.pk) if request.user.pk else seats.none()


def may_see_results(request: HttpRequest, game: Game) -> bool:
    return game.is_readable_by(request.user) or own_seats(request, game).exists()


def visible_results(request: HttpRequest, game: Game) -> QuerySet[Result]:
    """Best first. Where the game hides its standings, a player has none to see here."""
    results = game.results.select_related("participant").order_by("rank", "pk")
    if game.is_readable_by(request.user):
        return results
    shown = game.shows_standings and may_see_results(request, game)
    return results if shown else results.none()
