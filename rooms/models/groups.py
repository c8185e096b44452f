"""People who last between games: a class, a league's teams, a club."""

import secrets
from typing import Any, Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rooms import limits
from rooms.core import tokens
from rooms.core.names import name_key, sort_key
from rooms.core.seats import Identity


def new_secret() -> str:
    return secrets.token_hex(8)


class GroupQuerySet(models.QuerySet["Group"]):
    def hosted_by(self, user: User | AnonymousUser) -> Self:
        return self.filter(hosts=user) if isinstance(user, User) else self.none()


class Group(models.Model):
    name = models.CharField(_("name"), max_length=60)
    hosts = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="hosted_groups", verbose_name=_("hosts")
    )
    # Asked to be hosts. Until they accept, they see only the group's name.
    invited = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="invitations", blank=True, verbose_name=_("invited")
    )
    newcomers = models.BooleanField(
        _("Newcomers may add themselves"),
        default=False,
        help_text=_("Whoever has a game’s code, or the group’s link, can become a member."),
    )
    lists_names = models.BooleanField(
        _("Members pick their name from a list"),
        default=True,
        help_text=_(
            "Whoever has an open game’s code, or the group’s link, sees the list. "
            "Without it, members type their name."
        ),
    )
    # In the link that members are given.
    key = models.CharField(max_length=16, unique=True, default=new_secret, editable=False)
    created = models.DateTimeField(_("created"), default=timezone.now, editable=False)

    objects = GroupQuerySet.as_manager()

    class Meta:
        ordering = ("name", "pk")
        verbose_name = _("group")
        verbose_name_plural = _("groups")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.pk])


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    name = models.TextField(_("name"))
    # The name's `name_key`, by which it is found and kept unique.
    key = models.TextField(editable=False)
    sort_key = models.TextField(default="", editable=False)
    extra_time = models.FloatField(
        _("extra time"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(limits.MOST_EXTRA_TIME)],
        help_text=_("A multiple of each time limit. 1 is the usual time."),
    )
    # A keyed hash, or "" until the member has chosen a PIN.
    pin = models.CharField(max_length=64, blank=True, editable=False)
    # In every proof that a phone is this member's. A new one voids them all.
    stamp = models.CharField(max_length=16, default=new_secret, editable=False)
    wrong_pins = models.PositiveIntegerField(default=0, editable=False)
    # No PIN is tried before this.
    next_try = models.DateTimeField(null=True, editable=False)
    # The hash of the device that last gave the right PIN at a room's door.
    device = models.CharField(max_length=32, blank=True, editable=False)
    created = models.DateTimeField(_("added"), default=timezone.now, editable=False)

    class Meta:
        ordering = ("sort_key", "key")
        constraints = (models.UniqueConstraint(fields=["group", "key"], name="one_per_name"),)
        verbose_name = _("member")
        verbose_name_plural = _("members")

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key, self.sort_key = name_key(self.name), sort_key(self.name)
        super().save(*args, **kwargs)

    @property
    def seat_name(self) -> str:
        return Truncator(self.name).chars(limits.NAME_LENGTH)

    @property
    def token(self) -> str:
        """Whoever holds it is this member, until their PIN is reset."""
        return tokens.sign_member(self.pk, self.stamp)

    def identity(self, *, with_token: bool = False) -> Identity:
        token = self.token if with_token else None
        return Identity(self.pk, self.stamp, self.seat_name, self.extra_time, token)

    @classmethod
    def named(cls, group_id: int, name: str) -> Self:
        """Unsaved, and fit for `bulk_create`."""
        return cls(group_id=group_id, name=name, key=name_key(name), sort_key=sort_key(name))
