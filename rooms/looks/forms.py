from typing import Any

from django import forms
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.files.images import BadImage
from rooms.games import quota
from rooms.looks import logos
from rooms.machine import disk
from rooms.models import Look

FIRST_OFFERED = "#1b5fa8"


class LogoRemovalForm(forms.ModelForm[Look]):
    """What an admin may change."""

    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    class Meta:
        model = Look
        fields = ("name", "colour")

    def save(self, commit: bool = True) -> Look:
        look, new = self.instance, self.cleaned_data.get("new_logo")
        if new or self.cleaned_data.get("remove_logo"):
            look.logo, look.small_logo, look.logo_is_pale = new or logos.Logo()
        return super().save(commit)


class LookForm(LogoRemovalForm):
    new_logo = forms.FileField(
        label=_("Logo"),
        help_text=_("A PNG, JPEG or WebP. A simple one looks best on phones."),
        required=False,
        widget=forms.FileInput({"accept": "image/png, image/jpeg, image/webp, image/gif"}),
    )
    coloured = forms.BooleanField(label=_("Use my own colour"), required=False)
    field_order = ("name", "new_logo", "remove_logo", "coloured", "colour")

    class Meta(LogoRemovalForm.Meta):
        widgets = {"name": forms.TextInput({"dir": "auto"}), "colour": forms.ColorInput}
        help_texts = {
            "name": _("Your pub, school or club."),
            "colour": _("Light reds and greens are deepened: those mean wrong and right."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A colour picker cannot be empty, hence the checkbox.
        colour = self.instance.colour
        self.initial.update(coloured=bool(colour), colour=colour or FIRST_OFFERED)
        if not self.instance.small_logo:
            del self.fields["remove_logo"]

    def clean_colour(self) -> str:
        return str(self.cleaned_data["colour"]) if self.cleaned_data["coloured"] else ""

    def clean_new_logo(self) -> logos.Logo | None:
        if not (upload := self.cleaned_data["new_logo"]):
            return None
        try:
            logo = logos.clean(upload.read(limits.IMAGE_BYTES + 1))
            size = len(logo.large) + len(logo.small)
            disk.require_for_rows(size)
        except (BadImage, disk.Full) as error:
            raise forms.ValidationError(str(error)) from error
        growth = size - len(self.instance.logo) - len(self.instance.small_logo)
        if quota.used_bytes(self.instance.owner) + growth > limits.BYTES_PER_ACCOUNT:
            limit = filesizeformat(limits.BYTES_PER_ACCOUNT)
            raise forms.ValidationError(_(quota.FULL), params={"limit": limit})
        return logo
