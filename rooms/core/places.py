"""The points that a place wins, in a night and in a league."""

from bisect import bisect_left
from collections.abc import Sequence

# A win is worth a clear step more than second place, but one game does not decide a night.
POINTS_BY_PLACE = (10, 8, 6, 5, 4, 3, 2)
POINTS_FOR_PLAYING = 1


def points(place: int | None) -> int:
    if place is None:
        return 0
    return POINTS_BY_PLACE[place - 1] if place <= len(POINTS_BY_PLACE) else POINTS_FOR_PLAYING


def places_among_guests(ranks: Sequence[tuple[int | None, int]]) -> dict[int, int]:
    """From (guest, rank) pairs. A bot or another outsider is None, and pushes nobody down."""
    outsiders = sorted(rank for guest, rank in ranks if guest is None)
    return {
        guest: max(1, rank - bisect_left(outsiders, rank))
        for guest, rank in ranks
        if guest is not None
    }
