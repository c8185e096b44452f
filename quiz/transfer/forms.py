"""Admin's import form."""

from django import forms
from django.utils.translation import gettext_lazy as _

from quiz import idempotency
from quiz.formats import Answers, Doubt


class ImportForm(forms.Form):
    file = forms.FileField(label=_("File"), allow_empty_file=True)
    dry_run = forms.BooleanField(label=_("Only check it; store nothing"), required=False)
    idempotency_key = forms.CharField(
        widget=forms.HiddenInput, initial=idempotency.new_key, required=False
    )

    def answers(self) -> Answers:
        """Only those that were given about the file that is chosen now."""
        prefix = self._prefix()
        named = (name for name in self.data if name.startswith(prefix) and self.data[name])
        return {name.removeprefix(prefix): self.data[name] for name in named}

    def ask(self, doubts: list[Doubt]) -> None:
        """Add a field for each doubt to the form that is sent back."""
        self.data = dict(self.data.items())
        for doubt in doubts:
            name = self._prefix() + doubt.name
            self.fields[name] = _field(doubt)
            if doubt.answered or doubt.table or not doubt.required:
                self.data[name] = doubt.chosen

    def _prefix(self) -> str:
        return f"answer:{self.files['file']}:"


def _field(doubt: Doubt) -> forms.Field:
    if doubt.table:
        values = ", ".join(each.value for each in doubt.alternatives)
        label = f"{doubt.question} ({' | '.join(doubt.table[0])})"
        return forms.CharField(label=label, help_text=values, widget=forms.TextInput({"size": 80}))
    choices = [
        (each.value, f"{each.label}: {each.example}" if each.example else each.label)
        for each in doubt.alternatives
    ]
    return forms.ChoiceField(label=doubt.question, choices=choices, widget=forms.RadioSelect)
