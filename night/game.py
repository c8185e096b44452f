"""Registers the night, which is a game made of the other games."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from night import events, games
from night.match import NightMatch, Settings
from rooms.registry import GameType, Prepared, register


def prepare(settings: Settings, user: User) -> Prepared:
    return Prepared(settings.title or gettext("Game night"))


register(
    GameType(
        name="night",
        title=_("A whole night"),
        blurb=_("Guests join once and play game after game. One of them wins the evening."),
        settings=Settings,
        match=NightMatch,
        won_by_scoring=True,
        script="night/main.js",
        stylesheets=["night/night.css"],
        screen_stylesheets=["night/large.css"],
        events=events,
        urls="night.urls",
        prepare=prepare,
        has_children=True,
        carry_over=games.line_up_again,
        results_template="night/results.html",
    )
)
