"""What an account stores, for its page: `{% load storage %}`."""

from typing import Any

from django import template

from accounts.models import User
from rooms import limits
from rooms.games import quota

register = template.Library()

GAMES_NAMED = 3


@register.inclusion_tag("rooms/parts/storage.html")
def storage_used(user: User) -> dict[str, Any]:
    parts = [part for part in quota.parts(user) if part.bytes]
    used = sum(part.bytes for part in parts)
    largest = quota.largest_games(user)[:GAMES_NAMED]
    return {"parts": parts, "used": used, "allowed": limits.BYTES_PER_ACCOUNT, "largest": largest}
