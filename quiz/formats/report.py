"""What an import or export tells its user: notes on single questions, or why it gave up."""

import re

from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.rules.problems import UNSTORABLE
from rooms.core.direction import isolate

from .doubts import Doubt

# Enough of a value to recognise it by, and all of a library's reason.
QUOTED_LENGTH = 120
# Past a couple of lines, a list of places tells less than its length.
LISTED_PLACES = 12
# Escape sequences in a file must not reach a terminal.
CONTROLS = re.compile(f"{UNSTORABLE.pattern}|[\x7f-\x9f]")


def printable(text: str) -> str:
    return CONTROLS.sub("\ufffd", " ".join(text.split()))


def excerpt(text: str) -> str:
    return printable(text[:QUOTED_LENGTH]) + "…" * (len(text) > QUOTED_LENGTH)


def say(template: str, **params: object) -> str:
    """A message that may quote from the file."""
    for name, value in params.items():
        if isinstance(value, str):
            params[name] = isolate(excerpt(value))
    return template % params


def line(number: int) -> str:
    return say(_("Line %(number)d"), number=number)


def numbered(number: int) -> str:
    return say(_("Question %(number)d"), number=number)


class Note(Struct, frozen=True):
    """A question that was skipped, or a change that was made. No place means the whole file."""

    message: str
    place: str = ""
    skipped: bool = False
    # The start of the question.
    quote: str = ""
    # The name of the doubt whose guess this reports, if any.
    doubt: str = ""

    def __str__(self) -> str:
        if not self.place:
            return self.message
        form = _("%(place)s, skipped: %(message)s") if self.skipped else _("%(place)s: %(message)s")
        said = form % {"place": self.place, "message": self.message}
        return f"{said} (“{self.quote}”)" if self.quote else said


def merged(notes: list[Note]) -> list[Note]:
    """One note for each message, naming its first few places. Skipped questions come first."""
    groups: dict[tuple[bool, str], list[Note]] = {}
    for note in sorted(notes, key=lambda note: not note.skipped):
        groups.setdefault((note.skipped, note.message), []).append(note)
    return [
        Note(message, _listed([note.place for note in group]), skipped) if group[1:] else group[0]
        for (skipped, message), group in groups.items()
    ]


def _listed(places: list[str]) -> str:
    first, more = "; ".join(filter(None, places[:LISTED_PLACES])), len(places) - LISTED_PLACES
    if more <= 0:
        return first
    return _("%(places)s and %(count)d more") % {"places": first, "count": more}


class UnusableQuestion(Exception):
    """Skips one question; the others are kept."""

    def __init__(self, template: str, **params: object) -> None:
        super().__init__(say(template, **params))


class UnusableFile(Exception):
    """Nothing can be made of the file or the quiz."""

    def __init__(self, cause: str, notes: list[Note] | None = None) -> None:
        super().__init__(cause)
        self.notes = notes or []
        # Other answers to these may make the file usable.
        self.doubts: list[Doubt] = []


def refusal(template: str, **params: object) -> UnusableFile:
    return UnusableFile(say(template, **params))


def no_such_type(name: str) -> UnusableQuestion:
    return UnusableQuestion(_("Game Night has no question type like “%(type)s”."), type=name)


def not_an_option(key: str) -> UnusableQuestion:
    return UnusableQuestion(_("The right answer “%(key)s” is not among the options."), key=key)
