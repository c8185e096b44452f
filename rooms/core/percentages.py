"""A mark, which is a share from 0 to 1, as people read it."""

from typing import Literal

# Percentages. Below the first a player needs help, and below the second a question was missed.
NEEDS_HELP, SECURE = 50, 70

Band = Literal["low", "middle", "high"]


def percent(mark: float) -> int:
    """With a half rounded up, as browsers round it. The sliver makes up for binary fractions."""
    return int(100 * mark + 0.5 + 1e-9)


def band(mark: float) -> Band:
    whole = percent(mark)
    return "low" if whole < NEEDS_HELP else "middle" if whole < SECURE else "high"
