from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from groups.leagues.table import Fixture, Line
from rooms.core.direction import isolate
from rooms.core.scores import format_score

register = template.Library()


@register.filter
def league_points(points: float) -> str:
    """A pub's may end in a half."""
    return isolate(format_score(round(2 * points), 2))


@register.simple_tag
def league_cells(line: Line, fixtures: Iterable[Fixture]) -> SafeString:
    """What a member won in each game, struck out where it is not in their total."""
    language = get_language()
    cells = (_cell(f.points.get(line.member), f.game.pk in line.best, language) for f in fixtures)
    return SafeString("".join(cells))


@lru_cache(1024)
def _cell(points: float | None, counts: bool, language: str) -> SafeString:
    if points is None:
        return SafeString('<td class="entry none">–</td>')
    markup = '<td class="entry">{}</td>' if counts else '<td class="entry none"><s>{}</s></td>'
    return format_html(markup, league_points(points))
