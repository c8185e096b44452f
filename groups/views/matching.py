"""A game that is over becomes a group's, or gives its players to a new one."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from groups import matching
from groups.forms import NameForm
from groups.views.hosts import refusal_shown
from rooms import limits
from rooms.core.direction import isolate
from rooms.core.names import CODE_POINTS_PER_CHARACTER, name_key
from rooms.games.group_access import hosted_group
from rooms.models import Game, Group
from rooms.views import by_code, check_host, form_page

PLAYERS_PER_PAGE = 100


@login_required
@form_page
@by_code
def choose(request: HttpRequest, game: Game) -> HttpResponse:
    check_host(request, game)
    user, form = cast(User, request.user), NameForm(request.POST or None)
    with refusal_shown(request):
        matching.check(game)
        if game.group_id and user.hosted_groups.filter(pk=game.group_id).exists():
            return redirect("groups:match", game.group_id, game.code)
        if form.is_valid():
            return redirect(matching.make_group(user, form.instance, game))
        context = {"game": game, "form": form, "groups": user.hosted_groups.all()}
        return render(request, "groups/choose.html", context)
    return redirect(game)


@login_required
@form_page
@by_code
def match(request: HttpRequest, game: Game, pk: int) -> HttpResponse:
    check_host(request, game)
    group = hosted_group(request, pk)
    if "leave" in request.POST:
        with refusal_shown(request):
            matching.match(game, None, {})
        return redirect(game)
    seats, members = list(matching.players(game)), list(group.members.all())
    page = Paginator(seats, PLAYERS_PER_PAGE).get_page(request.GET.get("page"))
    if request.method == "POST":
        longest = limits.MEMBER_NAME_LENGTH * CODE_POINTS_PER_CHARACTER
        typed = {seat.seat: request.POST.get(f"seat-{seat.seat}", "")[:longest] for seat in page}
        with refusal_shown(request):
            matching.match(game, group, _members_named(group, typed))
            messages.success(
                request, _("The game counts for %(group)s.") % {"group": isolate(group)}
            )
            return redirect(f"?page={page.next_page_number()}" if page.has_next() else game)
    else:
        names = {member.pk: member.name for member in members}
        suggested = matching.suggest(seats, members)
        typed = {seat.seat: names.get(suggested.get(seat.seat, 0), "") for seat in page}
    rows = [(seat, typed[seat.seat]) for seat in page]
    context = {"game": game, "group": group, "page": page, "rows": rows, "members": members}
    return render(request, "groups/match.html", context)


def _members_named(group: Group, typed: dict[int, str]) -> dict[int, int | None]:
    ids = dict(group.members.values_list("key", "pk"))
    keys = {seat: name_key(name) for seat, name in typed.items()}
    for seat, key in keys.items():
        if key and key not in ids:
            raise ValidationError(_("“%(name)s” is not a member.") % {"name": isolate(typed[seat])})
    return {seat: ids.get(key) for seat, key in keys.items()}
