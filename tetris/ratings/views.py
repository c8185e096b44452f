"""The ratings tab of a group, for its hosts and for its members."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_safe

from rooms.games.group_access import for_hosts, for_members
from rooms.models import Group, Member
from rooms.views import ROWS_PER_PAGE
from tetris.ratings import tables
from tetris.ratings.bouts import ladder_of
from tetris.ratings.chart import chart
from tetris.ratings.ladder import SETTLED, Ladder

LATEST_GAMES = 20


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
def ratings(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method == "POST":
        tables.show(group.pk, shown="show" in request.POST)
        return redirect("tetris:ratings", group.pk)
    context = {
        "group": group,
        "lines": _page_of_table(request, group.pk, ladder_of(group.pk)),
        "shown": tables.is_shown(group.pk),
        "settled": SETTLED,
    }
    return render(request, "tetris/ratings/group.html", context)


@require_safe
@for_hosts
def rating(request: HttpRequest, group: Group, member: int) -> HttpResponse:
    context = _profile(get_object_or_404(group.members, pk=member), ladder_of(group.pk))
    return render(request, "tetris/ratings/member.html", context | {"group": group})


@require_safe
@for_members
def own_rating(request: HttpRequest, member: Member) -> HttpResponse:
    ladder = ladder_of(member.group_id)
    context = _profile(member, ladder) | {"member": member}
    if tables.is_shown(member.group_id):
        context["lines"] = _page_of_table(request, member.group_id, ladder)
    return render(request, "tetris/ratings/own.html", context)


def _page_of_table(request: HttpRequest, group_id: int, ladder: Ladder) -> Page[tables.RankedLine]:
    lines = tables.table(group_id, ladder)
    return Paginator(lines, ROWS_PER_PAGE).get_page(request.GET.get("page"))


def _profile(member: Member, ladder: Ladder) -> dict[str, Any]:
    profile = tables.profile(member, ladder)
    return {
        "profile": profile,
        "chart": chart([game.rating for game in profile.history]),
        "latest": profile.history[::-1][:LATEST_GAMES],
        "rivals": profile.head_to_head[:ROWS_PER_PAGE],
        "settled": SETTLED,
    }


urlpatterns = [
    path("groups/<int:pk>/ratings/", ratings, name="ratings"),
    path("groups/<int:pk>/ratings/<int:member>/", rating, name="rating"),
    path("g/<slug:key>/ratings/", own_rating, name="own-rating"),
]
