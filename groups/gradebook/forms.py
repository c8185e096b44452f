from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from groups.models import Grading
from groups.periods import Period

DAY = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class PeriodForm(forms.Form):
    since = forms.DateField(label=_("First day"), required=False, widget=DAY)
    until = forms.DateField(label=_("Last day"), required=False, widget=DAY)

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day is before the first."))
        return self.cleaned_data

    def period(self) -> Period:
        """All time, if it has errors to show."""
        return Period(**self.cleaned_data) if self.is_valid() else Period()


class GradingForm(forms.ModelForm[Grading]):
    class Meta:
        model = Grading
        fields = ("scale", "steps")
        widgets = {"steps": forms.Textarea({"rows": 4})}
