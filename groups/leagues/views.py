"""Leagues' pages: for hosts, for the projector and, where a host shows one, for members."""

from math import ceil
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from groups.leagues import table
from groups.leagues.forms import LeagueForm
from groups.models import League
from rooms.games.group_access import for_hosts, for_members
from rooms.models import Group, Member
from rooms.views import ROWS_PER_PAGE, form_page

GAMES_PER_PAGE = 8
# On the projector.
LINES_PER_COLUMN, COLUMNS = 12, 3


@form_page
@for_hosts
def leagues(request: HttpRequest, group: Group) -> HttpResponse:
    form = _form(request, League(group=group))
    if form.is_valid():
        return redirect(form.save())
    context = {"group": group, "leagues": group.leagues.all(), "form": form}
    return render(request, "groups/leagues/leagues.html", context)


@form_page
@for_hosts
def league_page(request: HttpRequest, group: Group, league_id: int) -> HttpResponse:
    league = get_object_or_404(group.leagues, pk=league_id)
    # A row of its own, since a form writes even what it refuses into its instance.
    form = _form(request, get_object_or_404(group.leagues, pk=league_id))
    if form.is_valid():
        return redirect(form.save())
    context = _season(request, league, hosts=True) | {"group": group, "form": form}
    return render(request, "groups/leagues/league.html", context)


@require_POST
@for_hosts
def delete(request: HttpRequest, group: Group, league_id: int) -> HttpResponse:
    get_object_or_404(group.leagues, pk=league_id).delete()
    messages.success(request, _("The league has been deleted. Its games are still there."))
    return redirect("groups:leagues", group.pk)


@require_safe
@for_hosts
def screen(request: HttpRequest, group: Group, league_id: int) -> HttpResponse:
    league = get_object_or_404(group.leagues, pk=league_id)
    whole = table.of(league)
    page = Paginator(whole.lines, LINES_PER_COLUMN * COLUMNS).get_page(request.GET.get("page"))
    columns = max(ceil(len(page) / LINES_PER_COLUMN), 1)
    context = {"league": league, "table": whole, "lines": page, "columns": columns}
    return render(request, "groups/leagues/screen.html", context)


@require_safe
@for_members
def shown(request: HttpRequest, member: Member, league_id: int) -> HttpResponse:
    league = get_object_or_404(member.group.leagues, pk=league_id, shown=True)
    context = _season(request, league, hosts=False) | {"member": member}
    return render(request, "groups/leagues/shown.html", context)


def _form(request: HttpRequest, league: League) -> LeagueForm:
    return LeagueForm(request.POST if request.method == "POST" else None, instance=league)


def _season(request: HttpRequest, league: League, *, hosts: bool) -> dict[str, Any]:
    whole = table.of(league)
    latest_first = (whole.fixtures if hosts else whole.counted)[::-1]
    return {
        "league": league,
        "table": whole,
        "hosts": hosts,
        "lines": Paginator(whole.lines, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "fixtures": Paginator(latest_first, GAMES_PER_PAGE).get_page(request.GET.get("games")),
    }
