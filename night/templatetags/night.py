"""For a night's results page: `{% load night %}`."""

from typing import Any

import msgspec
from django import template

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
    games = msgspec.json.decode(state, type=Night).games if state else []
    kept = set(night.children.values_list("code", flat=True))
    return [
        {"code": game.code, "title": game.title, "weight": game.weight, "kept": game.code in kept}
        for game in games
    ]


@register.simple_tag
def party_awards(party: Game) -> list[dict[str, Any]]:
    winners = party.results.filter(details__has_key="awards").select_related("participant")
    return [
        {"name": result.participant.name, **award}
        for result in winners
        for award in result.details["awards"]
    ]
