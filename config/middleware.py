import re
from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils import timezone

from rooms import bundles

POLICY = "; ".join(
    [
        "default-src 'self'",
        # Decrypted question media and picture previews exist only inside the page.
        "img-src 'self' blob: data:",
        "font-src 'self' data:",
        "media-src 'self' blob: data:",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    ]
)
NAMEABLE_HOST = re.compile(r"[a-zA-Z0-9.-]+(:[0-9]+)?")

# ZoneInfo would import or open any other name, which on Windows may be a device.
_zones = cache(available_timezones)

Handler = Callable[[HttpRequest], HttpResponse]


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        scripts = f"script-src 'self' {bundles.inline_script_hashes()}"
        connections = " ".join(["connect-src 'self'", *_own_sockets(request)])
        response.headers.setdefault(
            "Content-Security-Policy", f"{POLICY}; {scripts}; {connections}"
        )
        return response

    return middleware


def _own_sockets(request: HttpRequest) -> list[str]:
    """Before Safari 15.4, 'self' does not cover them. A policy cannot name an IPv6 address."""
    host = request.headers.get("Host", "")
    return [f"ws://{host}", f"wss://{host}"] if NAMEABLE_HOST.fullmatch(host) else []


def readers_zone(get_response: Handler) -> Handler:
    """Writes times in the zone that rooms/pages/zone.js has put in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get("zone")
        with timezone.override(zone if zone and zone in _zones() else None):
            return get_response(request)

    return middleware


class RepeatableGZip(GZipMiddleware):
    max_random_bytes = 0


class GZip(GZipMiddleware):
    """Django pads at random, to hide a page's tokens. An export has none, and without padding
    it is the same bytes each time, so that downloads can share it and resume."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Disposition", "").startswith("attachment"):
            return RepeatableGZip(self.get_response).process_response(request, response)
        return super().process_response(request, response)


def no_nul_in_admin(get_response: Handler) -> Handler:
    """The admin hands ids and filters to the database unchecked, and PostgreSQL raises on NUL."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/") and "%00" in request.get_full_path():
            return HttpResponseBadRequest("An address cannot hold a NUL byte.\n", "text/plain")
        return get_response(request)

    return middleware
