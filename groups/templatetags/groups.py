from typing import Any

from django import template
from django.template import RequestContext
from django.urls import reverse

from groups import tabs
from rooms.models import Group
from rooms.registry import GAME_TYPES

register = template.Library()


@register.inclusion_tag("groups/parts/tabs.html", takes_context=True)
def host_tabs(context: RequestContext, group: Group) -> dict[str, Any]:
    of_games = [tab for game_type in GAME_TYPES.values() for tab in game_type.group_tabs]
    return _tabs(context, [*tabs.FOR_HOSTS, *of_games, *tabs.SETTINGS], group.pk)


@register.inclusion_tag("groups/parts/tabs.html", takes_context=True)
def member_tabs(context: RequestContext, group: Group) -> dict[str, Any]:
    of_games = [tab for game_type in GAME_TYPES.values() for tab in game_type.member_tabs]
    return _tabs(context, [*tabs.FOR_MEMBERS, *of_games], group.key)


def _tabs(context: RequestContext, listed: tabs.Tabs, argument: object) -> dict[str, Any]:
    """The current tab is the one with the longest address that the page's begins with."""
    links = [(label, reverse(name, args=[argument])) for label, name in listed]
    above = [url for _label, url in links if context.request.path.startswith(url)]
    return {"links": links, "current": max(above, key=len, default="")}
