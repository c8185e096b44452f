"""A rating over time, as the numbers that an SVG needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from tetris.ratings.ladder import START

# More would be under two pixels apart on a phone.
MOST_GAMES = 150
ROUNDED_TO = 50


@dataclass(frozen=True)
class Chart:
    # In a box of 100 by 100, y downwards.
    points: str
    high: int
    low: int
    games: int


def chart(ratings: Sequence[int]) -> Chart | None:
    if not ratings:
        return None
    shown = [round(START), *ratings][-MOST_GAMES - 1 :]
    low = floor((min(shown) - 1) / ROUNDED_TO) * ROUNDED_TO
    high = ceil((max(shown) + 1) / ROUNDED_TO) * ROUNDED_TO
    games = len(shown) - 1
    points = (
        f"{100 * index / games:.1f},{100 * (high - rating) / (high - low):.1f}"
        for index, rating in enumerate(shown)
    )
    return Chart(" ".join(points), high, low, games)
