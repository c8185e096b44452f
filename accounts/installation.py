"""How commands are typed, which depends on the way that Game Night was installed."""

from django.conf import settings


def command(arguments: str) -> str:
    """Such as `gamenight doctor`. Guests may read it, so it holds no path of this machine."""
    return f"{settings.COMMAND} {arguments}"
