from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms.games import guesses
from rooms.models import Game
from rooms.views import by_code


@require_safe
@by_code
def resume(request: HttpRequest, game: Game) -> HttpResponse:
    """Where a pupil's own link leads. Their token is in the fragment, which only the page reads."""
    context = {"game": game, "path": guesses.play_path(game.code)}
    return render(request, "quiz/homework/resume.html", context)
