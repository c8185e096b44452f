"""For a night's results page: `{% load night %}`."""

from typing import Any

import msgspec
from django import template

from night.party import prizes
from night.party.state import Party
from night.state import Night
from rooms.core.places import points
from rooms.models import Game, SavedRoom

register = template.Library()


@register.filter
def night_points(places: list[int | None], games: list[dict[str, Any]]) -> list[int]:
    return [points(place) * game["weight"] for place, game in zip(places, games, strict=False)]


@register.simple_tag
def night_games(night: Game) -> list[dict[str, Any]]:
    """The night's games in order. One that has been deleted since keeps its title and points."""
    state = SavedRoom.objects.values_list("state", flat=True).get(game=night)
    saved = msgspec.json.decode(state or b"{}", type=Party if night.type.runs_itself else Night)
    kept = set(night.children.values_list("code", flat=True))
    return [
        {
            "code": game.code,
            "title": saved.title_of(game),
            "weight": game.weight,
            "kept": game.code in kept,
        }
        for game in saved.games
    ]


@register.simple_tag
def party_awards(party: Game) -> list[dict[str, Any]]:
    winners = party.results.filter(details__has_key="awards").select_related("participant")
    return [
        {"name": result.participant.name, **_worded(award)}
        for result in winners
        for award in result.details["awards"]
    ]


def _worded(award: dict[str, Any]) -> dict[str, Any]:
    title, sentence = prizes.words(award["title"], award["sentence"], award.get("figure", 0))
    return award | {"title": title, "sentence": sentence}
