"""The design system's pieces for templates: `{% load look %}`."""

from functools import cache
from typing import Any, cast

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.db.models import prefetch_related_objects
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from accounts import signups
from accounts.models import User
from rooms import bundles
from rooms.core.direction import isolate
from rooms.core.scores import format_score
from rooms.models import Game, Participant

register = template.Library()


@register.filter
def score(value: int, point: int = 1) -> str:
    return isolate(format_score(value, point))


@register.filter
def named_in(seat: Participant, game: Game) -> str:
    return game.shown_name(seat)


@register.filter
def guest_of(name: str, game: Game) -> str:
    return game.shown_guest(name)


@register.filter
def worded_by(english: str, game: Game) -> str:
    return str(game.type.reword(english))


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


@register.inclusion_tag("rooms/parts/group_choice.html", takes_context=True)
def group_choice(context: template.RequestContext) -> dict[str, Any]:
    """For a form that starts a game: see `lobby.chosen_group`. One query serves the whole page."""
    user = cast(User, context.request.user)
    prefetch_related_objects([user], "hosted_groups")
    return {"groups": user.hosted_groups.all()}


@register.simple_tag
def language_options() -> str:
    return _language_options(get_language())


@cache
def _language_options(active: str) -> str:
    options = (
        (code, code, " selected" if code == active else "", name)
        for code, name in settings.LANGUAGES
    )
    return format_html_join("", '<option value="{}" lang="{}"{}>{}</option>', options)


@register.simple_tag
def signup_open() -> bool:
    return signups.is_open()


@register.simple_tag
def art(game_name: str) -> str:
    """The URL of a game's `<name>/art.svg`, or of the mascot if it has none."""
    path = f"{game_name}/art.svg"
    return static(path if finders.find(path) else "rooms/img/logo.svg")


@register.simple_tag
def logo() -> str:
    """The mascot as a `data:` URL, which spares a guest's phone a request or two."""
    return bundles.data_url(bundles.text("rooms/img/logo.svg"))


@register.simple_tag
def inline_script(name: str) -> str:
    """One of `bundles.INLINE_SCRIPTS`. Browsers refuse any other."""
    return mark_safe(f"<script>{bundles.text(name)}</script>")


@register.simple_tag
def preload(script: str) -> str:
    """Fetches a module and its imports side by side, before a script asks for it."""
    urls = ([url] for url in bundles.urls(script))
    return format_html_join("", '<link rel="modulepreload" href="{}">', urls)


@register.simple_tag
def build_version() -> str:
    return bundles.manifest().version
