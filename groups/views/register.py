"""The pages on which hosts keep a group's members."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from groups import members
from groups.forms import MemberForm, NamesForm
from groups.views.hosts import refusal_shown
from rooms.games.group_access import for_hosts
from rooms.games.member_seats import count_of
from rooms.machine.network import guest_origins
from rooms.models import Group, Member, Participant
from rooms.views import form_page, qr_image

MEMBERS_PER_PAGE = 100


@require_safe
@for_hosts
def group_page(request: HttpRequest, group: Group) -> HttpResponse:
    seats = Participant.objects.filter(member=OuterRef("pk"), removed=False, game__parent=None)
    listed = group.members.annotate(played=count_of(seats))
    context = {
        "group": group,
        "members": Paginator(listed, MEMBERS_PER_PAGE).get_page(request.GET.get("page")),
        "link": _link(request, group),
        "now": timezone.now(),
    }
    return render(request, "groups/members.html", context)


@require_safe
@for_hosts
def qr_code(request: HttpRequest, group: Group) -> HttpResponse:
    return qr_image(_link(request, group))


@form_page
@for_hosts
def add(request: HttpRequest, group: Group) -> HttpResponse:
    names = NamesForm(request.POST or None, request.FILES or None)
    if names.is_settled():
        with refusal_shown(request):
            given = names.cleaned_data["names"]
            added = len(members.add(group, given))
            message = _("Added: %(added)d. Members already: %(known)d.")
            messages.success(request, message % {"added": added, "known": len(given) - added})
            return redirect(group)
    return render(request, "groups/add.html", {"group": group, "names": names})


@form_page
@for_hosts
def member_page(request: HttpRequest, group: Group, member_id: int) -> HttpResponse:
    member = get_object_or_404(group.members, pk=member_id)
    context = {"group": group, "member": member, "name": member.name}
    form = MemberForm(request.POST or None, instance=member)
    if form.is_valid():
        with refusal_shown(request):
            members.change(member, form.changed_data)
            return redirect(group)
    return render(request, "groups/member.html", {**context, "form": form})


@require_POST
@for_hosts
def reset_pins(request: HttpRequest, group: Group) -> HttpResponse:
    if chosen := _chosen(request, group):
        count = members.reset_pins(group, chosen)
        message = ngettext(
            "%(count)d member is signed out, and chooses a new PIN next time.",
            "%(count)d members are signed out, and choose a new PIN next time.",
            count,
        )
        messages.success(request, message % {"count": count})
    return redirect(group)


@require_POST
@for_hosts
def delete(request: HttpRequest, group: Group) -> HttpResponse:
    if chosen := _chosen(request, group):
        if "sure" not in request.POST:
            return render(request, "groups/delete_members.html", {"group": group, "chosen": chosen})
        members.delete(group, chosen)
        messages.success(request, _("Deleted, with all their results."))
    return redirect(group)


def _chosen(request: HttpRequest, group: Group) -> QuerySet[Member]:
    ticked = set(request.POST.getlist("member"))
    ids = [pk for pk in group.members.values_list("pk", flat=True) if str(pk) in ticked]
    if not ids:
        messages.error(request, _("Tick some members first."))
    return group.members.filter(pk__in=ids)


def _link(request: HttpRequest, group: Group) -> str:
    return guest_origins(request)[0] + reverse("groups:home", args=[group.key])
