"""When one username could be taken for another."""

from collections.abc import Iterable

import regex
from disarm import skeleton_key

# Some count as letters, such as the Hangul filler, so Django's own validator lets them by.
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def resembles(name: str, others: Iterable[str]) -> bool:
    own = _skeletons(name)
    return any(not own.isdisjoint(_skeletons(other)) for other in others)


def _skeletons(name: str) -> set[str]:
    """By Unicode's table of confusables. A capital I is both an l and an i, so there are two."""
    seen = INVISIBLE.sub("", name)
    keys = (skeleton_key(form, digit_policy="tr39") for form in (seen, seen.casefold()))
    # The library folds single characters only.
    return {key.replace("rn", "m") for key in keys}
