"""How a group's results are added up. The group itself is in `rooms`, whose door needs it."""

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from groups import scales
from rooms import limits
from rooms.models import Game, Group
from rooms.registry import GAME_TYPES

ANY_GAME, EACH_GAME = "any", "each"


class Grading(models.Model):
    group = models.OneToOneField(Group, models.CASCADE, related_name="grading")
    scale = models.CharField(
        _("grades"), max_length=12, choices=scales.choices, default=scales.PERCENT
    )
    steps = models.CharField(
        _("my own steps"),
        max_length=1000,
        blank=True,
        help_text=_("A line for each grade, with the percentage that it begins at: “Pass: 50”."),
    )

    class Meta:
        verbose_name = _("grading")
        verbose_name_plural = _("gradings")

    def __str__(self) -> str:
        return str(self.group)

    @classmethod
    def of(cls, group: Group) -> "Grading":
        """Unsaved, until a host has chosen."""
        return cls.objects.filter(group=group).first() or cls(group=group)

    def clean(self) -> None:
        if self.scale == scales.OWN:
            try:
                scales.read_steps(self.steps)
            except ValidationError as error:
                raise ValidationError({"steps": error}) from error

    def chosen(self) -> scales.Scale | None:
        return scales.find(self.scale, self.steps)


class Uncounted(models.Model):
    """A practice or a friendly, which is in no average and no league."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="uncounted")

    def __str__(self) -> str:
        return str(self.game)


def game_choices() -> list[tuple[str, StrOrPromise]]:
    return [
        (ANY_GAME, _("All, with a night as one result")),
        (EACH_GAME, _("All, with a night’s games one by one")),
        *((name, game_type.title) for name, game_type in GAME_TYPES.items()),
    ]


class League(models.Model):
    class Points(models.TextChoices):
        PLACE = "place", _("By place: 10, 8, 6, 5, 4, 3, 2, then 1")
        SCORE = "score", _("The score in each game")
        MARK = "mark", _("The percentage right in each quiz")

    group = models.ForeignKey(Group, models.CASCADE, related_name="leagues")
    name = models.CharField(_("name"), max_length=60)
    since = models.DateField(_("first day"), null=True, blank=True)
    until = models.DateField(_("last day"), null=True, blank=True)
    # Days begin and end where the host who set them is, whoever reads the table.
    zone = models.CharField(max_length=64, default="UTC", editable=False)
    games = models.CharField(_("games"), max_length=32, choices=game_choices, default=ANY_GAME)
    points = models.CharField(_("points"), max_length=8, choices=Points, default=Points.PLACE)
    best = models.PositiveSmallIntegerField(
        _("best results that count"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text=_("So that a missed week costs nothing. Leave it empty to count them all."),
    )
    shown = models.BooleanField(_("Members may see the table"), default=False)

    class Meta:
        ordering = ("-pk",)
        verbose_name = _("league")
        verbose_name_plural = _("leagues")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:league", args=[self.group_id, self.pk])

    def clean(self) -> None:
        if self.since and self.until and self.until < self.since:
            raise ValidationError({"until": _("The last day is before the first.")})
        others = League.objects.filter(group=self.group_id)
        if not self.pk and others.count() >= limits.LEAGUES_PER_GROUP:
            message = _("A group can have %(most)d leagues. Delete an old one first.")
            raise ValidationError(message, params={"most": limits.LEAGUES_PER_GROUP})
