"""The site's pages: finding, creating, entering and looking back on games."""

from collections.abc import Callable
from functools import wraps
from io import BytesIO
from typing import Any, cast

import segno
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from rest_framework.exceptions import ValidationError

from accounts.models import User
from rooms.core.errors import Refusal
from rooms.core.status import Status
from rooms.core.tokens import key_for
from rooms.forms import NewGameForm, filled_in_like, needed_settings, quick_choices
from rooms.games import guesses, lobby, remembered, results
from rooms.games.placings import Placings
from rooms.looks.shown import shown
from rooms.machine import reach
from rooms.machine.network import guest_origins
from rooms.models import Game
from rooms.registry import GAME_TYPES, GameType
from rooms.templatetags.look import art

View = Callable[..., HttpResponse]

CARDS_PER_PAGE = 6
ROWS_PER_PAGE = 50

form_page = require_http_methods(["GET", "HEAD", "POST"])


def by_code(view: View) -> View:
    """Give the view the game with the URL's code. A wrong code gets the join page, to try again."""

    @wraps(view)
    def find(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        try:
            game = guesses.find_game(request, code)
        except (Http404, Refusal) as error:
            status = 429 if isinstance(error, Refusal) else 404
            context = {"typed": code, "error": str(error)}
            return render(request, "rooms/join.html", context, status=status)
        return view(request, game, **kwargs)

    return find


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    own = Game.objects.open().filter(owner=request.user.pk or 0, parent=None)
    user, types = request.user, sorted(GAME_TYPES.values(), key=lambda kind: kind.has_children)
    context = {
        "types": [
            (kind, quick_choices(kind, user) if isinstance(user, User) else {}) for kind in types
        ],
        "public": _page(request, Game.objects.listed(), CARDS_PER_PAGE),
        "hosting": own[:CARDS_PER_PAGE],
    }
    return render(request, "rooms/home.html", context)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    if typed := request.GET.get("code"):
        return _go_play(request, typed)
    return render(request, "rooms/join.html")


@by_code
def _go_play(request: HttpRequest, game: Game) -> HttpResponse:
    return redirect(guesses.play_path((game.parent or game).code))


@require_safe
@by_code
def room(request: HttpRequest, game: Game, view: str, stream: bool = False) -> HttpResponse:
    if view == "screen" and not stream and _comes_from_stream(request):
        return redirect(reverse("stream", args=[game.code], query=request.GET))
    if view == "host" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    if view == "host":
        check_host(request, game)
        _note_language(game.owner)
        for warning in game.type.warnings(game.pk) if game.is_open else ():
            messages.warning(request, warning)
    if view == "screen" and game.owner.language in dict(settings.LANGUAGES):
        translation.activate(game.owner.language)
    member = remembered.member_of(request, game.group_id) if view in ("play", "host") else None
    sign_in = _sign_in_path(game, view)
    if sign_in and view == "play" and not (member or results.own_seats(request, game).exists()):
        return redirect(sign_in)
    may_sit = game.status == Status.LOBBY and not game.parent
    is_round = game.parent and game.parent.type.runs_itself
    page = {
        "code": game.code,
        "game": game.kind,
        "title": game.shown_title,
        "view": view,
        "over": not game.is_open,
        "script": static(game.type.script),
        "eventNames": dict(game.type.event_names),
        "hostMayPlay": may_sit and game.type.host_plays(game.chosen),
        "nameless": game.type.nameless(game.chosen) and not game.group_id,
        "nameLabel": game.type.name_label(game.chosen),
        "botLabel": game.type.bot_label,
        "partyRound": {"art": art(game.kind)} if is_round else None,
        "joinCode": (game.parent or game).code,
        "key": key_for(game.code),
        "joinKey": key_for((game.parent or game).code),
        "origins": guest_origins(request),
        "reach": None if view == "play" else reach.check(request, (game.parent or game).created),
        "unhurried": game.waits_for_members,
        "publicOrigin": reach.public_origin(request) if view == "host" else None,
        "userName": request.user.get_username(),
        "signIn": sign_in,
        "member": member and {"name": member.seat_name, "token": member.token},
    }
    if view == "host" and game.group_id:
        page["missing"] = reverse("groups:api-missing", args=[game.group_id, game.code])
    own = shown(getattr(game.owner, "look", None), large=view in ("host", "screen"))
    context = {"game": game, "page": page, "own": own, "stream": stream}
    response = render(request, "rooms/room.html", context)
    if member:
        remembered.remember(request, response, member)
    return response


def _note_language(host: User) -> None:
    if host.language != translation.get_language():
        User.objects.filter(pk=host.pk).update(language=translation.get_language())


def _comes_from_stream(request: HttpRequest) -> bool:
    """To a room a stream is a projector, so it is sent on to a rematch or a night as one."""
    return request.headers.get("Referer", "").startswith(request.build_absolute_uri("/stream/"))


def _sign_in_path(game: Game, view: str) -> str | None:
    if game.group_id is None:
        return None
    query = {"k": key_for(game.code), "view": view}
    return reverse("groups:game-sign-in", args=[game.code], query=query)


@require_safe
@by_code
def qr_code(request: HttpRequest, game: Game) -> HttpResponse:
    """`?address=N` picks among this machine's own addresses, so no other site can be encoded."""
    origins = {str(index): origin for index, origin in enumerate(guest_origins(request))}
    origin = origins.get(request.GET.get("address", ""), origins["0"])
    return qr_image(origin + guesses.play_path(game.code))


def qr_image(address: str) -> HttpResponse:
    image = BytesIO()
    segno.make_qr(address).save(image, "svg", border=3, light="white", omitsize=True)
    return HttpResponse(image.getvalue(), "image/svg+xml")


@require_safe
@by_code
def reached(request: HttpRequest, game: Game) -> HttpResponse:
    return JsonResponse(reach.check(request, game.created), safe=False)


@login_required
@form_page
def new_game(request: HttpRequest, kind: str) -> HttpResponse:
    game_type, user = _game_type(kind), cast(User, request.user)
    data = request.POST if request.method == "POST" else None
    form = NewGameForm(game_type, user, data, initial=request.GET.dict())
    if form.is_valid():
        try:
            public = form.cleaned_data["public"]
            group = lobby.chosen_group(user, form.cleaned_data.get("group"))
            game = lobby.create_game(user, kind, form.settings(), public=public, group=group)
        except ValidationError as error:
            form.blame(error)
        else:
            return redirect("host", game.code)
    return render(request, "rooms/new_game.html", {"type": game_type, "form": form})


@login_required
@require_POST
def quick_start(request: HttpRequest, kind: str) -> HttpResponse:
    """Plays what the home page showed, whatever has been added or changed since."""
    game_type, user = _game_type(kind), cast(User, request.user)
    needed = {name: request.POST.get(name) for name in needed_settings(game_type)}
    if None not in needed.values():
        chosen = game_type.site_settings(needed)
        try:
            group = lobby.chosen_group(user, request.POST.get("group"))
            return redirect("host", lobby.create_game(user, kind, chosen, group=group).code)
        except ValidationError as error:
            for problems in cast(dict[str, list[str]], error.detail).values():
                messages.error(request, " ".join(problems))
    return redirect("new-game", kind)


@login_required
@require_safe
def games(request: HttpRequest) -> HttpResponse:
    mine = Game.objects.involving(request.user)
    # A night's games go under it.
    children = Prefetch("children", mine.order_by("pk"))
    listed = mine.exclude(parent__in=mine).prefetch_related(children, "group")
    page = _page(request, listed, ROWS_PER_PAGE)
    return render(request, "rooms/games.html", {"games": page})


@require_safe
@by_code
def game_results(request: HttpRequest, game: Game) -> HttpResponse:
    if not results.may_see_results(request, game):
        raise PermissionDenied(_("Results are for the host and those who played."))
    scored = game.type.is_scored(game.pk)
    visible = results.visible_results(request, game) if scored else game.results.none()
    page, placings = _page(request, visible, ROWS_PER_PAGE), Placings(game, visible)
    ranked = not game.waits_for_members
    context = {
        "game": game,
        "owned": game.owner_id == request.user.pk,
        "readable": game.is_readable_by(request.user),
        "scored": scored,
        "results": page,
        "point": game.point,
        "teams": placings.shown_teams,
        "ranked": ranked,
        "podium": placings.podium() if ranked else None,
    }
    if page.number == 1 and context["podium"]:
        context["reasons"] = game.type.explain_ranks(game.chosen, [line.score for line in page])
    return render(request, "rooms/game.html", context)


@login_required
@require_POST
@by_code
def play_again(request: HttpRequest, game: Game) -> HttpResponse:
    check_host(request, game)
    if game.waits_for_members:
        return redirect(reverse("new-game", args=[game.kind], query=filled_in_like(game)))
    try:
        return redirect("host", lobby.play_again(game.parent or game).code)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(game)


@login_required
@form_page
@by_code
def delete_game(request: HttpRequest, game: Game) -> HttpResponse:
    check_host(request, game)
    if request.method != "POST":
        return render(request, "rooms/delete_game.html", {"game": game})
    lobby.delete_game(game.pk)
    messages.success(request, _("The game has been deleted."))
    return redirect("games")


def check_host(request: HttpRequest, game: Game) -> None:
    if game.owner_id != request.user.pk:
        raise PermissionDenied(_("Only the game’s host can do this."))


def _game_type(kind: str) -> GameType:
    if kind not in GAME_TYPES:
        raise Http404
    return GAME_TYPES[kind]


def _page(request: HttpRequest, rows: QuerySet[Any], size: int) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))
