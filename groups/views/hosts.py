"""The pages on which hosts keep a group."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from groups import hosting
from groups.forms import GroupForm, InviteForm, NameForm, NamesForm
from rooms.core.names import sort_key
from rooms.core.status import OPEN
from rooms.games.group_access import for_hosts, known_group
from rooms.models import Group
from rooms.models.groups import new_secret
from rooms.registry import GAME_TYPES
from rooms.views import ROWS_PER_PAGE, form_page


@contextmanager
def refusal_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


@login_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    hosted = user.hosted_groups.annotate(size=Count("members"))
    groups = sorted(hosted, key=lambda group: (sort_key(group.name), group.pk))
    invitations = user.invitations.prefetch_related("hosts")[:ROWS_PER_PAGE]
    return render(request, "groups/index.html", {"groups": groups, "invitations": invitations})


@login_required
@form_page
def new(request: HttpRequest) -> HttpResponse:
    form = NameForm(request.POST or None)
    names = NamesForm(request.POST or None, request.FILES or None)
    if names.is_settled() and form.is_valid():
        with refusal_shown(request):
            user = cast(User, request.user)
            return redirect(hosting.create(user, form.instance, names.cleaned_data["names"]))
    return render(request, "groups/new.html", {"form": form, "names": names})


@require_safe
@for_hosts
def games(request: HttpRequest, group: Group) -> HttpResponse:
    listed = group.games.filter(parent=None).prefetch_related("children")
    page = Paginator(listed, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    types = sorted(GAME_TYPES.values(), key=lambda kind: kind.has_children)
    context = {"group": group, "games": page, "types": types}
    return render(request, "groups/games.html", context)


@form_page
@for_hosts
def settings(request: HttpRequest, group: Group) -> HttpResponse:
    """Each of the page's two forms is known by its own field."""
    form = GroupForm(request.POST if "name" in request.POST else None, instance=group)
    invite = InviteForm(request.POST if "username" in request.POST else None)
    if form.is_valid():
        group.save(update_fields=form.changed_data)
        messages.success(request, _("Saved."))
        return redirect(request.path)
    if invite.is_valid():
        try:
            hosting.invite(group, invite.cleaned_data["username"])
        except ValidationError as error:
            invite.add_error("username", error)
        else:
            return redirect(request.path)
    return render(request, "groups/settings.html", {"group": group, "form": form, "invite": invite})


@require_POST
@for_hosts
def new_link(request: HttpRequest, group: Group) -> HttpResponse:
    Group.objects.filter(pk=group.pk).update(key=new_secret())
    messages.success(request, _("The group has a new link. The old one no longer works."))
    return redirect(group)


@login_required
@require_POST
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    group = known_group(request, pk)
    with refusal_shown(request):
        hosting.accept(group, cast(User, request.user))
        return redirect(group)
    return redirect("groups:index")


@login_required
@require_POST
def remove_host(request: HttpRequest, pk: int, user_id: int) -> HttpResponse:
    leaving = user_id == request.user.pk
    group = known_group(request, pk, invited=leaving)
    with refusal_shown(request):
        hosting.remove_host(group, get_object_or_404(User, pk=user_id))
        if leaving:
            return redirect("groups:index")
    return redirect("groups:settings", pk)


@form_page
@for_hosts
def delete(request: HttpRequest, group: Group) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "POST":
        with refusal_shown(request):
            hosting.delete(group, user)
            messages.success(request, _("The group has been deleted."))
            return redirect("groups:index")
    context = {
        "group": group,
        "own": group.games.filter(parent=None, owner=user).count(),
        "kept": hosting.others_games(group, user).exclude(status__in=OPEN).count(),
        "others": group.hosts.exclude(pk=user.pk),
    }
    return render(request, "groups/delete.html", context)
