"""Who has opened a socket, from its handshake."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import get_language_from_request
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from rooms.games.guesses import client_address

HEADERS = (b"accept-language", b"authorization", b"cookie", b"host", b"origin", b"x-forwarded-for")


@dataclass(frozen=True, slots=True)
class Caller:
    trusted: bool
    address: str
    language: str
    authorization: str
    session_key: str

    @classmethod
    def of(cls, scope: dict[str, Any]) -> "Caller":
        headers = {
            name.decode(): value.decode("latin-1")
            for name, value in scope["headers"]
            if name in HEADERS
        }
        request = HttpRequest()
        request.COOKIES = parse_cookie(headers.get("cookie", ""))
        request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
        # A page names its own language, which for a projector is not its browser's.
        if named := dict(parse_qsl(scope.get("query_string", b"").decode("latin-1"))).get(
            "language"
        ):
            request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = named
        peer = (scope.get("client") or [""])[0]
        return cls(
            trusted=_is_same_site(headers.get("host", "").lower(), headers.get("origin")),
            address=client_address(peer, headers.get("x-forwarded-for", "")),
            language=get_language_from_request(request),
            authorization=headers.get("authorization", ""),
            session_key=request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""),
        )

    @property
    def has_credentials(self) -> bool:
        return bool(self.authorization or self.session_key)

    def user_id(self) -> int | None:
        """Blocks on the database. Guests have no credentials, and so never come here."""
        request = HttpRequest()
        request.META["HTTP_AUTHORIZATION"] = self.authorization
        request.session = SessionStore(self.session_key)
        try:
            by_token = TokenAuthentication().authenticate(request)  # type: ignore[arg-type]
        except AuthenticationFailed:
            return None
        user_id: int | None = (by_token[0] if by_token else auth.get_user(request)).pk
        return user_id


def _is_same_site(host: str, origin: str | None) -> bool:
    """Browsers always send an Origin. Scripts need not, and carry nobody else's cookies."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return origin is None or urlsplit(origin.lower()).netloc == host
    except ValueError:
        return False
