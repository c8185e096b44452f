"""What can be wrong with a quiz, said so that its author can mend it."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

Path = tuple[str | int, ...]
Translate = Callable[[str], str]

# Control characters and half surrogate pairs, which databases and spreadsheets cannot hold.
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`; whoever shows it translates it."""
    return message


PLACES = {
    "rounds": gettext_noop("round %(number)d"),
    "questions": gettext_noop("question %(number)d"),
    "options": gettext_noop("option %(number)d"),
    "pairs": gettext_noop("pair %(number)d"),
    "gaps": gettext_noop("gap %(number)d"),
}


class Problem(Struct, frozen=True):
    """One fault, at a path such as `("rounds", 0, "questions", 2, "text")`."""

    path: Path
    template: str
    params: dict[str, object] = {}

    @property
    def field(self) -> str:
        """The path as the API names it: `rounds[0].questions[2].text`."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return "".join(steps).removeprefix(".")

    def message(self, translate: Translate = str) -> str:
        """The fault alone, to show beside its field."""
        return translate(self.template) % self.params

    def sentence(self, translate: Translate = str) -> str:
        """The fault and its place: "Round 1, question 3: Mark a right answer." """
        place = ", ".join(
            translate(PLACES[name]) % {"number": position + 1}
            for name, position in zip(self.path, self.path[1:], strict=False)
            if name in PLACES and isinstance(name, str) and isinstance(position, int)
        )
        message = self.message(translate)
        return f"{place[0].upper()}{place[1:]}: {message}" if place else message


class Invalid(ValueError):
    """A quiz, a question or a player's answer that cannot be accepted."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return " ".join(problem.sentence() for problem in self.problems)


class Foul(Exception):
    """A command that is not allowed now. Nothing has changed; `message` is untranslated."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message


def within(path: Path, problems: Iterable[Problem]) -> Iterator[Problem]:
    for problem in problems:
        yield Problem(path + problem.path, problem.template, problem.params)


def check_text(path: Path, text: str, longest: int) -> Iterator[Problem]:
    if len(text) > longest:
        yield Problem(
            path,
            gettext_noop("This text has %(length)d characters; the limit is %(limit)d."),
            {"length": len(text), "limit": longest},
        )
    elif found := UNSTORABLE.search(text):
        yield Problem(
            path,
            gettext_noop("This text holds an unprintable character (U+%(code)04X). Remove it."),
            {"code": ord(found[0])},
        )
