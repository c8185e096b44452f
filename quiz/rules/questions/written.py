"""What the types have in common in which people write what they think."""

from typing import Any, ClassVar

from ..problems import Invalid, check_text, gettext_noop
from .base import Question, bad_value

# These would show a text backwards, and so take it past the rudeness filter.
OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Written(Question, kw_only=True, frozen=True):
    """An answer holds one or more entries, which the room sees as `quiz.rules.opinions` allows."""

    scored = False
    has_drafts = True
    longest: ClassVar[int]
    # How many entries a screen shows at once, and how many the last screen has room for.
    on_screen: ClassVar[int]
    in_summary: ClassVar[int]
    # Whether each entry gets its turn on the screen, or only the commonest are there.
    in_turn: ClassVar[bool] = False

    seconds: int = 0

    def entries_in(self, value: Any) -> tuple[str, ...]:
        raise NotImplementedError

    def folded(self, text: str) -> str:
        """Equal for entries that count as one."""
        raise NotImplementedError

    def read_entry(self, text: object) -> str:
        if not isinstance(text, str):
            raise bad_value(gettext_noop("Type an answer."))
        if problems := list(check_text(("value",), text, self.longest)):
            raise Invalid(problems)
        return " ".join(text.translate(OVERRIDES).split())

    def describe(self, value: Any) -> str:
        return ", ".join(self.entries_in(value))
