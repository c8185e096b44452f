"""Who is asking: one of a group's hosts, or one of its members."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from rooms.games import remembered
from rooms.models import Group

View = Callable[..., HttpResponse]


def hosted_group(request: HttpRequest, pk: int) -> Group:
    """To anyone but its hosts, a group does not exist."""
    return get_object_or_404(Group.objects.hosted_by(request.user), pk=pk)


def known_group(request: HttpRequest, pk: int, *, invited: bool = True) -> Group:
    """Someone who is `invited` may answer the invitation, and no more."""
    asked = Group.objects.filter(pk=pk, invited=request.user.pk or 0).first() if invited else None
    return asked or hosted_group(request, pk)


def for_hosts(view: View) -> View:
    """Give the view the group with the URL's `pk`."""

    @login_required
    @wraps(view)
    def find(request: HttpRequest, pk: int, **kwargs: Any) -> HttpResponse:
        return view(request, hosted_group(request, pk), **kwargs)

    return find


def for_members(view: View) -> View:
    """Give the view the member of the group with the URL's `key`, who must have signed in."""

    @wraps(view)
    def find(request: HttpRequest, key: str, **kwargs: Any) -> HttpResponse:
        group = get_object_or_404(Group, key=key)
        member = remembered.member_of(request, group.pk)
        if member is None:
            return redirect("groups:sign-in", key)
        member.group = group
        response = view(request, member, **kwargs)
        remembered.remember(request, response, member)
        return response

    return find
