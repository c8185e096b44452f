"""The ways to play that the form offers as cards, and what a game is called."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rooms.core.draws import DRAWN
from rooms.core.wording import filled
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


TETRIS = _("Tetris")
DUEL, TOURNAMENT, SURVIVAL, TEAM_BATTLE, BATTLE_ROYALE = MODE_TITLES = [
    filled(_("Tetris: %(mode)s"), mode=mode)
    for mode in (_("Duel"), _("Tournament"), _("Survival"), _("Team battle"), _("Battle royale"))
]


def title_of(settings: Settings) -> StrOrPromise:
    if settings.mode == "championship":
        return DUEL if settings.max_players == 2 else TOURNAMENT
    if settings.mode == "last_man_standing":
        return SURVIVAL
    if settings.is_knockout:
        return TEAM_BATTLE if settings.teams else BATTLE_ROYALE
    return TETRIS
