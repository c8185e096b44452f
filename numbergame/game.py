from django.utils.translation import gettext_lazy as _

from numbergame import party
from numbergame.live import events
from numbergame.live.match import NumberMatch, Settings
from rooms.registry import GameType, Preset, register

PRESETS = [
    Preset(
        "lives",
        _("Three lives"),
        _("A taken number costs a life, and everyone sees who had it first."),
        "people",
        {"lives": 3},
    ),
    Preset(
        "sudden_death",
        _("Sudden death"),
        _("One slip and you are out. The numbers stay secret until the end."),
        "bolt",
        {},
    ),
]

register(
    GameType(
        name="numbergame",
        title=_("Number game"),
        blurb=_("Pick a number from 1 to 100 that nobody has picked before. Outlast the rest."),
        settings=Settings,
        match=NumberMatch,
        won_by_scoring=True,
        script="numbergame/play/main.js",
        stylesheets=["numbergame/play/main.css"],
        screen_stylesheets=["numbergame/play/large.css"],
        presets=PRESETS,
        presets_question=_("How do you want to play?"),
        party_rounds=party.ROUNDS,
        events=events,
        urls="numbergame.urls",
        host_plays=lambda settings: True,
        stand_in=True,
        links=[(_("Games played from terminals"), "numbergame:overview")],
    )
)
