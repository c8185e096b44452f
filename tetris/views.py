"""The replay pages. Their steps come from the API."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms.games.results import may_see_results, own_seats
from rooms.models import Game
from rooms.views import ROWS_PER_PAGE, by_code
from tetris import limits
from tetris.api import shown_players
from tetris.replay_story import duel_story
from tetris.serializers import ReplayPlayerSerializer, ReplaysQuery


@require_safe
@by_code
def replays(request: HttpRequest, game: Game) -> HttpResponse:
    """A championship's games, last first. Any other mode has one replay, and goes to it."""
    _check_access(request, game)
    heats = game.replays.order_by("-heat")
    if only := heats.filter(match=None).first():
        return redirect("tetris:replay", game.code, only.heat)
    name = request.GET.get("name", "").replace("\0", "").strip()
    if name:
        heats = heats.filter(players__participant__name__icontains=name).distinct()
    heats = heats.prefetch_related(Prefetch("players", shown_players()))
    page = Paginator(heats, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tetris/replays.html", {"game": game, "heats": page, "name": name})


@require_safe
@by_code
def replay(request: HttpRequest, game: Game, heat: int) -> HttpResponse:
    """The best boards of a heat, after that of `?seat=`, or else the viewer's own."""
    _check_access(request, game)
    stored = get_object_or_404(game.replays, heat=heat)
    query = ReplaysQuery(data=request.GET)
    if not query.is_valid():
        raise Http404
    seat = query.validated_data.get("seat")
    wanted = game.participants.filter(seat=seat) if seat else own_seats(request, game)
    players = shown_players().filter(replay=stored)
    first = list(players.filter(participant__in=wanted)[:1])
    shown = list(dict.fromkeys([*first, *players[: limits.REPLAY_SEATS]]))[: limits.REPLAY_SEATS]
    if len(shown) == stored.size == 2:
        # Or the winner would be given away by always standing on the left.
        shown.sort(key=lambda player: player.participant.seat)
    data = {
        "url": reverse("tetris:api-replay", args=[game.code, heat]),
        "players": [
            ReplayPlayerSerializer(player).data | {"name": game.shown_name(player.participant)}
            for player in shown
        ],
        "duel": duel_story(game, stored, shown),
    }
    context = {"game": game, "replay": stored, "data": data, "crowded": stored.size > len(shown)}
    return render(request, "tetris/replay.html", context)


def _check_access(request: HttpRequest, game: Game) -> None:
    if game.kind != "tetris":
        raise Http404
    if not may_see_results(request, game):
        raise PermissionDenied(_("Replays are for the host and those who played."))
