"""When one username could be taken for another."""

from collections.abc import Iterable
from functools import cache
from unicodedata import normalize

import regex

# Some count as letters, such as the Hangul filler, so Django's own validator lets them by.
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def resembles(name: str, others: Iterable[str]) -> bool:
    own = _skeletons(name)
    return any(not own.isdisjoint(_skeletons(other)) for other in others)


def _skeletons(name: str) -> set[str]:
    """A capital I is both an l and an i, so a name has up to two."""
    seen = INVISIBLE.sub("", name)
    return {_skeleton(_skeleton(form).casefold()) for form in (seen, seen.casefold())}


def _skeleton(text: str) -> str:
    """As Unicode's report on security, UTS 39, defines it."""
    return normalize("NFD", normalize("NFKD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists Unicode's pairs both ways round. A prototype is in the most of them."""
    from confusable_homoglyphs.utils import load

    # Its own copy would keep 8 MB for good.
    pairs = load("confusables.json")

    def weight(text: str) -> tuple[int, int, int]:
        return len(pairs[text]), len(INVISIBLE.sub("", text)), -ord(text[0])

    table = {}
    for text, alike in pairs.items():
        prototype = max(text, *(each["c"] for each in alike), key=weight)
        # Right-to-left letters come between invisible marks.
        if len(letter := INVISIBLE.sub("", text)) == 1:
            table[ord(letter)] = INVISIBLE.sub("", prototype)
    return table
