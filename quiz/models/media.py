from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Media(models.Model):
    """A picture or clip, stored once however many quizzes and games use it."""

    id = models.CharField(_("SHA-256"), primary_key=True, max_length=64, editable=False)
    type = models.CharField(_("type"), max_length=32, editable=False)
    size = models.PositiveIntegerField(_("bytes"), editable=False)
    games = models.ManyToManyField("rooms.Game", related_name="quiz_media", editable=False)
    unused_since = models.DateTimeField(_("unused since"), null=True, editable=False)

    class Meta:
        verbose_name = _("picture or clip")
        verbose_name_plural = _("pictures and clips")

    def __str__(self) -> str:
        return f"{self.type} {self.id[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("quiz:api-media-detail", args=[self.id])

    @property
    def path(self) -> str:
        """Where the bytes are, in Django's storage."""
        return f"quiz/{self.id[:2]}/{self.id}"


class Upload(models.Model):
    """Lets a user keep using a file that is in none of their saved quizzes yet."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    media = models.ForeignKey(Media, models.CASCADE, related_name="uploads")
    uploaded_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "media"], name="one_upload_each")]

    def __str__(self) -> str:
        return self.media_id
