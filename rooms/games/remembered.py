"""The member whom a phone remembers, in a cookie for each group."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse

from rooms.core import tokens
from rooms.games.signing_in import holder
from rooms.models import Member

# The longest that browsers allow. Each visit renews it.
KEPT = timedelta(days=400)


def member_of(request: HttpRequest, group_id: int | None) -> Member | None:
    """The token comes as that cookie, or as the header X-Member-Token."""
    if group_id is None:
        return None
    text = request.headers.get("X-Member-Token") or request.COOKIES.get(_cookie(group_id))
    return holder(group_id, tokens.verify_member(text))


def remember(request: HttpRequest, response: HttpResponse, member: Member) -> None:
    name, token = _cookie(member.group_id), member.token
    response.set_cookie(
        name, token, KEPT, httponly=True, samesite="Lax", secure=request.is_secure()
    )
    response["Cache-Control"] = "no-store"


def forget(request: HttpRequest, response: HttpResponse, group_id: int) -> None:
    """The seats go too, or the next to pick up a class's tablet could read their results."""
    seats = [name for name in request.COOKIES if name.startswith("seat-") and name[5:].isalnum()]
    for name in (_cookie(group_id), *filter(str.isascii, seats)):
        response.delete_cookie(name, samesite="Lax")


def _cookie(group_id: int) -> str:
    return f"member-{group_id}"
