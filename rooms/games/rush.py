"""Guests who ask for the same page in the same moment share one making of it.

A request is only given a page that was begun after it arrived. So that page is as fresh as its own
would have been, whichever worker has changed the game, and nothing ever has to be invalidated.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from time import perf_counter
from typing import NamedTuple

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.vary import vary_on_cookie

from rooms.games import codes, guesses, results

View = Callable[..., HttpResponse]

# Some games that are filling at once, in a few languages each.
PAGES_KEPT = 64


class Page(NamedTuple):
    begun: float
    content: bytes
    headers: dict[str, str]


def shared(view: View) -> View:
    """For a view of a game by its code, which changes nothing and is alike at every address."""
    pages: LRUCache[Hashable, Page] = LRUCache(PAGES_KEPT)
    lock = Lock()

    @wraps(view)
    def share(request: HttpRequest, code: str, **kwargs: object) -> HttpResponse:
        meant = codes.normalise(code)
        key, now = _all_that_matters(request, meant), perf_counter()
        with lock:
            page = pages.get(key)
        # The server notes when a request came, before it waits for its turn.
        if page and page.begun > getattr(request, "arrived", now):
            guess = guesses.address_of(request), meant
            if not guesses.is_barred(*guess):
                guesses.note(*guess, found=True)
                return HttpResponse(page.content, headers=page.headers)
        response = view(request, code, **kwargs)
        personal = response.cookies or request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
        if response.status_code == 200 and not personal:
            with lock:
                pages[key] = Page(now, response.content, dict(response.headers))
        return response

    return vary_on_cookie(share)


def _all_that_matters(request: HttpRequest, code: str) -> Hashable:
    """Logins, members and messages are in cookies. So are the seats of a phone's earlier games,
    which tell nearly every phone apart, and change nothing here."""
    cookies = frozenset(each for each in request.COOKIES.items() if not each[0].startswith("seat-"))
    tokens = results.seat_token(request, code), request.headers.get("X-Member-Token")
    return request.method, request.build_absolute_uri(), get_language(), cookies, tokens
