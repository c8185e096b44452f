"""Places, with ties. Pure, so that rules may use it."""

from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import SupportsRichComparison

Key = TypeVar("Key")


def shared_ranks(merits: Mapping[Key, "SupportsRichComparison"]) -> dict[Key, int]:
    """The highest merit comes first. Equals share a rank, as in 1, 2, 2, 4."""
    ranks: dict[Key, int] = {}
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    for _merit, equals in groupby(best_first, key=merits.__getitem__):
        ranks.update(dict.fromkeys(equals, len(ranks) + 1))
    return ranks
