"""The cards that setting up a quiz starts from."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from quiz.models import Quiz
from quiz.rules.questions import TYPES
from rooms.registry import Preset


def _scores_nothing(given: Mapping[str, object]) -> bool:
    scored = [name for name, kind in TYPES.items() if kind.scored]
    try:
        own = Quiz.objects.filter(pk=int(str(given["quiz"])))
    except ValueError:
        return False
    return own.exclude(rounds__questions__type__in=scored).exists()


TALK = Preset(
    "talk",
    _("Talk"),
    _("Anonymous opinions, growing on screen until you go on. No names, no podium."),
    "chart",
    {
        "scoring": "flat",
        "standings": "never",
        "shuffle": False,
        "nameless": True,
        "anonymous": True,
        "live_results": True,
    },
    suits=_scores_nothing,
    guide="guides/talk",
)
PRESETS = [
    Preset(
        "class",
        _("Class"),
        _("Each answer stays up while you talk it over. One click goes on."),
        "edit",
        {"show": True, "auto_close": True},
        guide="guides/class",
    ),
    Preset(
        "party",
        _("Party"),
        _("It runs by itself, so you are free to join in. Streaks earn a bonus."),
        "bolt",
        {"pace": "auto", "show": True, "auto_close": True, "streak_bonus": True},
    ),
    Preset(
        "pub",
        _("Pub"),
        _("An answer sheet for each table, a round at a time. Jokers, breaks and paper teams."),
        "people",
        {"pace": "sheet", "show": True, "teams": "shared", "scoring": "flat", "standings": "round"},
        guide="guides/pub",
    ),
    TALK,
    Preset(
        "homework",
        _("Homework"),
        _("Pupils do it when they like, until a deadline. The answers come after that."),
        "clock",
        {"pace": "self", "reveal": "deadline"},
        for_nights=False,
        shortcut=True,
        guide="guides/homework",
    ),
    Preset(
        "own-speed",
        _("Own speed"),
        _("In class, each at their own speed, with answers at once. You see who is where."),
        "next",
        {"pace": "self", "reveal": "question"},
        for_nights=False,
    ),
]
