"""Why the places of a finished game are not simply those of its scores."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tetris.settings import Settings

Ground = Literal["target", "survivor", "lasted", "rounds", "table", "teams", "tie"]

WORDS: dict[Ground, StrOrPromise] = {
    "target": _("The winner reached the target first."),
    "survivor": _("The winner was the last one still playing. The rest go by score."),
    "lasted": _("Places go by who lasted longest, not by score."),
    "rounds": _("Places go by the round reached, then by total score."),
    "table": _(
        "Places go by matches won, then by the matches between those who are level, "
        "then by game difference, then by total score."
    ),
    "teams": _("A team's score is the average of its players' scores."),
    "tie": _("Equal scores go by lines, then by who lasted longer, then by who got there first."),
}


def grounds(settings: Settings, scores: Sequence[int]) -> list[Ground]:
    """`scores` are in the order of the places. Stored results hold all that this needs."""
    if settings.mode == "championship":
        return ["table" if settings.bracket == "round_robin" else "rounds"]
    if settings.mode == "last_man_standing" or settings.is_knockout:
        return ["lasted"]
    if settings.teams:
        return ["teams"]
    found: list[Ground] = []
    if settings.goal == "score" and scores:
        if scores[0] >= settings.target_score:
            found.append("target")
        elif scores[0] < max(scores):
            found.append("survivor")
    if any(above == below for above, below in pairwise(scores[len(found) :])):
        found.append("tie")
    return found


def shared_places(settings: Settings, scores: Sequence[int]) -> dict[int, int]:
    """For each rank that only a tie-break put below an equal score: the best of those ranks."""
    found = grounds(settings, scores)
    if "tie" not in found:
        return {}
    # The other grounds each account for the winner.
    ranked = list(enumerate(scores, 1))[found.index("tie") :]
    best = {score: rank for rank, score in reversed(ranked)}
    return {rank: best[score] for rank, score in ranked if best[score] != rank}


def explain(settings: Settings, scores: Sequence[int]) -> list[StrOrPromise]:
    return [WORDS[ground] for ground in grounds(settings, scores)]
