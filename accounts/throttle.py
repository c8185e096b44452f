"""Slows down password guessing. It is the only backend, so every way of logging in passes it.

Failures count against one account, never against an address as a whole, which a school may share.
A browser that has logged in to the account before is counted apart, so nobody can lock a teacher
out of their own laptop by guessing from the same network.
"""

import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.installation import command
from accounts.models import FailedLogin, User

# Enough for someone trying the passwords that they might have used.
FAILURES_PER_SOURCE = 8
# Stops a guesser who has many addresses.
FAILURES_PER_ACCOUNT = 50
MINUTES = 10

THROTTLED = "throttled"
COOKIE = "known-browser"
COOKIE_LIFE = timedelta(days=365)


class ThrottledBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        """Raises ValidationError when throttled, which login forms show as their own error."""
        if request is None or username is None:
            return super().authenticate(request, username, password, **kwargs)
        account = digest(username)
        browser = request.get_signed_cookie(COOKIE, default=None, salt=account)
        source = digest(browser or address(request))
        since = timezone.now() - timedelta(minutes=MINUTES)
        recent = FailedLogin.objects.filter(account=account, at__gte=since)
        if recent.filter(source=source).count() >= FAILURES_PER_SOURCE or (
            browser is None and recent.count() >= FAILURES_PER_ACCOUNT
        ):
            message = _(
                "Too many wrong passwords. Try again in %(minutes)d minutes. Or whoever runs this "
                "site can get you a link that logs you in now, with “%(command)s” and "
                "your username."
            )
            details = {"minutes": MINUTES, "command": command("login_link")}
            raise ValidationError(message, THROTTLED, details)
        # Counted before the slow check, so that guesses sent all at once are counted too.
        FailedLogin.objects.create(account=account, source=source)
        user = super().authenticate(request, username, password, **kwargs)
        if user:
            recent.filter(source=source).delete()
        FailedLogin.objects.filter(at__lt=since).delete()
        return user


def remember_browser(request: HttpRequest, response: HttpResponse, user: User) -> None:
    response.set_signed_cookie(
        COOKIE,
        secrets.token_hex(16),
        salt=digest(user.username),
        max_age=COOKIE_LIFE,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def address(request: HttpRequest) -> str:
    return BaseThrottle().get_ident(Request(request)) or ""


def digest(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
