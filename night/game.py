"""Registers the night and the party, which are games made of the other games."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from night import events, games
from night.match import NightMatch, Settings
from night.party import match as party
from rooms.registry import GameType, Prepared, register

NIGHT_TITLE, PARTY_TITLE = _("Game night"), _("Party time!")


def prepare(settings: Settings, user: User) -> Prepared:
    return Prepared(settings.title or NIGHT_TITLE)


def prepare_party(settings: party.Settings, user: User) -> Prepared:
    return Prepared(PARTY_TITLE)


NIGHT = register(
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
        own_words=[NIGHT_TITLE, PARTY_TITLE],
        has_children=True,
        carry_over=games.line_up_again,
        results_template="night/results.html",
    )
)
register(
    replace(
        NIGHT,
        name="party",
        title=_("Party now"),
        blurb=_("Quiz rounds, Tetris and the number game. It runs itself, so you play too."),
        settings=party.Settings,
        match=party.PartyMatch,
        host_plays=lambda settings: True,
        urls="",
        prepare=prepare_party,
        runs_itself=True,
        carry_over=None,
        results_template="night/party_results.html",
        home_template="night/party_now.html",
    )
)
