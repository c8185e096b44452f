"""The pages on which hosts keep a group."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from groups.access import for_hosts
from rooms.models import Group


@require_safe
@for_hosts
def group_page(request: HttpRequest, group: Group) -> HttpResponse:
    return render(request, "groups/base.html", {"group": group})
