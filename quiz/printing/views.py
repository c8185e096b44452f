from typing import cast

import msgspec
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.models import User
from quiz import library
from quiz.live import seals
from quiz.live.views import check_is_quiz
from quiz.printing import paper
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.questions.options import SHAPES
from quiz.rules.settings import Settings
from rooms.models import Game
from rooms.views import by_code, check_host

PAPERS = {
    "script": _("Host’s script"),
    "sheets": _("Answer sheets"),
    "questions": _("Sheets with questions"),
}


@login_required
@require_safe
def of_quiz(request: HttpRequest, pk: int) -> HttpResponse:
    """Shuffled as a game would be, and always alike, so that the script fits the sheets."""
    quiz = get_object_or_404(library.visible_to(cast(User, request.user)), pk=pk)
    seed = seals.seed_of(f"quiz {pk}")
    return _page(request, Deck(library.to_document(quiz), Settings(pk, pace="sheet"), seed))


@login_required
@require_safe
@by_code
def of_game(request: HttpRequest, game: Game) -> HttpResponse:
    """The questions as this game has them, with their options in the order of its screens."""
    check_is_quiz(game)
    check_host(request, game)
    settings = cast(Settings, game.chosen)
    if game.is_open and game.type.host_plays(settings):
        raise PermissionDenied(_("You can play in this quiz, so its answers wait for the end."))
    quiz = msgspec.json.decode(game.content.json, type=Quiz)
    return _page(request, Deck(quiz, settings, seals.seed_of(game.code)))


def _page(request: HttpRequest, deck: Deck) -> HttpResponse:
    chosen = request.GET.get("paper", "")
    context = {
        "title": deck.title,
        "papers": PAPERS,
        "paper": chosen if chosen in PAPERS else "script",
        "rounds": paper.rounds(deck),
        "reserve": paper.reserve(deck),
        "shapes": SHAPES,
    }
    return render(request, "quiz/print/page.html", context)
