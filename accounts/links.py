"""One-time links that log in without a password, for whoever can run commands on the server."""

from dataclasses import dataclass
from datetime import timedelta

from django.core import signing
from django.urls import reverse
from django.utils.crypto import salted_hmac

from accounts.models import User

MINUTES = 15


@dataclass(frozen=True)
class Keys:
    """A key that was made for one purpose serves no other."""

    purpose: str
    life: timedelta

    def make(self, user: User) -> str:
        return signing.TimestampSigner(salt=self.purpose).sign(f"{user.pk}:{_state(user)}")

    def user_for(self, key: str) -> User | None:
        try:
            signed = signing.TimestampSigner(salt=self.purpose).unsign(key, self.life)
        except signing.BadSignature:
            return None
        pk, state = signed.split(":")
        user = User.objects.filter(pk=pk, is_active=True).first()
        return user if user and _state(user) == state else None


KEYS = Keys(__name__, timedelta(minutes=MINUTES))


def login_path(user: User) -> str:
    return reverse("accounts:login-link", args=[KEYS.make(user)])


def _state(user: User) -> str:
    """Any login, and any new password, ends the links that were made before it."""
    return salted_hmac(__name__, f"{user.last_login} {user.password}").hexdigest()[:16]
