"""What the room said, for the results page."""

from functools import lru_cache

from django import template
from django.utils.translation import get_language
from msgspec.structs import replace

from quiz.live import report
from quiz.live.played import Played
from quiz.live.said import Said
from rooms.models import Game, SavedRoom

register = template.Library()

# For each question. The host's report has the rest.
MOST_LINES = 100


@register.simple_tag
def room_said(game: Game) -> list[Said]:
    """Only what the room was shown."""
    saved = SavedRoom.objects.values_list("epoch", "batch").get(game=game)
    return _room_said(game, (game.code, *saved, get_language()))


@lru_cache(16)
def _room_said(game: Game, version: object) -> list[Said]:
    """A whole hall opens the page at once, and `version` changes with every write."""
    played = Played.of(game)
    assert played
    source = report.Source.read(played)
    said = report.make(report.build, source, slice(0)).said
    return [replace(each, counts=each.shown[:MOST_LINES]) for each in said if not each.void]
