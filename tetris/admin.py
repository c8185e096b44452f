from django.contrib import admin
from django.http import HttpRequest

from accounts.admin import BriefDeletion
from tetris.models import Replay


@admin.register(Replay)
class ReplayAdmin(BriefDeletion):
    """Replays are a record of what happened, so they can be seen and deleted but not edited."""

    list_display = ("game", "heat", "round", "match", "size", "duration")
    list_select_related = ("game",)
    ordering = ("-id",)
    raw_id_fields = ("game",)
    search_fields = ("=game__code",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Replay | None = None) -> bool:
        return False
