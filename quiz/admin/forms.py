"""Admin forms, checked by the same rules as the editor and the API."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from hashlib import sha256
from typing import Any, TypeVar, cast

import msgspec
from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Model, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quiz import files, idempotency, media, quota, rows
from quiz.models import Media, Option, Question, Quiz, Round
from quiz.rules import document
from quiz.rules.drafts import WRONG_KIND
from quiz.rules.problems import Invalid, Problem
from quiz.rules.questions import TYPES
from quiz.rules.questions import Question as Written
from rooms.files.offload import offload

from .base_forms import AuthoredField, PositionedForm, PositionedFormSet, UnchangedForm

M = TypeVar("M", bound=Model)


def _digest(stored: object) -> str:
    return sha256(msgspec.json.encode(stored)).hexdigest()


def _report(form: forms.BaseForm, problems: Iterable[Problem]) -> None:
    for problem in problems:
        if problem.field not in form.errors:
            form.add_error(problem.field, problem.message(gettext))


@contextmanager
def _as_form_errors() -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        raise forms.ValidationError([each.sentence(gettext) for each in error.problems]) from error


def _refuse_unknown(fields: Iterable[str]) -> None:
    if names := ", ".join(map(ascii, sorted(set(fields)))):
        message = _("This type has no such field: %(names)s.")
        raise forms.ValidationError(message, params={"names": names})


def _unread(written: Any, parsed: Any) -> Iterator[str]:
    """The keys that parsing has passed over, such as a misspelt one in a pair or a gap."""
    if isinstance(parsed, msgspec.Struct):
        for name, value in written.items():
            known = name in parsed.__struct_fields__
            yield from _unread(value, getattr(parsed, name)) if known else [name]
    elif isinstance(parsed, list):
        for each in zip(written, parsed, strict=True):
            yield from _unread(*each)


class QuizForm(UnchangedForm[Quiz]):
    idempotency_key = forms.CharField(
        widget=forms.HiddenInput, initial=idempotency.new_key, required=False
    )

    def quiz(self) -> QuerySet[Quiz]:
        return Quiz.objects.filter(pk=self.instance.pk)

    def revision(self) -> str:
        return str(self.quiz().values_list("revision", flat=True).first())

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        title, description = data.get("title", ""), data.get("description", "")
        _report(self, document.Quiz(title=title, description=description, rounds=[]).problems())
        if (owner := data.get("owner")) and owner.pk != self.instance.owner_id:
            files_held = self.instance.media.values_list("id", "size") if self.instance.pk else []
            with _as_form_errors():
                quota.check_count(owner)
                quota.check_space(owner, dict(files_held), self.instance.size)
        if not self.instance.pk and (key := data.get("idempotency_key")):
            self.instance.created_by_request = request = idempotency.digest(key, title)
            if Quiz.objects.filter(owner=owner, created_by_request=request).exists():
                raise forms.ValidationError(_("This quiz has been added already."))


class InlineRoundForm(PositionedForm[Round]):
    parent = "quiz"

    def clean(self) -> None:
        super().clean()
        _report(self, document.Round(title=self.cleaned_data.get("title", "")).problems())
        if (quiz := self.cleaned_data.get("quiz")) and quiz.pk and not self.instance.pk:
            with _as_form_errors():
                document.check_length(rounds=quiz.rounds.count() + 1)


class RoundForm(UnchangedForm[Round], InlineRoundForm):
    def quiz(self) -> QuerySet[Quiz]:
        return Quiz.objects.filter(rounds=self.instance)

    def revision(self) -> str:
        stored = Round.objects.filter(pk=self.instance.pk).order_by("questions")
        return _digest(list(stored.values("title", "position", "questions", "questions__position")))


class UploadingForm(forms.ModelForm[M]):
    """Each media field takes either the id of a stored file, or a new file in its `new_` twin."""

    new_image = forms.FileField(label=_("New picture"), required=False)

    def clean(self) -> None:
        for field, kind, clean in (
            ("image", "image/", files.clean_picture),
            ("audio", "audio/", files.playable_clip),
        ):
            upload: UploadedFile[Any] | None = self.cleaned_data.get(f"new_{field}")
            chosen: Media | None = self.cleaned_data.get(field)
            if upload:
                try:
                    file = offload(clean, upload.read())
                    [self.cleaned_data[field]] = media.store({files.id_of(file): file})
                    # A browser empties its file fields when the form comes back with an error.
                    self.data = copy(self.data)
                    cast(QueryDict, self.data)[self.add_prefix(field)] = files.id_of(file)
                except Invalid as error:
                    self.add_error(f"new_{field}", error.problems[0].message(gettext))
            elif chosen and not chosen.type.startswith(kind):
                self.add_error(field, gettext(WRONG_KIND))
        super().clean()


def _type_choices() -> list[tuple[str, str]]:
    return [(name, gettext(kind.title)) for name, kind in TYPES.items()]


class QuestionForm(UploadingForm[Question], UnchangedForm[Question], PositionedForm[Question]):
    parent = "round"
    type = forms.ChoiceField(label=_("Type"), choices=_type_choices, initial="choice")
    new_audio = forms.FileField(label=_("New clip"), required=False)

    class Meta:
        field_classes = {"text": AuthoredField, "explanation": AuthoredField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        own = ((name, rows.own_fields(kind)) for name, kind in TYPES.items())
        listed = "; ".join(f"{name}: {', '.join(fields)}" for name, fields in own if fields)
        if details := self.fields.get("details"):
            details.widget.attrs["dir"] = "ltr"
            details.help_text = gettext(
                'A JSON object, such as {"accepted": ["Paris"]}. Its keys by type are %(keys)s.'
            ) % {"keys": listed}

    def quiz(self) -> QuerySet[Quiz]:
        return Quiz.objects.filter(rounds__questions=self.instance)

    def revision(self) -> str:
        stored = Question.objects.filter(pk=self.instance.pk).order_by("options")
        return _digest(list(stored.values("position", "options__position", *rows.JOINED)))

    def clean_details(self) -> dict[str, Any]:
        details = self.cleaned_data["details"] or {}
        if not isinstance(details, dict):
            raise forms.ValidationError(_("Enter a JSON object, in braces."))
        kind = TYPES.get(self.cleaned_data.get("type", ""))
        if kind:
            _refuse_unknown(details.keys() - rows.own_fields(kind))
        return details


class OptionForm(UploadingForm[Option], PositionedForm[Option]):
    parent = "question"

    class Meta:
        field_classes = {"text": AuthoredField}
        # A browser takes the line breaks out of a one-line field, and so out of a block of code.
        widgets = {"text": forms.Textarea({"rows": 2, "cols": 30})}


class OptionFormSet(PositionedFormSet):
    """Only here are a question and its options both at hand, so here the question is checked."""

    def clean(self) -> None:
        super().clean()
        kept = [form for form in self.forms if not form.cleaned_data.get("DELETE")]
        if any(form.errors for form in kept):
            return
        filled = (form.instance for form in kept if form.cleaned_data)
        options = sorted(filled, key=lambda option: (option.position, option.pk or math.inf))
        with _as_form_errors():
            question = document.parse_question(rows.as_json(self.instance, options))
            if self.instance.round_id:
                self._check_room(question, self.instance.round.quiz)
        _refuse_unknown(_unread(self.instance.details, question))
        if options and not hasattr(question, "options"):
            raise forms.ValidationError(_("This type of question has no options. Delete them."))

    def _check_room(self, question: Written, quiz: Quiz) -> None:
        is_new = self.instance.pk is None
        document.check_length(questions=quiz.question_count + quiz.unfinished_count + is_new)
        sizes = Media.objects.filter(id__in=question.media_ids()).values_list("id", "size")
        text = len(msgspec.json.encode(question)) if is_new else 0
        quota.check_space(quiz.owner, dict(sizes), text)
