"""The link that makes the first admin. It is printed in the terminal, and nowhere else."""

from datetime import timedelta

from django.core import signing
from django.urls import reverse

from accounts.models import User

# Old logs are harmless after this long. Every start of the server prints a fresh link.
LINK_LIFE = timedelta(days=1)


def first_admin_path() -> str | None:
    if admin_exists():
        return None
    return reverse("accounts:first-admin", args=[signing.TimestampSigner(salt=__name__).sign("a")])


def link_works(key: str) -> bool:
    try:
        signing.TimestampSigner(salt=__name__).unsign(key, max_age=LINK_LIFE)
    except signing.BadSignature:
        return False
    return not admin_exists()


def admin_exists() -> bool:
    return User.objects.filter(is_superuser=True).exists()
