"""The question types. Each module here that defines a tagged `Question` adds one."""

import functools
import importlib
import operator
import pkgutil
from typing import TYPE_CHECKING

from .base import Image, Option, Question

__all__ = ["TYPES", "AnyQuestion", "Image", "Option", "Question"]


def _discover() -> dict[str, type[Question]]:
    """A type's tag is the name of its module, here and in the browser."""
    return {
        name: member
        for _, name, _ in pkgutil.iter_modules(__path__)
        for key, member in vars(importlib.import_module(f"{__name__}.{name}")).items()
        if isinstance(member, type)
        and issubclass(member, Question)
        and member.__struct_config__.tag == name
        and not key.startswith("_")
    }


TYPES = _discover()

if TYPE_CHECKING:
    AnyQuestion = Question
else:
    AnyQuestion = functools.reduce(operator.or_, TYPES.values())
