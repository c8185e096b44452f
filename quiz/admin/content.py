"""A whole quiz in the admin: quiz, then round, then question with its options."""

import json
from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from django.contrib import admin
from django.db.models import F, FloatField, Model, QuerySet
from django.forms import TextInput
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz import library
from quiz.models import Media, Option, Question, Quiz, Round
from quiz.transfer.admin import TransferMixin
from rooms.whole_numbers import ADMIN_FIELDS

from .base_forms import PositionedFormSet
from .forms import InlineRoundForm, OptionForm, OptionFormSet, QuestionForm, QuizForm, RoundForm

M = TypeVar("M", bound=Model)

# Past this, a parent's page links to the paged list instead of holding a form for every row.
INLINE_ROWS = 100


def _thumbnail(media_id: str | None, alt: str = "") -> str:
    if not media_id:
        return "-"
    url = Media(media_id).get_absolute_url()
    return format_html('<img src="{}" alt="{}" height="80" loading="lazy">', url, alt)


def _links(model: type[Model], parent: str, pk: int, count: int) -> str:
    """To the list of a parent's rows, and to a form for one more."""
    page = f"admin:quiz_{model._meta.model_name}"
    return format_html(
        '<a href="{}">{}</a> · <a href="{}">{}</a>',
        reverse(f"{page}_changelist", query={f"{parent}__id__exact": pk}),
        _("List (%(count)d)") % {"count": count},
        reverse(f"{page}_add", query={parent: pk}),
        _("Add one"),
    )


class PartAdmin(admin.ModelAdmin[M]):
    """Keeps a quiz's revision and summaries in step with whatever is done to its parts."""

    quiz_path: ClassVar[str]
    # A browser's number field drops the keys that it dislikes, so that 3,5 becomes 35.
    formfield_overrides = {**ADMIN_FIELDS, FloatField: {"widget": TextInput}}

    def quizzes_of(self, parts: QuerySet[M]) -> set[int]:
        return set(parts.values_list(self.quiz_path, flat=True))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        [quiz_id] = self.quizzes_of(self.get_queryset(request).filter(pk=form.instance.pk))
        library.refresh(quiz_id)

    def delete_model(self, request: HttpRequest, obj: M) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        quizzes = self.quizzes_of(queryset)
        super().delete_queryset(request, queryset)
        for quiz in Quiz.objects.filter(pk__in=quizzes).only("pk"):
            library.refresh(quiz.pk)

    def get_deleted_objects(
        self, objs: Iterable[M], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Name what was chosen, without a line for each of its thousands of options."""
        names = [str(part) for part in objs]
        return names, {str(self.opts.verbose_name_plural): len(names)}, set(), []


class RoundInline(admin.TabularInline[Round, Quiz]):
    model = Round
    formfield_overrides = ADMIN_FIELDS
    form = InlineRoundForm
    formset = PositionedFormSet
    extra = 0
    show_change_link = True


@admin.register(Quiz)
class QuizAdmin(TransferMixin, PartAdmin[Quiz]):
    quiz_path = "pk"
    form = QuizForm
    fields = ["title", "description", "owner", "shared_with", "all_rounds"]
    fields += ["edited_revision", "idempotency_key"]
    readonly_fields = ["all_rounds"]
    raw_id_fields = ["owner", "shared_with"]
    list_display = ["title", "owner", "asked_count", "unfinished_count", "updated_at"]
    list_select_related = ["owner"]
    search_fields = ["title", "owner__username"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Quiz]:
        return super().get_queryset(request).defer("words")

    @admin.display(description=_("questions"), ordering=F("question_count") - F("slide_count"))
    def asked_count(self, quiz: Quiz) -> int:
        return quiz.asked_count

    def get_inlines(self, request: HttpRequest, obj: Quiz | None) -> list[Any]:
        return [] if obj and obj.rounds.count() > INLINE_ROWS else [RoundInline]

    @admin.display(description=_("Rounds"))
    def all_rounds(self, quiz: Quiz) -> str:
        return _links(Round, "quiz", quiz.pk, quiz.rounds.count()) if quiz.pk else "-"


class QuestionInline(admin.TabularInline[Question, Round]):
    """For reordering and deleting. A question is written on its own page, with its options."""

    model = Question
    formfield_overrides = ADMIN_FIELDS
    fields = ["position", "type", "seconds", "points"]
    readonly_fields = ["type", "seconds", "points"]
    max_num = 0
    show_change_link = True


@admin.register(Round)
class RoundAdmin(PartAdmin[Round]):
    quiz_path = "quiz"
    form = RoundForm
    fields = ["quiz", "title", "position", "all_questions", "edited_revision"]
    raw_id_fields = ["quiz"]
    list_display = ["__str__", "quiz", "position"]
    list_select_related = ["quiz"]
    ordering = ["-quiz_id", "position", "id"]
    search_fields = ["title", "quiz__title"]

    def get_readonly_fields(self, request: HttpRequest, obj: Round | None = None) -> list[str]:
        return ["all_questions", "quiz"] if obj else ["all_questions"]

    def get_inlines(self, request: HttpRequest, obj: Round | None) -> list[Any]:
        return [QuestionInline] if obj and obj.questions.count() <= INLINE_ROWS else []

    @admin.display(description=_("Questions"))
    def all_questions(self, round_: Round) -> str:
        return _links(Question, "round", round_.pk, round_.questions.count()) if round_.pk else "-"


class OptionInline(admin.TabularInline[Option, Question]):
    model = Option
    formfield_overrides = ADMIN_FIELDS
    form = OptionForm
    formset = OptionFormSet
    fields = ["position", "text", "correct", "new_image", "image_alt", "image", "picture"]
    readonly_fields = ["picture"]
    raw_id_fields = ["image"]

    def get_extra(self, request: HttpRequest, obj: Question | None = None, **kwargs: Any) -> int:
        return 0 if obj else 4

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Options are part of their question, which cannot be checked without them."""
        return any(request.user.has_perm(f"quiz.{verb}_question") for verb in ("add", "change"))

    has_add_permission = has_delete_permission = has_change_permission

    @admin.display(description=_("Preview"))
    def picture(self, option: Option) -> str:
        return _thumbnail(option.image_id, option.image_alt)


@admin.register(Question)
class QuestionAdmin(PartAdmin[Question]):
    quiz_path = "round__quiz"
    form = QuestionForm
    fieldsets = [
        (None, {"fields": ["round", "position", "type", "text", "markup", ("seconds", "points")]}),
        (_("Picture"), {"fields": ["new_image", "image_alt", "image", "picture"]}),
        (_("Clip"), {"fields": ["new_audio", "audio", ("audio_start", "audio_end")]}),
        (_("Answer"), {"fields": ["details", "explanation", "edited_revision"]}),
    ]
    raw_id_fields = ["round", "image", "audio"]
    list_display = ["__str__", "type", "finished", "round__quiz", "round", "position"]
    list_select_related = ["round__quiz"]
    ordering = ["-round_id", "position", "id"]
    search_fields = ["text"]

    def get_readonly_fields(self, request: HttpRequest, obj: Question | None = None) -> list[str]:
        return ["picture", "written", "round"] if obj else ["picture"]

    def has_change_permission(self, request: HttpRequest, obj: Question | None = None) -> bool:
        """An unfinished question fits no form here. Its owner finishes it in the editor."""
        return not (obj and obj.unfinished) and super().has_change_permission(request, obj)

    def get_fieldsets(self, request: HttpRequest, obj: Question | None = None) -> Any:
        if obj and obj.unfinished:
            return [(_("Unfinished"), {"fields": ["round", "position", "text", "written"]})]
        return super().get_fieldsets(request, obj)

    def get_inlines(self, request: HttpRequest, obj: Question | None) -> list[Any]:
        return [] if obj and obj.unfinished else [OptionInline]

    @admin.display(description=_("As written so far"))
    def written(self, question: Question) -> str:
        return json.dumps(json.loads(question.unfinished), ensure_ascii=False)

    @admin.display(
        description=pgettext_lazy("a question is fully written", "Finished"), boolean=True
    )
    def finished(self, question: Question) -> bool:
        return not question.unfinished

    @admin.display(description=_("Preview"))
    def picture(self, question: Question) -> str:
        return _thumbnail(question.image_id, question.image_alt)


@admin.register(Media)
class MediaAdmin(admin.ModelAdmin[Media]):
    """For choosing and looking. Files arrive through questions, and go once nothing uses them."""

    list_display = ["__str__", "picture", "size", "unused_since"]
    readonly_fields = ["id", "type", "size", "unused_since", "picture"]
    list_filter = ["type"]
    ordering = ["id"]
    search_fields = ["^id"]

    def has_add_permission(self, request: HttpRequest, obj: Media | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    @admin.display(description=_("Preview"))
    def picture(self, media: Media) -> str:
        return _thumbnail(media.id) if media.type.startswith("image/") else "-"
