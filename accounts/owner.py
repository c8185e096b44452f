"""Signing in whoever started the server, in the browser that `serve --open` opens.

Nothing is granted for being on this machine alone, since so are a proxy and every site that the
browser visits. It takes a key, which only that command makes and only that browser is given.
"""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse

from accounts.links import Keys
from accounts.models import User

NAME = "host"
# Time for a slow laptop to start its browser.
KEYS = Keys(__name__, timedelta(minutes=5))


def account() -> User | None:
    """The first admin, or else the first account. A new site gets an admin with no password."""
    with transaction.atomic():
        if not User.objects.exists():
            return User.objects.create_superuser(NAME)
    return User.objects.filter(is_active=True).order_by("-is_superuser", "pk").first()


def is_let_in() -> bool:
    """A site that is set up for many users signs nobody in."""
    return bool(settings.EMBEDDED_DATABASE and not settings.PUBLIC_URL)


def locked_out() -> User | None:
    """The first admin, if no password opens that account."""
    admin = User.objects.filter(is_active=True, is_superuser=True).order_by("pk").first()
    return admin if admin and not admin.has_usable_password() else None


def sign_in_path() -> str:
    user = account()
    return reverse("accounts:open", args=[KEYS.make(user)]) if user else reverse("home")
