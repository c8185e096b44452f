from typing import Any

from .. import limits
from ..problems import gettext_noop
from .base import bad_value
from .written import Written


class OpenText(Written, tag="opentext", kw_only=True, frozen=True):
    """Write a sentence or two. The answers make a wall of cards."""

    title = gettext_noop("Open text")
    longest = limits.MAX_TYPED
    on_screen = 12
    in_summary = 3
    in_turn = True

    def read(self, value: object) -> str:
        if not (text := self.read_entry(value)):
            raise bad_value(gettext_noop("Type an answer."))
        return text

    def entries_in(self, value: Any) -> tuple[str, ...]:
        return (value,)

    def folded(self, text: str) -> str:
        return text.casefold()
