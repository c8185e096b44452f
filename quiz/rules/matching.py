"""When two typed answers are the same answer. docs/marking.md states the rules, with examples."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

import regex

from rooms.core.numerals import plain_digits

from . import limits, notation

Match = Literal["loose", "accents", "exact"]

# More than the largest room gives in one question, so that each answer is worked out once.
REMEMBERED = 8192
# Accepted answers that a near miss is sought among: each costs a pass over the room's answers.
COMPARED = 10

UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}\u0640]")
# What phones put in place of the key that was pressed.
SUBSTITUTES = str.maketrans(
    dict.fromkeys("’‘‚ʼʻ′", "'") | dict.fromkeys("“”„″", '"') | dict.fromkeys("‐‑–—−", "-")
    | {"…": "..."}
)  # fmt: skip
# Before Unicode's normal form, which would turn these into letters, or join them to a number.
LOOKALIKES = [
    (regex.compile("[™®©ʾʿ]"), ""),
    (regex.compile("[´`]"), "'"),
    (regex.compile(r"(?<=\d ?)[º˚]"), "°"),
    (regex.compile(r"(?<=[0-9])[₀-₉]"), r" \g<0>"),
]
# One letter, which keyboards type differently: Persian and Arabic ones, Romanian ones, French ones.
KEYBOARDS = str.maketrans(dict(zip("یکșțȘȚ", "يكşţŞŢ", strict=True)) | {"œ": "oe", "Œ": "OE"})

# In other scripts a mark makes another letter, as in й, が or का, and so it stays.
ACCENTS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+|(?<=[аеиоуыэюяіє])[\u0300\u0301]|(?<=е)\u0308"
    r"|(?=\p{Mn})[\u0591-\u05c7\u064b-\u0655\u0670]"
)
# Letters that Unicode does not take apart.
BARE = str.maketrans(dict(zip("øłđðħıىةٱ", "olddhiيها", strict=True)) | {"æ": "ae", "þ": "th"})
# How their own languages write these letters on a keyboard that lacks them.
SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})

# Other articles are also words of their own, and go only in their own language: see articles.py.
ARTICLE = regex.compile(r"^\W*the\s+(?!the\W*$)(?=.*\w)|,\s*the\W*$")
# Before each word. With a hamza, as in ألمانيا, it is no article, and الله is not له.
ARABIC_ARTICLE = regex.compile(
    r"\b[اٱ]\p{Mn}*ل\p{Mn}*(?!ل\p{Mn}*ه\p{Mn}*\b)(?=(?:\p{L}\p{Mn}*){2})"
)


@lru_cache(REMEMBERED)
def forms(text: str, match: Match) -> tuple[str, ...]:
    """Two answers are the same if they have a form in common. The first form names the group."""
    text = " ".join(normalize("NFC", UNSEEN.sub("", text)).translate(SUBSTITUTES).split())
    text = notation.on_one_line(text)
    if match == "exact":
        return (text,)
    for pattern, replacement in LOOKALIKES:
        text = pattern.sub(replacement, text) or text
    # The normal form of one character can have eighteen.
    if len(plain := plain_digits(text)) > 2 * limits.MAX_TYPED:
        return (text,)
    found = (
        form
        for wording in _wordings(" ".join(plain.translate(KEYBOARDS).split()), match)
        for spelling in _spellings(wording, match)
        for phrase in dict.fromkeys([ARTICLE.sub("", spelling), spelling])
        for form in notation.forms(phrase)
    )
    return tuple(dict.fromkeys(filter(None, found))) or (text,)


def likeness_to(accepted: Sequence[str]) -> Callable[[str], float]:
    """Gives an answer 0 to 1: the share of neighbouring letters that it has in common with one."""
    targets = [_pairs(text) for text in accepted[:COMPARED]]

    def likeness(text: str) -> float:
        pairs = _pairs(text)
        return max(2 * len(pairs & other) / (len(pairs) + len(other)) for other in targets)

    return likeness


def _pairs(text: str) -> set[tuple[str, str]]:
    """In either order, or two swapped letters would leave a short word with little in common."""
    form = forms(text, "loose")[0].replace(notation.EDGE, "")
    return {(a, b) if a < b else (b, a) for a, b in zip(f" {form}", f"{form} ", strict=True)}


def _wordings(text: str, match: Match) -> list[str]:
    if text.isascii() or match != "loose":
        return [text]
    return list(dict.fromkeys([ARABIC_ARTICLE.sub("", text), text]))


def _spellings(text: str, match: Match) -> list[str]:
    if text.isascii() and match == "loose":
        return [text.lower()]
    if match == "accents":
        # In Turkish, I is the capital of the dotless i.
        spellings = [_lower(text), _lower(text.replace("I", "ı"))]
    else:
        spellings = [_bare(_lower(text)), _bare(_lower(text).translate(SPELLED_OUT))]
    return list(dict.fromkeys(spellings))


def _lower(text: str) -> str:
    return normalize("NFC", text.casefold().replace("i\u0307", "i"))


def _bare(text: str) -> str:
    return normalize("NFC", ACCENTS.sub("", normalize("NFD", text))).translate(BARE)
