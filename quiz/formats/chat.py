"""A whole file that a chatbot has put in a code fence, with or without words around it."""

import re

from . import written
from .moodle import gift
from .reading import Reading

FENCE = re.compile(r"^[ \t]*(`{3,})(\w*)[ \t]*$", re.MULTILINE)
FILES = (
    "",
    "markdown",
    "md",
    "text",
    "txt",
    "plaintext",
    "aiken",
    "gift",
    "csv",
    "tsv",
    "json",
    "xml",
)
# More words than this around a fence are no mere greeting.
MAX_CHATTER = 1_500


def unwrapped(text: str, reading: Reading) -> str:
    """What is inside the fence. The lines above it stay, empty, so that numbers are right."""
    fences = list(FENCE.finditer(text)) if "```" in text else []
    if len(fences) < 2 or fences[0][2].lower() not in FILES:
        return text
    first, second, last = fences[0], fences[1], fences[-1]
    before, after = text[: first.start()], text[last.end() :]
    around = f"{before}\n{after}".strip()
    holds_the_others = second is last or second[2] or len(second[1]) < len(first[1])
    if around and (not holds_the_others or len(around) > MAX_CHATTER or _has_questions(around)):
        return text
    if around:
        reading.note_left_out(around)
    return "\n" * before.count("\n") + text[first.end() : last.start()]


def _has_questions(text: str) -> bool:
    return bool(gift.likeness(text) or written.Document.of(text).likeness())
