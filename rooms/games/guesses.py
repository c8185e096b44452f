"""A limit on wrong codes, so that nobody finds a private game by trying them all."""

from collections.abc import Hashable
from threading import Lock
from time import monotonic

from cachetools import TTLCache
from django.conf import settings
from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core.errors import Refusal
from rooms.games import codes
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


def check(address: str, code: str) -> None:
    with _lock:
        misses = _misses.get(address)
        if misses and not misses.allows(_now()) and (address, code) not in _found:
            raise Refusal("too_many_guesses", _("Too many wrong codes. Try again in a minute."))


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


def find_game(request: HttpRequest, typed: str) -> Game:
    """The game with this code. Raises Http404, or a Refusal after too many wrong codes."""
    code = codes.normalise(typed)
    # Every guest comes this way, and first() would have an ordering compiled for the one row.
    game = next(iter(Game.objects.select_related("parent").filter(code=code).order_by()), None)
    meta = request.META
    address = client_address(meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR", ""))
    if not (game and game.owner_id == request.user.pk):
        check(address, code)
    note(address, code, found=game is not None)
    if game is None:
        raise Http404(_("There is no game with that code."))
    return game
