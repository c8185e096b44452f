"""The bank's page as a form. It only reads the page: a draw is checked as a game's settings are."""

from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from accounts.models import User
from quiz.bank import languages
from quiz.bank.copies import Draw
from quiz.bank.topics import TOPICS
from quiz.presets import PRESETS, TALK
from rooms.core import draws
from rooms.games.options import serializer_for
from rooms.models import Group
from rooms.registry import OCCASION

LENGTHS = [10, draws.USUAL_QUESTIONS, 25, 50]
# A talk has nothing to do with right answers, and homework needs its deadline chosen.
OCCASIONS = {
    preset.name: preset
    for preset in PRESETS
    if preset is not TALK and preset.settings.get("pace") != "self"
}


class DrawForm(forms.Form):
    draw_topics = forms.MultipleChoiceField(
        choices=[(name, topic.title) for name, topic in TOPICS.items()], required=False
    )
    draw_level = forms.CharField(widget=forms.RadioSelect, initial=draws.MIXED, required=False)
    draw_questions = forms.CharField(
        widget=forms.RadioSelect(choices=[(n, n) for n in LENGTHS]),
        initial=draws.USUAL_QUESTIONS,
        required=False,
    )
    draw_language = forms.ChoiceField(choices=languages.offered, required=False)
    preset = forms.ChoiceField(
        label=OCCASION,
        help_text=_("A party runs by itself, so you can play too."),
        choices=[(name, preset.title) for name, preset in OCCASIONS.items()],
        widget=forms.RadioSelect,
        initial="party",
        required=False,
    )
    group = forms.ModelChoiceField(
        Group.objects.none(),
        label=_("Group"),
        empty_label=_("No group"),
        help_text=_("The draw also avoids what this group has had from its other hosts."),
        required=False,
    )

    def __init__(self, host: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = draws.in_language(get_language())
        for name, setting in serializer_for(Draw)().fields.items():
            field = self.fields[name]
            field.label, field.help_text = setting.label, setting.help_text or ""
            if isinstance(setting, serializers.ChoiceField):
                field.widget.choices = list(setting.choices.items())
        group = self.fields["group"]
        assert isinstance(group, forms.ModelChoiceField)
        group.queryset = Group.objects.hosted_by(host)
        if not group.queryset.exists():
            group.widget = forms.HiddenInput()

    @property
    def language(self) -> str:
        """The one that the page shows as chosen."""
        chosen = self["draw_language"].value()
        return chosen if chosen in dict(languages.offered()) else languages.ENGLISH

    def draw(self) -> dict[str, object]:
        """What was filled in, as settings."""
        chosen = self.cleaned_data | {"draw_topics": ",".join(self.cleaned_data["draw_topics"])}
        return {name: chosen[name] for name in Draw.__struct_fields__ if chosen[name]}

    def game(self) -> dict[str, object]:
        preset = OCCASIONS[self.cleaned_data["preset"] or self["preset"].initial]
        return {**preset.settings, "quiz": draws.DRAWN, **self.draw()}

    def blame(self, error: serializers.ValidationError) -> None:
        for name, problems in serializers.as_serializer_error(error).items():
            self.add_error(name if name in self.fields else None, problems)
