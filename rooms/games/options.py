"""A game's settings are one Struct. The API, its schema and the form are derived from it here."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime, tzinfo
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import Any

import msgspec
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct, inspect
from rest_framework import serializers

from rooms.whole_numbers import WholeNumberField

Field = serializers.Field[Any, Any, Any, Any]

# A refusal repeats what was sent, so it must stay small however much that was.
MOST_UNKNOWN = 10
LONGEST_NAME = 50


class MomentField(serializers.DateTimeField):
    """A date and time, which settings hold as ISO 8601 text in UTC."""

    default_error_messages = {
        "no_zone": gettext_lazy("Say which time zone this is in, as in 2030-05-17T18:00+02:00.")
    }

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            self.fail("no_zone")
        return super().enforce_timezone(value)

    def default_timezone(self) -> tzinfo:
        return UTC

    def to_internal_value(self, value: Any) -> Any:
        return super().to_internal_value(value).isoformat()


@cache
def serializer_for(settings: type[Struct]) -> type[serializers.Serializer[Any]]:
    """Each field's `style` holds the `extra` of its Meta: when, unless, suggest, advanced,
    upfront, moment and labels."""
    struct = inspect.type_info(settings)
    assert isinstance(struct, inspect.StructType)
    fields = {field.encode_name: _field(field) for field in struct.fields}
    name = settings.__module__.partition(".")[0].title() + settings.__name__
    return type(name, (serializers.Serializer,), fields)


def read_settings(settings: type[Struct], data: Any) -> Struct:
    """Check what a user sent. Raises ValidationError, keyed by the field at fault."""
    serializer = serializer_for(settings)(data=data)
    _refuse_unknown(data, serializer.fields.keys())
    serializer.is_valid(raise_exception=True)
    try:
        return msgspec.convert(serializer.validated_data, settings)
    except msgspec.ValidationError as error:
        raise serializers.ValidationError({"non_field_errors": [str(error)]}) from error


def _refuse_unknown(sent: Iterable[str], known: Collection[str]) -> None:
    """A misspelt setting would otherwise leave its default in force, unnoticed."""
    problems = {}
    for unknown in islice((name for name in sent if name not in known), MOST_UNKNOWN):
        name = Truncator(unknown.encode(errors="replace").decode()).chars(LONGEST_NAME)
        nearest = get_close_matches(name.lower(), known, n=1)
        if nearest:
            message = _("There is no setting “%(name)s”. Did you mean “%(known)s”?")
        else:
            message = _("There is no setting “%(name)s”. This game has: %(known)s.")
        problems[name] = [message % {"name": name, "known": ", ".join(nearest or known)}]
    if problems:
        raise serializers.ValidationError(problems, "unknown")


def _field(field: inspect.Field) -> Field:
    kind = field.type
    schema: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    if isinstance(kind, inspect.Metadata):
        schema, extra = kind.extra_json_schema or {}, kind.extra or {}
        kind = kind.type
    common: dict[str, Any] = {"style": extra}
    if "title" in schema:
        common["label"] = gettext_lazy(schema["title"])
    if "description" in schema:
        common["help_text"] = gettext_lazy(schema["description"])
    if not field.required:
        common["default"] = field.default
    if extra.get("moment"):
        return MomentField(allow_null=True, **common)
    return _typed_field(kind, extra.get("labels", {}), common)


def _typed_field(kind: inspect.Type, labels: dict[Any, str], common: dict[str, Any]) -> Field:
    match kind:
        case inspect.BoolType():
            return serializers.BooleanField(**common)
        case inspect.IntType(ge=least, le=most):
            return WholeNumberField(min_value=least, max_value=most, **common)
        case inspect.StrType(max_length=longest):
            return serializers.CharField(max_length=longest, allow_blank=True, **common)
        case inspect.LiteralType(values=values):
            # msgspec sorts the values; the labels keep the author's order.
            ordered = [*labels, *(value for value in values if value not in labels)]
            choices = [(value, gettext_lazy(labels.get(value, str(value)))) for value in ordered]
            return serializers.ChoiceField(choices, **common)
    raise TypeError(f"A setting cannot be of type {kind}.")
