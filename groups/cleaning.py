from copy import copy
from typing import Any, TypeVar

from django.db.models import Model
from rest_framework import serializers

M = TypeVar("M", bound=Model)


class CleanedSerializer(serializers.ModelSerializer[M]):
    """Runs the model's `clean`, as its form and the admin do."""

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        model: type[Model] = self.Meta.model
        row = copy(self.instance) if isinstance(self.instance, Model) else model()
        for name, value in attrs.items():
            setattr(row, name, value)
        row.clean()
        return attrs
