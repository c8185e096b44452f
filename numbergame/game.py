from django.utils.translation import gettext_lazy as _

from numbergame.live import events
from numbergame.live.match import NumberMatch, Settings
from rooms.registry import GameType, register

register(
    GameType(
        name="numbergame",
        title=_("Number game"),
        blurb=_("Pick a number from 1 to 100 that nobody has picked before, or you are out."),
        settings=Settings,
        match=NumberMatch,
        won_by_scoring=True,
        script="numbergame/play/main.js",
        stylesheets=["numbergame/play/main.css"],
        events=events,
        urls="numbergame.urls",
        host_plays=lambda settings: True,
        stand_in=True,
        links=[(_("Games played from terminals"), "numbergame:overview")],
    )
)
