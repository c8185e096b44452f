"""The gradebook's pages: a group's for its hosts, and a member's for the hosts and for them."""

import secrets
from typing import Any, cast

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from rest_framework.exceptions import ValidationError

from accounts.models import User
from groups import periods
from groups.gradebook import book, chart, missed
from groups.gradebook.book import Book, Row
from groups.gradebook.forms import GradingForm, PeriodForm
from groups.models import Grading
from rooms.core.status import Status
from rooms.games.group_access import for_hosts, for_members
from rooms.models import Group, Member, Result
from rooms.registry import marking
from rooms.views import ROWS_PER_PAGE, form_page

# As many as fit across a laptop.
QUIZZES_PER_PAGE = 9
QUIZZES_LISTED = 20
OTHER_GAMES = 10
WEAKEST = 12


@form_page
@for_hosts
def gradebook(request: HttpRequest, group: Group) -> HttpResponse:
    grading = Grading.of(group)
    # Before the form writes what was typed into `grading`.
    scale, scale_name = grading.chosen(), grading.scale
    form = GradingForm(request.POST if request.method == "POST" else None, instance=grading)
    if form.is_valid():
        form.save()
        return redirect(request.get_full_path())
    dates = PeriodForm(request.GET)
    whole = book.for_hosts(group, dates.period())
    latest_first = range(len(whole.columns))[::-1]
    quizzes = Paginator(latest_first, QUIZZES_PER_PAGE).get_page(request.GET.get("quizzes"))
    columns = [whole.columns[position] for position in quizzes]
    weak = sorted((row for row in whole.rows if row.needs_help), key=lambda row: row.average or 0)
    context = {
        "group": group,
        "book": whole,
        "scale": scale,
        "scale_name": scale_name,
        "form": form,
        "dates": dates,
        "quizzes": quizzes,
        "columns": columns,
        "rows": Paginator(whole.rows, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "late": book.latecomers(columns),
        "weakest": weak[:WEAKEST],
        "also_weak": len(weak[WEAKEST:]),
        "marking": marking(),
        "key": secrets.token_urlsafe(16),
    }
    return render(request, "groups/gradebook/gradebook.html", context)


@require_POST
@for_hosts
def quiz_of_missed(request: HttpRequest, group: Group) -> HttpResponse:
    user, key = cast(User, request.user), request.POST.get("key", "")
    try:
        return redirect(missed.make_quiz(group, PeriodForm(request.GET).period(), user, key).url)
    except ValidationError as error:
        messages.error(request, cast(dict[str, str], error.detail)["detail"])
        return redirect(reverse("groups:gradebook", args=[group.pk], query=request.GET))


@require_POST
@for_hosts
def count_game(request: HttpRequest, group: Group, code: str) -> HttpResponse:
    periods.set_counting(get_object_or_404(group.games, code=code), "counts" in request.POST)
    back = request.POST.get("next", "")
    safe = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back) if safe else redirect("groups:gradebook", group.pk)


@require_safe
@for_hosts
def pupil(request: HttpRequest, group: Group, member_id: int) -> HttpResponse:
    dates = PeriodForm(request.GET)
    whole = book.for_hosts(group, dates.period())
    row = next((row for row in whole.rows if row.member.pk == member_id), None)
    if row is None:
        raise Http404(_("The group has no such member."))
    context = _progress(request, group, whole, row) | {"hosts": True, "dates": dates}
    return render(request, "groups/gradebook/pupil.html", context)


@require_safe
@for_members
def own_results(request: HttpRequest, member: Member) -> HttpResponse:
    own = book.for_member(member)
    context = _progress(request, member.group, own, own.rows[0])
    context["leagues"] = member.group.leagues.filter(shown=True)
    return render(request, "groups/gradebook/own_results.html", context)


def _progress(request: HttpRequest, group: Group, whole: Book, row: Row) -> dict[str, Any]:
    quizzes = list(zip(whole.columns, row.cells, strict=True))[::-1]
    page = Paginator(quizzes, QUIZZES_LISTED).get_page(request.GET.get("page"))
    others = Result.objects.filter(
        participant__member=row.member,
        participant__removed=False,
        game__group=group,
        game__status=Status.FINISHED,
        mark=None,
    ).exclude(game__in=[column.id for column in whole.columns])
    return {
        "group": group,
        "member": row.member,
        "row": row,
        "scale": Grading.of(group).chosen(),
        "chart": chart.of(whole, row),
        "quizzes": page,
        "late": book.latecomers(column for column, _cell in page),
        "others": others.select_related("game").order_by("-game")[:OTHER_GAMES],
        "marking": marking(),
    }
