"""The library's pages. The editor is one page that works through the API."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from rest_framework.exceptions import ValidationError

from accounts.models import User
from quiz import drafts, idempotency, library, missing, samples, shares
from quiz.api.serializers import SearchSerializer, ShareSerializer
from quiz.models import Quiz
from quiz.rules import document, limits
from quiz.rules.questions import TYPES
from rooms.core.direction import isolate
from rooms.games import lobby
from rooms.registry import GAME_TYPES

# Fills whole rows of two, three or four cards.
PAGE_SIZE = 24
# However many wait, they do not push the user's own quizzes off the screen.
OFFERS_SHOWN = 3

View = Callable[..., HttpResponse]


def library_action(view: View) -> View:
    """A button in the library. If it is refused, the library says why."""

    @login_required(redirect_field_name=None)
    @require_POST
    @wraps(view)
    def act(request: HttpRequest, **kwargs: object) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except document.Invalid as error:
            reasons = [problem.sentence(_) for problem in error.problems]
        except ValidationError as error:
            fields = cast(dict[str, list[str]], error.detail)
            reasons = [reason for field in fields.values() for reason in field]
        messages.error(request, " ".join(reasons))
        return redirect("quiz:library")

    return act


@login_required
@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    query = SearchSerializer(data=request.GET)
    search = query.validated_data["search"] if query.is_valid() else ""
    found = library.search(_visible(request), search).select_related("owner")
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    for quiz in missing.quizzes(page):
        message = _("A picture or clip of “%(title)s” is missing. Open the quiz to see which.")
        messages.warning(request, message % {"title": isolate(quiz.title)})
    context: dict[str, Any] = {
        "page": page,
        "search": search,
        "search_errors": query.errors.get("search", []),
        "offers": Paginator(shares.offered_to(user), OFFERS_SHOWN).page(1),
        "samples": samples.all_samples(),
        "key": idempotency.new_key(),
        "setup": _saving_setup(request),
    }
    return render(request, "quiz/library.html", context)


@login_required
@require_safe
@never_cache
@ensure_csrf_cookie
def editor(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    quiz = None if pk is None else get_object_or_404(_visible(request), pk=pk)
    for note in missing.in_quiz(quiz) if quiz else ():
        messages.warning(request, str(note))
    setup = {
        "id": pk,
        **_saving_setup(request),
        "longest": {"title": limits.MAX_TITLE, "description": limits.MAX_TEXT},
        "most": {"seconds": limits.MAX_SECONDS, "points": limits.MAX_POINTS},
        "login": reverse("accounts:login"),
        "owner": quiz.owner.username if quiz else "",
        "types": list(TYPES),
    }
    return render(request, "quiz/editor.html", {"quiz": quiz, "setup": setup})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(_user(request).quizzes, pk=pk)
    errors = []
    if request.method == "POST":
        named = ShareSerializer(data=request.POST, context={"quiz": quiz})
        if named.is_valid():
            named.save()
            return redirect("quiz:share", pk)
        errors = named.errors["username"]
    people = Paginator(shares.people(quiz), PAGE_SIZE)
    context = {"quiz": quiz, "errors": errors, "page": people.get_page(request.GET.get("page"))}
    return render(request, "quiz/share.html", context)


@library_action
def unshare(request: HttpRequest, pk: int, user_id: int) -> HttpResponse:
    leaving = user_id == request.user.pk
    user = _user(request)
    quiz = get_object_or_404(shares.known_to(user) if leaving else user.quizzes, pk=pk)
    if person := shares.people(quiz).filter(pk=user_id).first():
        shares.end(quiz, person)
    return redirect("quiz:library") if leaving else redirect("quiz:share", pk)


@library_action
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(shares.known_to(_user(request)), pk=pk)
    shares.accept(quiz, _user(request))
    return _added(request, quiz)


@library_action
def decline_all(request: HttpRequest) -> HttpResponse:
    _user(request).offered_quizzes.clear()
    return redirect("quiz:library")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(_user(request).quizzes, pk=pk)
    if request.method != "POST":
        return render(request, "quiz/delete.html", {"quiz": quiz})
    library.delete(quiz)
    messages.success(request, _("Deleted “%(title)s”.") % {"title": isolate(quiz.title)})
    return redirect("quiz:library")


@library_action
def copy(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(_visible(request), pk=pk)
    return _added(request, library.copy(quiz, _user(request), idempotency.key_of(request)))


@library_action
def play(request: HttpRequest, pk: int) -> HttpResponse:
    return _host(request, get_object_or_404(_visible(request), pk=pk))


@library_action
def copy_sample(request: HttpRequest, name: str) -> HttpResponse:
    key = idempotency.key_of(request)
    return _added(request, library.save_document(_sample(name), _user(request), key=key))


@library_action
def play_sample(request: HttpRequest, name: str) -> HttpResponse:
    return _host(
        request, samples.copy_to_play(_sample(name), _user(request), idempotency.key_of(request))
    )


def _saving_setup(request: HttpRequest) -> dict[str, object]:
    """For the editor, and for the library, which ends a save that the editor began."""
    return {
        "user": request.user.pk,
        "untitled": drafts.untitled(),
        "api": reverse("quiz:api-list"),
        "pages": reverse("quiz:library"),
    }


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _visible(request: HttpRequest) -> QuerySet[Quiz]:
    return library.visible_to(_user(request))


def _sample(name: str) -> document.Quiz:
    if name not in samples.all_samples():
        raise Http404
    return samples.all_samples()[name]


def _added(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    messages.success(request, _("“%(title)s” is in your library.") % {"title": isolate(quiz.title)})
    return redirect("quiz:library")


def _host(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    settings = GAME_TYPES["quiz"].site_settings({"quiz": quiz.pk})
    group = lobby.chosen_group(_user(request), request.POST.get("group"))
    return redirect("host", lobby.create_game(_user(request), "quiz", settings, group=group).code)
