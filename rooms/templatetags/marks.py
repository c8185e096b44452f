"""Marks, which are shares from 0 to 1, on a page: `{% load marks %}`."""

from django import template

from rooms.core import percentages
from rooms.core.figures import format_percent

register = template.Library()


@register.filter
def percent(mark: float | None) -> str:
    return "–" if mark is None else format_percent(percentages.percent(mark))


@register.filter
def band(mark: float | None) -> str:
    """For `data-band`, which colours it."""
    return "" if mark is None else percentages.band(mark)
