"""Groups and members. Changes go the same way as a host's, so that running games follow."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import BriefDeletion
from groups import hosting, members
from groups.forms import MemberForm
from groups.models import League
from rooms.models import Group, Member
from rooms.whole_numbers import ADMIN_FIELDS


@admin.register(Group)
class GroupAdmin(BriefDeletion):
    list_display = ("name", "newcomers", "created")
    search_fields = ("name", "hosts__username")
    autocomplete_fields = ("hosts",)
    readonly_fields = ("created", "people")
    fields = ("name", "hosts", "newcomers", "lists_names", *readonly_fields)
    view_on_site = False

    @admin.display(description=_("members"))
    def people(self, group: Group) -> str:
        address = reverse("admin:rooms_member_changelist", query={"group": group.pk})
        return format_html('<a href="{}">{}</a>', address, group.members.count())

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        hosting.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group in queryset:
            hosting.erase(group)


@admin.register(Member)
class MemberAdmin(BriefDeletion):
    form = MemberForm
    list_display = ("name", "group", "extra_time", "created")
    list_select_related = ("group",)
    search_fields = ("name", "group__name")
    readonly_fields = ("group", "created")
    actions = ("reset_pins",)
    show_full_result_count = False

    @admin.action(description=_("Reset their PINs"), permissions=["change"])
    def reset_pins(self, request: HttpRequest, queryset: QuerySet[Member]) -> None:
        for group, chosen in _by_group(queryset):
            members.reset_pins(group, chosen)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        members.change(obj, form.changed_data)

    def delete_model(self, request: HttpRequest, obj: Member) -> None:
        self.delete_queryset(request, Member.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Member]) -> None:
        for group, chosen in _by_group(queryset):
            members.delete(group, chosen)


@admin.register(League)
class LeagueAdmin(admin.ModelAdmin[League]):
    list_display = ("name", "group", "since", "until", "shown")
    list_select_related = ("group",)
    search_fields = ("name", "group__name")
    raw_id_fields = ("group",)
    formfield_overrides = ADMIN_FIELDS
    view_on_site = False


def _by_group(chosen: QuerySet[Member]) -> list[tuple[Group, QuerySet[Member]]]:
    groups = Group.objects.filter(pk__in=chosen.values("group"))
    return [(group, group.members.filter(pk__in=chosen.values("pk"))) for group in groups]
