"""A quiz as rows. `quiz.rules.document` says what is valid; `quiz.library` writes them."""

from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from quiz.rules import limits
from quiz.rules.markup import plain
from quiz.rules.spelling import search_words

from .media import Media


class Quiz(models.Model):
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="quizzes", verbose_name=_("owner")
    )
    title = models.CharField(_("title"), max_length=limits.MAX_TITLE)
    description = models.TextField(_("description"), max_length=limits.MAX_TEXT, blank=True)
    shared_with = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        related_name="shared_quizzes",
        blank=True,
        verbose_name=_("shared with"),
        help_text=_("These users can play, copy and export the quiz, but not change it."),
    )
    # They have nothing but its title until they accept, which moves them to `shared_with`.
    offered_to = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="offered_quizzes", editable=False
    )
    # Rises with every change, so that a save based on an older one can be refused.
    revision = models.PositiveIntegerField(_("revision"), default=0, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    updated_at = models.DateTimeField(_("changed"), auto_now=True)
    # Digests by which `quiz.idempotency` knows a request that is sent again.
    created_by_request = models.CharField(max_length=64, blank=True, editable=False)
    saved_by_request = models.CharField(max_length=64, blank=True, editable=False)

    # Summaries of the rounds, so that lists, search, access and quotas need not read them.
    question_count = models.PositiveIntegerField(_("questions"), default=0, editable=False)
    # Slides are stored, and so counted, among the questions.
    slide_count = models.PositiveIntegerField(_("slides"), default=0, editable=False)
    # These are in neither count above, and make the quiz a draft.
    unfinished_count = models.PositiveIntegerField(_("unfinished"), default=0, editable=False)
    size = models.PositiveIntegerField(_("bytes of text"), default=0, editable=False)
    words = models.TextField(blank=True, editable=False)
    media = models.ManyToManyField(Media, related_name="quizzes", editable=False)

    class Meta:
        ordering = ["-updated_at", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "created_by_request"],
                condition=~models.Q(created_by_request=""),
                name="one_quiz_per_request",
            )
        ]
        verbose_name = _("quiz")
        verbose_name_plural = _("quizzes")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("quiz:edit", args=[self.pk])

    @property
    def asked_count(self) -> int:
        return self.question_count - self.slide_count


class Round(models.Model):
    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="rounds", verbose_name=_("quiz"))
    position = models.PositiveIntegerField(_("position"), default=0)
    title = models.CharField(_("title"), max_length=limits.MAX_TITLE, blank=True)

    class Meta:
        ordering = ["position", "id"]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")

    def __str__(self) -> str:
        return self.title or str(_("Untitled round"))


class Illustrated(models.Model):
    image = models.ForeignKey(
        Media, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("picture")
    )
    image_alt = models.CharField(_("alt text"), max_length=limits.MAX_OPTION_TEXT, blank=True)

    class Meta:
        abstract = True


class Question(Illustrated):
    round = models.ForeignKey(
        Round, models.CASCADE, related_name="questions", verbose_name=_("round")
    )
    position = models.PositiveIntegerField(_("position"), default=0)
    # No `choices`, and the type's own fields as JSON: a new type needs no migration.
    type = models.CharField(_("type"), max_length=32, default="choice")
    details = models.JSONField(_("fields of this type"), default=dict, blank=True)
    text = models.TextField(_("text"), blank=True)
    seconds = models.PositiveIntegerField(_("seconds"), default=20, help_text=_("0 is untimed."))
    points = models.PositiveIntegerField(_("points"), default=1000)
    audio = models.ForeignKey(
        Media, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("clip")
    )
    audio_start = models.FloatField(
        _("start of the clip"), null=True, blank=True, help_text=_("In seconds.")
    )
    audio_end = models.FloatField(_("end of the clip"), null=True, blank=True)
    explanation = models.TextField(_("explanation"), blank=True)
    markup = models.BooleanField(
        _("formatting"), default=False, help_text=_("Its texts are Markdown with TeX formulas.")
    )
    # The JSON of a question that cannot be played yet, whose `type` and `text` only label it.
    # Text, since PostgreSQL's JSON cannot hold all that can be pasted.
    unfinished = models.TextField(blank=True, db_default="", editable=False)
    words = models.TextField(blank=True, db_default="", editable=False)

    class Meta:
        ordering = ["position", "id"]
        verbose_name = _("question")
        verbose_name_plural = _("questions")

    def __str__(self) -> str:
        return Truncator(self.text or self.image_alt or self.type).chars(80)

    def save(self, **options: Any) -> None:
        self.words = search_words(plain(self.text) if self.markup else self.text)
        super().save(**options)


class Option(Illustrated):
    question = models.ForeignKey(Question, models.CASCADE, related_name="options")
    position = models.PositiveIntegerField(_("position"), default=0)
    text = models.CharField(_("text"), max_length=limits.MAX_OPTION_TEXT, blank=True)
    correct = models.BooleanField(_("right"), default=False)

    class Meta:
        ordering = ["position", "id"]
        verbose_name = _("option")
        verbose_name_plural = _("options")

    def __str__(self) -> str:
        return self.text or self.image_alt
