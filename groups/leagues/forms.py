from django import forms
from django.utils import timezone

from groups.gradebook.forms import DAY
from groups.models import League
from rooms.whole_numbers import WholeNumberFormField, WholeNumberInput


class LeagueForm(forms.ModelForm[League]):
    class Meta:
        model = League
        fields = ("name", "best", "shown", "since", "until", "games", "points")
        field_classes = {"best": WholeNumberFormField}
        widgets = {"since": DAY, "until": DAY, "best": WholeNumberInput}

    def save(self, commit: bool = True) -> League:
        if {"since", "until"}.intersection(self.changed_data):
            self.instance.zone = timezone.get_current_timezone_name()
        return super().save(commit)
