from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names


class User(AbstractUser):
    """Someone who hosts games and writes quizzes. Guests need no account."""

    trusted = models.BooleanField(
        _("trusted"), default=False, help_text=_("May list games on the home page, as admins may.")
    )

    # That in which they last opened a game's controls. Their projectors speak it.
    language = models.CharField(max_length=16, blank=True, editable=False)

    def save(self, *args: Any, **kwargs: Any) -> None:
        # The first account is that of whoever set the site up, who may never make an admin.
        if self._state.adding and not User.objects.exists():
            self.trusted = True
        super().save(*args, **kwargs)

    @property
    def may_list(self) -> bool:
        return self.is_active and (self.trusted or self.is_staff)

    def clean(self) -> None:
        """A name that the account has already is never refused."""
        super().clean()
        if not self.username or User.objects.filter(pk=self.pk, username=self.username).exists():
            return
        if names.INVISIBLE.search(self.username):
            raise ValidationError({"username": _("A username cannot have invisible characters.")})
        others = User.objects.exclude(pk=self.pk).values_list("username", flat=True)
        if names.resembles(self.username, others):
            message = _("That looks too much like a username that is taken. Choose another.")
            raise ValidationError({"username": message})


class Site(models.Model):
    """What admins have chosen. There is one row, or none until they first choose."""

    signup_open = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "The site's settings"


class FailedLogin(models.Model):
    """A row in the database, so that every worker counts it.

    It holds keyed hashes only, since people type passwords into the name field by mistake.
    """

    account = models.CharField(max_length=64, db_index=True)
    source = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Failed login at {self.at}"


class RecentSignUp(models.Model):
    """A row, so that a day's count outlasts restarts. `source` is a keyed hash of the address."""

    source = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Sign-up at {self.at}"
