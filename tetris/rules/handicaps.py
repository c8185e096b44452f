"""What evens a game between unequal players."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

# Percentages. Everyone takes some garbage, or a knockout might never end.
LEAST, MOST = 10, 800
Percent = Annotated[int, Meta(ge=LEAST, le=MOST)]

# Ratings are on the Elo scale: a lead of 400 wins ten games to one.
NEWCOMER = 1500.0
# This far from the middle of the field, garbage is doubled or halved.
DOUBLING = 400
# Nearer to the middle than this is within what a rating can tell.
NEGLIGIBLE = 75


class Handicap(Struct, frozen=True, gc=False):
    """Percentages of the garbage that a player sends and takes, and of their pieces' speed."""

    sent: Percent = 100
    taken: Percent = 100
    speed: Percent = 100


EVEN = Handicap()


def automatic(ratings: Mapping[int, float]) -> dict[int, Handicap]:
    """For those who need one. Factors multiply, so any two of the field meet on even terms."""
    if not ratings:
        return {}
    middle = (min(ratings.values()) + max(ratings.values())) / 2
    leads = {seat: rating - middle for seat, rating in ratings.items()}
    return {seat: _for_lead(lead) for seat, lead in leads.items() if abs(lead) >= NEGLIGIBLE}


def _for_lead(lead: float) -> Handicap:
    factor = 2 ** (lead / DOUBLING)
    return Handicap(sent=_percent(1 / factor), taken=_percent(factor), speed=_percent(factor**0.5))


def _percent(factor: float) -> int:
    return min(MOST, max(LEAST, 5 * round(20 * factor)))
