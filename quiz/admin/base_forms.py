"""What the admin's forms for quizzes, rounds, questions and options have in common."""

from typing import Any, ClassVar, TypeVar

from django import forms
from django.db.models import Max, Model, QuerySet
from django.utils.translation import gettext_lazy as _

from quiz.models import Quiz

M = TypeVar("M", bound=Model)


class AuthoredField(forms.CharField):
    """Keeps an author's indentation, and line breaks as the editor stores them."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(strip=False, **kwargs)

    def to_python(self, value: str | None) -> str | None:
        return super().to_python(value and value.replace("\r\n", "\n"))


class UnchangedForm(forms.ModelForm[M]):
    """Refuses to save over what was changed after the form was opened."""

    edited_revision = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk and not self.is_bound:
            self.initial["edited_revision"] = self.revision()

    def quiz(self) -> QuerySet[Quiz]:
        raise NotImplementedError

    def revision(self) -> str:
        """Differs whenever what the page shows, as it is stored now, does."""
        raise NotImplementedError

    def clean(self) -> None:
        if self.instance.pk and (edited := self.cleaned_data.get("edited_revision")):
            # The admin's transaction holds this lock until it has saved.
            list(self.quiz().select_for_update(of=["self"]).values_list("pk"))
            if edited != self.revision():
                raise forms.ValidationError(
                    _("This has changed since you opened it. Open it again in another tab.")
                )
        super().clean()


class PositionedForm(forms.ModelForm[M]):
    """What is added without a position goes last."""

    parent: ClassVar[str]
    goes_last = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk and (position := self.fields.get("position")):
            position.required, position.initial = False, None
            position.help_text = _("Leave it empty to go last.")

    def clean(self) -> None:
        super().clean()
        parent = self.cleaned_data.get(self.parent)
        self.goes_last = self.cleaned_data.get("position") is None
        if self.goes_last and parent and parent.pk:
            siblings = type(self.instance)._default_manager.filter(**{self.parent: parent})
            self.cleaned_data["position"] = (
                siblings.aggregate(at=Max("position", default=-1))["at"] + 1
            )


class PositionedFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """Here last means after the positions in the other forms, which may have been changed."""

    def clean(self) -> None:
        super().clean()
        filled = [form for form in self.forms if form.cleaned_data]
        taken = (form.instance.position for form in filled if not form.goes_last)
        after = max(taken, default=-1) + 1
        for position, form in enumerate((form for form in filled if form.goes_last), after):
            form.instance.position = position
