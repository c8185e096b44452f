"""What a member finds behind the group's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from groups.access import for_members
from rooms.models import Group, Member


@require_safe
@for_members
def home(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "groups/member_base.html", {"member": member})


@require_safe
def sign_in(request: HttpRequest, key: str) -> HttpResponse:
    get_object_or_404(Group, key=key)
    return render(request, "rooms/join.html")
