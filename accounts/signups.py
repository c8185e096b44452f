"""Whether sign-up is open, and how fast accounts may be made."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import throttle
from accounts.models import RecentSignUp, Site

# A class behind one address, with some who sign up twice; and five such classes.
PER_ADDRESS_HOUR = 40
PER_ADDRESS_DAY = 200
# Stops a script that has many addresses.
PER_HOUR = 400


def is_open() -> bool:
    return settings.SIGNUP_OPEN and not Site.objects.filter(signup_open=False).exists()


def set_open(value: bool) -> None:
    Site.objects.update_or_create(pk=1, defaults={"signup_open": value})


def check_rate(request: HttpRequest) -> None:
    now = timezone.now()
    today = RecentSignUp.objects.filter(at__gte=now - timedelta(days=1))
    this_hour = today.filter(at__gte=now - timedelta(hours=1))
    source = _source(request)
    if (
        this_hour.filter(source=source).count() >= PER_ADDRESS_HOUR
        or today.filter(source=source).count() >= PER_ADDRESS_DAY
        or this_hour.count() >= PER_HOUR
    ):
        message = _(
            "Too many accounts have been made here lately. Try again later, or ask an admin to "
            "make yours. You need no account to play."
        )
        raise ValidationError(message, throttle.THROTTLED)


def count(request: HttpRequest) -> None:
    RecentSignUp.objects.filter(at__lt=timezone.now() - timedelta(days=1)).delete()
    RecentSignUp.objects.create(source=_source(request))


def _source(request: HttpRequest) -> str:
    return throttle.digest(throttle.address(request))
