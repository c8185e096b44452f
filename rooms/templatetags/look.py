"""The design system's pieces for templates: `{% load look %}`."""

from typing import Any

from django import template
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
