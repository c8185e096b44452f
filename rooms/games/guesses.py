"""A limit on wrong codes, so that nobody finds a private game by trying them all."""

from collections.abc import Hashable
from threading import Lock
from time import monotonic

from cachetools import TTLCache
from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core import tokens
from rooms.core.errors import Refusal
from rooms.games import codes, results
from rooms.models import Game
from rooms.rates import RateLimit

REMEMBERED = 50_000

_lock = Lock()
# A minute after its last miss, an address is back at its full allowance.
_misses: TTLCache[str, RateLimit] = TTLCache(REMEMBERED, ttl=60)
# A code that an address has found stays open to it, so one prankster locks no school out.
_found: TTLCache[Hashable, bool] = TTLCache(REMEMBERED, ttl=limits.KEPT_DAYS * 24 * 3600)


def client_address(peer: str, forwarded_for: str) -> str:
    """X-Forwarded-For is believed only as far as GAMENIGHT_PROXIES says."""
    hops = [*forwarded_for.replace(",", " ").split(), peer]
    return hops[max(len(hops) - 1 - int(settings.TRUSTED_PROXIES), 0)]


def address_of(request: HttpRequest) -> str:
    meta = request.META
    return client_address(meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR", ""))


def is_barred(address: str, code: str) -> bool:
    with _lock:
        misses = _misses.get(address)
        return bool(misses and not misses.allows(_now()) and (address, code) not in _found)


def too_many() -> Refusal:
    message = _("Too many wrong codes. Scan the QR code instead, or try again in a minute.")
    return Refusal("too_many_guesses", message)


def note(address: str, code: str, *, found: bool) -> None:
    with _lock:
        if found:
            _found[address, code] = True
        else:
            most = limits.WRONG_CODES_PER_MINUTE
            _misses[address] = misses = _misses.get(address) or RateLimit(most, most / 60)
            misses.take(_now())


def _now() -> float:
    return monotonic() * 1000


def play_path(code: str) -> str:
    """A way in that works however many wrong codes have come from the guest's address."""
    return reverse("play", args=[code], query={"k": tokens.key_for(code)})


def hosts(user_id: int, code: str) -> bool:
    return Game.objects.filter(code=code, owner=user_id).exists()


def find_game(request: HttpRequest, typed: str) -> Game:
    """The game with this code. Raises Http404, or a Refusal after too many wrong codes."""
    code, address = codes.normalise(typed), address_of(request)
    named = Game.objects.filter(code=code)
    if is_barred(address, code) and not (
        tokens.was_given(code, request.GET.get("k", ""), results.seat_token(request, code))
        or (named & (Game.objects.listed() | Game.objects.involving(request.user))).exists()
    ):
        raise too_many()
    # Every guest comes this way, and first() would have an ordering compiled for the one row.
    whole = named.select_related("parent", "owner__look").defer("owner__look__logo")
    game = next(iter(whole.order_by()), None)
    note(address, code, found=game is not None)
    if game is None:
        raise Http404(_("There is no game with that code."))
    return game
