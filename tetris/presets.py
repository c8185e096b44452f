"""The ways to play that the form offers as cards, and what a game is called."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rooms.core.draws import DRAWN
from rooms.registry import Preset
from tetris.settings import Settings

KNOCKOUT = {"goal": "knockout", "attacks": True}
MATCHES = {**KNOCKOUT, "mode": "championship", "ready_seconds": 20}

PRESETS = [
    Preset("race", _("Race"), _("Everyone at once. The first to 10,000 points wins."), "play", {}),
    Preset(
        "quiz",
        _("Quiz Tetris"),
        _("Every few pieces, a question. Right answers score and blast garbage."),
        "check",
        {"goal": "time", "seconds": 300, "quiz": DRAWN, "draw_questions": 30},
    ),
    Preset(
        "royale",
        _("Battle royale"),
        _("Clear lines to bury the others in garbage. The last one standing wins."),
        "bolt",
        KNOCKOUT,
    ),
    Preset(
        "duel",
        _("Duel"),
        _("Two players, first to three knockouts. Everyone else watches."),
        "eye",
        {**MATCHES, "best_of": 5, "max_players": 2},
        for_nights=False,
    ),
    Preset(
        "tournament",
        _("Tournament"),
        _("A bracket of duels: single or double elimination, or round robin."),
        "trophy",
        {**MATCHES, "best_of": 3, "final_best_of": 5, "seeding": "rating"},
        guide="guides/tournament",
    ),
    Preset(
        "teams",
        _("Team battle"),
        _("Two even teams. Garbage goes only to the other side."),
        "people",
        {**KNOCKOUT, "teams": 2},
    ),
    Preset(
        "survival",
        _("Survival"),
        _("Every half minute the lowest scores are cut, until one player is left."),
        "clock",
        {"mode": "last_man_standing"},
    ),
]


def title_of(settings: Settings) -> str:
    if settings.mode == "championship":
        name = gettext("Duel") if settings.max_players == 2 else gettext("Tournament")
    elif settings.mode == "last_man_standing":
        name = gettext("Survival")
    elif settings.is_knockout:
        name = gettext("Team battle") if settings.teams else gettext("Battle royale")
    else:
        return gettext("Tetris")
    return gettext("Tetris: %(mode)s") % {"mode": name}
