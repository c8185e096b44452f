"""What hosts have flagged in the question bank, and what they have had from it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from quiz.models import Flagged, Had
from rooms.admin import RecordAdmin


class RememberedAdmin(RecordAdmin):
    """Deleting a row lets its question be drawn as if it were new."""

    search_fields = ["entry", "host__username"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)


@admin.register(Flagged)
class FlaggedAdmin(RememberedAdmin):
    list_display = ["entry", "text", "answer", "host", "when"]
    list_select_related = ["host"]


@admin.register(Had)
class HadAdmin(RememberedAdmin):
    list_display = ["entry", "host", "group", "when"]
    list_select_related = ["host", "group"]
