"""Texts that are put into words only when it is known who reads them.

What many people read is stored and sent in English, and each reader is given its translation.
"""

import re
from collections.abc import Iterable

from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

PLACE = re.compile(r"%\((\w+)\)[sd]")
GUEST = _("Guest %(number)d")


def filled(text: StrOrPromise, **values: object) -> StrOrPromise:
    """As `text % values`, which would choose the language at once."""
    return _filled(text, values)


def _fill(text: StrOrPromise, values: dict[str, object]) -> str:
    return str(text) % values


_filled = lazy(_fill, str)


def worded_in(language: str, text: object) -> str:
    with translation.override(language):
        return str(text)


def in_english(text: StrOrPromise) -> str:
    return worded_in("en", text)


class OwnWords:
    """Tells which of some texts a stored English one was made from."""

    def __init__(self, texts: Iterable[StrOrPromise]) -> None:
        self._patterns = [(_pattern(in_english(text)), text) for text in texts]

    def __call__(self, english: str) -> StrOrPromise:
        """Anything else is somebody's own text, and comes back as it is."""
        for pattern, text in self._patterns:
            if found := pattern.fullmatch(english):
                values = found.groupdict().items()
                places = {name: int(value) if name == "number" else value for name, value in values}
                return filled(text, **places) if places else text
        return english


def _pattern(english: str) -> re.Pattern[str]:
    parts = PLACE.split(english)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (
        f"(?P<{name}>{'[0-9]{1,9}' if name == 'number' else '.+'})" for name in parts[1::2]
    )
    return re.compile("".join(parts))
