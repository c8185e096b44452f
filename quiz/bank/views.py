"""The bank's page, and the buttons that flag a question and take the flag back."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import idempotency
from quiz.bank import copies, stock
from quiz.bank.flagging import Asked
from quiz.bank.forms import DrawForm
from rooms.games import lobby
from rooms.games.options import read_settings
from rooms.models import Game
from rooms.views import ROWS_PER_PAGE, by_code, form_page


@login_required
@form_page
@never_cache
def bank(request: HttpRequest) -> HttpResponse:
    host = cast(User, request.user)
    form = DrawForm(host, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return _draw(request, host, form)
        except ValidationError as error:
            form.blame(error)
    stocks = stock.of(host, form.language)
    flagged = Paginator(host.flagged_questions.all(), ROWS_PER_PAGE)
    context = {
        "form": form,
        "written": [each for each in stocks if not each.endless],
        "endless": [each for each in stocks if each.endless],
        "flagged": flagged.get_page(request.GET.get("page")),
        "key": idempotency.new_key(),
    }
    return render(request, "quiz/bank/bank.html", context)


def _draw(request: HttpRequest, host: User, form: DrawForm) -> HttpResponse:
    group = form.cleaned_data["group"]
    if "copy" not in request.POST:
        return redirect("host", lobby.create_game(host, "quiz", form.game(), group=group).code)
    settings = cast(copies.Draw, read_settings(copies.Draw, form.draw()))
    return redirect(copies.make(settings, host, group and group.pk, idempotency.key_of(request)))


@login_required(redirect_field_name=None)
@require_POST
@by_code
def flag(request: HttpRequest, game: Game, index: int) -> HttpResponse:
    asked = Asked.find(cast(User, request.user), game, index)
    if "undo" in request.POST:
        asked.unflag()
    else:
        asked.flag()
    # The query says which page of a long report the button was on.
    row = f"q{index + 1}"
    return redirect(reverse("quiz:report", args=[game.code], query=request.GET, fragment=row))


@login_required(redirect_field_name=None)
@require_POST
def unflag(request: HttpRequest, entry: str) -> HttpResponse:
    cast(User, request.user).flagged_questions.filter(entry=entry).delete()
    messages.success(request, _("That question can be drawn again."))
    return redirect("quiz:bank")
