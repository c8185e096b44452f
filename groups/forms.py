from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from groups import members, name_lists
from groups.name_lists import Found
from quiz.formats.report import UnusableFile
from rooms import limits
from rooms.files.offload import offload
from rooms.models import Group, Member

EXTRA_TIMES = (1, 1.25, 1.5, 2, 3, limits.MOST_EXTRA_TIME)


class GroupForm(forms.ModelForm[Group]):
    class Meta:
        model = Group
        fields = ("name", "newcomers", "lists_names")
        labels = {"name": _("The group’s name")}
        widgets = {"name": forms.TextInput({"dir": "auto"})}


class NameForm(GroupForm):
    class Meta(GroupForm.Meta):
        fields = ("name",)  # type: ignore[assignment]


class NamesForm(forms.Form):
    """Names that took any guessing come back one to a line, for the host to look over."""

    names = forms.CharField(
        label=_("Members’ names"),
        help_text=_("One to a line, or columns copied from a spreadsheet."),
        widget=forms.Textarea({"dir": "auto", "rows": 10, "spellcheck": "false"}),
        required=False,
        strip=False,
    )
    file = forms.FileField(
        label=_("Or upload a list"),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        required=False,
    )
    # The names as they came back. While they are there, each line is a name as it stands.
    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.notes: list[str] = []

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        try:
            found = self._read(data.get("names", ""), data.get("file"))
        except UnusableFile as error:
            raise ValidationError({"file" if data.get("file") else "names": str(error)}) from error
        if found.notes:
            self.notes = found.notes
            self.data = {"names": "\n".join(found.names), "shown": "yes"}
        try:
            return {"names": members.clean_names(found.names)}
        except ValidationError as error:
            raise ValidationError({"names": error.messages}) from error

    def is_settled(self) -> bool:
        return self.is_valid() and not self.notes

    def _read(self, text: str, file: Any) -> Found:
        as_it_stands = self.cleaned_data.get("shown") and "\t" not in text
        typed = Found(name_lists.lines(text)) if as_it_stands else name_lists.from_paste(text)
        if not file:
            return typed
        if file.size > limits.NAME_LIST_BYTES:
            message = _("A list can have at most %(most)d MB.")
            raise UnusableFile(message % {"most": limits.NAME_LIST_BYTES // limits.MB})
        found = offload(name_lists.from_file, file.read())
        if not found.names:
            raise UnusableFile(str(_("No names were found in the file.")))
        notes = [*typed.notes, *found.notes] or [str(_("Each line was taken for a name."))]
        return Found([*typed.names, *found.names], notes)


class MemberForm(forms.ModelForm[Member]):
    class Meta:
        model = Member
        fields = ("name", "extra_time")
        widgets = {"name": forms.TextInput({"dir": "auto"}), "extra_time": forms.Select}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        times = sorted({*map(float, EXTRA_TIMES), float(self.instance.extra_time)})
        self.initial["extra_time"] = str(float(self.instance.extra_time))
        field = self.fields["extra_time"]
        field.widget.choices = [(str(time), _extra_time(time)) for time in times]
        field.help_text = _("For each timed question of a quiz.")

    def clean_name(self) -> str:
        return members.clean_new_name(self.instance, self.cleaned_data["name"])


class InviteForm(forms.Form):
    username = forms.CharField(
        label=_("Invite another host, by username"),
        help_text=_("Once they accept, they can see and change everything here."),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "dir": "auto"}),
    )


def _extra_time(multiple: float) -> object:
    if multiple == 1:
        return _("None")
    return _("%(percent)s%% more") % {"percent": number_format(round((multiple - 1) * 100))}
