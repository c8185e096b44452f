"""The design system's pieces for templates: `{% load look %}`."""

from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("rooms/img/icons.svg"),
        name,
    )


@register.inclusion_tag("rooms/parts/pager.html", takes_context=True)
def pager(context: template.RequestContext, page: object) -> dict[str, Any]:
    return {"page": page, "query": context.request.GET}


@register.simple_tag
def signup_open() -> bool:
    return bool(settings.SIGNUP_OPEN)


@register.simple_tag
def art(game_name: str) -> str:
    """The URL of a game's `<name>/art.svg`, or of the mascot if it has none."""
    path = f"{game_name}/art.svg"
    return static(path if finders.find(path) else "rooms/img/logo.svg")
