"""What the question bank remembers. An `entry` is the id of one of its questions."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rooms.models import Group


class Had(models.Model):
    """When a host, or else a group, last had a question. It outlives the game."""

    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+", db_index=False
    )
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="+", db_index=False)
    entry = models.CharField(_("question"), max_length=64)
    when = models.DateTimeField(_("last drawn"))

    class Meta:
        verbose_name = _("drawn question")
        verbose_name_plural = _("drawn questions")
        constraints = [
            models.UniqueConstraint(fields=["host", "entry"], name="had_once_by_host"),
            models.UniqueConstraint(fields=["group", "entry"], name="had_once_by_group"),
        ]

    def __str__(self) -> str:
        return self.entry


class Flagged(models.Model):
    """A question that a host never wants again."""

    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="flagged_questions", db_index=False
    )
    entry = models.CharField(_("question"), max_length=64)
    # As it was asked, since a generated question differs each time.
    text = models.TextField(_("text"))
    answer = models.TextField(_("answer"))
    when = models.DateTimeField(_("flagged"), default=timezone.now)

    class Meta:
        ordering = ["-when", "-pk"]
        verbose_name = _("flagged question")
        verbose_name_plural = _("flagged questions")
        constraints = [models.UniqueConstraint(fields=["host", "entry"], name="flagged_once")]

    def __str__(self) -> str:
        return self.entry
