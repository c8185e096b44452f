"""One-time links that log in without a password, for whoever can run commands on the server."""

from datetime import timedelta

from django.core import signing
from django.urls import reverse
from django.utils.crypto import salted_hmac

from accounts.models import User

MINUTES = 15


def login_path(user: User) -> str:
    key = signing.TimestampSigner(salt=__name__).sign(f"{user.pk}:{_state(user)}")
    return reverse("accounts:login-link", args=[key])


def user_for(key: str) -> User | None:
    try:
        signed = signing.TimestampSigner(salt=__name__).unsign(key, timedelta(minutes=MINUTES))
    except signing.BadSignature:
        return None
    pk, state = signed.split(":")
    user = User.objects.filter(pk=pk, is_active=True).first()
    return user if user and _state(user) == state else None


def _state(user: User) -> str:
    """Any login, and any new password, ends the links that were made before it."""
    return salted_hmac(__name__, f"{user.last_login} {user.password}").hexdigest()[:16]
