"""The member whom a phone remembers, in a cookie for each group."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse

from rooms.core import tokens
from rooms.models import Member

# The longest that browsers allow. Each visit renews it.
KEPT = timedelta(days=400)


def cookie_name(group_id: int) -> str:
    return f"member-{group_id}"


def member_of(request: HttpRequest, group_id: int | None) -> Member | None:
    """The token comes as that cookie, or as the header X-Member-Token."""
    if group_id is None:
        return None
    text = request.headers.get("X-Member-Token") or request.COOKIES.get(cookie_name(group_id))
    if token := tokens.verify_member(text):
        return Member.objects.filter(group=group_id, pk=token.member, stamp=token.stamp).first()
    return None


def remember(request: HttpRequest, response: HttpResponse, member: Member) -> None:
    """A room's page reads the cookie, to show it at the door."""
    name, token = cookie_name(member.group_id), tokens.sign_member(member.pk, member.stamp)
    response.set_cookie(name, token, KEPT, samesite="Lax", secure=request.is_secure())
