"""Places, with ties. Pure, so that rules may use it."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import SupportsRichComparison

Key = TypeVar("Key")
Merit = TypeVar("Merit", bound="SupportsRichComparison")

# Third, second, first: rooms/ui/ceremony.js spreads the places over this time.
PODIUM_MS = 10_000


def ranks_of(merits: Iterable[Merit]) -> dict[Merit, int]:
    """The rank of each merit, from the highest. Equals share a rank, as in 1, 2, 2, 4."""
    ascending = sorted(merits)
    return dict(zip(ascending, range(len(ascending), 0, -1), strict=True))


def unlisted_ties(ranks: Iterable[int], listed: int) -> int:
    """Of ranks in order, how many beyond the first `listed` equal the last of those."""
    rest = list(ranks)[listed - 1 :]
    return rest.count(rest[0]) - 1 if rest else 0


def shared_ranks(merits: Mapping[Key, Merit]) -> dict[Key, int]:
    """Each key's rank, best first."""
    ranks = ranks_of(merits.values())
    return {key: ranks[merits[key]] for key in sorted(merits, key=merits.__getitem__, reverse=True)}


def in_points(score: int, point: int) -> float:
    """A score as a number of points, where `point` reads as one. It is an int if it is whole."""
    return score / point if score % point else score // point
