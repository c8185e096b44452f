"""Fields for numbers as people type them, such as 1 000, 2k or ١٢."""

from typing import Any

from django import forms
from django.db import models
from django.forms.widgets import Script
from rest_framework import serializers

from rooms.core.numerals import readings, whole_number


def _read(typed: Any) -> Any:
    """What is no whole number is left for the field to refuse."""
    number = whole_number(typed) if isinstance(typed, str) else None
    return typed if number is None else number


class WholeNumberInput(forms.TextInput):
    """A browser's own number field drops the keys that it dislikes, so that 3,5 becomes 35."""

    class Media:
        js = [Script("rooms/pages/whole-numbers.js", type="module")]

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"data-whole-number": True, "inputmode": "numeric", **(attrs or {})})


class WholeNumberFormField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(_read(value))


class DecimalFormField(forms.FloatField):
    widget = forms.TextInput

    def to_python(self, value: Any) -> float | None:  # type: ignore[override]
        meanings = readings(value) if isinstance(value, str) else []
        return super().to_python(meanings[0] if len(meanings) == 1 else value)


class WholeNumberField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value(_read(data))


# For `formfield_overrides`.
ADMIN_FIELDS: dict[Any, dict[str, Any]] = {
    models.IntegerField: {"form_class": WholeNumberFormField, "widget": WholeNumberInput},
    models.FloatField: {"form_class": DecimalFormField},
}
