"""What may be a name, and when two names are the same."""

import unicodedata

import regex
from django.utils.translation import gettext_lazy as _

from rooms import limits
from rooms.core.errors import Refusal
from rooms.core.spelling import fold
from rooms.core.wording import filled

# Control characters, and the overrides that would reverse the text around a name.
UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]")
UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
# A phone's keyboard curls the one in O'Neil, and a register does not.
APOSTROPHES = str.maketrans("‘’ʼ´`", "'" * 5)
# A family emoji is one character of seven code points; stacked accents can be hundreds.
CODE_POINTS_PER_CHARACTER = 8
ABOUT_TOO_LONG = filled(
    _("A description can have at most %(most)d characters."), most=limits.ABOUT_LENGTH
)


def tidy(text: str, longest: int, code: str, too_long: object) -> str:
    """One line of safe text, of at most `longest` characters as a reader counts them."""
    # First, because normalising a long run of accents takes quadratic time.
    if len(text) > longest * CODE_POINTS_PER_CHARACTER:
        raise Refusal(code, too_long)
    text = " ".join(UNSAFE.sub(" ", unicodedata.normalize("NFC", text)).split())
    if len(text) > longest and len(regex.findall(r"\X", text)) > longest:
        raise Refusal(code, too_long)
    return text


def clean_name(typed: str, longest: int = limits.NAME_LENGTH) -> str:
    too_long = filled(_("A name can have at most %(most)d characters."), most=longest)
    name = tidy(typed, longest, "invalid_name", too_long)
    if not name_key(name):
        raise Refusal("invalid_name", _("Type a name."))
    return name


def clean_about(typed: str) -> str:
    return tidy(typed, limits.ABOUT_LENGTH, "invalid_about", ABOUT_TOO_LONG) if typed else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", name.translate(APOSTROPHES)).casefold()
    return unicodedata.normalize("NFKD", UNSEEN.sub("", folded))


def sort_key(name: str) -> str:
    """As a browser's collator orders names: Ł with L, É with E, and 2 before 10."""
    words = " ".join(map(fold, name.split()))
    return regex.sub(r"[0-9]+", lambda number: number[0].zfill(10), words)
