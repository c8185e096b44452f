from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest

from accounts.models import User

admin.site.site_header = admin.site.site_title = "Game Night"
# A row takes about a millisecond to draw, and a page should take under 100.
admin.ModelAdmin.list_per_page = 50


class BriefDeletion(admin.ModelAdmin[Any]):
    """Confirms a deletion by naming the chosen rows, not the million answers that go with them."""

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        names = [str(row) for row in objs]
        return names, {str(self.opts.verbose_name_plural): len(names)}, set(), []


@admin.register(User)
class UserAdmin(BriefDeletion, auth_admin.UserAdmin[User]):
    list_display = ("username", "is_active", "is_staff", "trusted", "date_joined", "last_login")
    fieldsets = (*(auth_admin.UserAdmin.fieldsets or ()), (None, {"fields": ["trusted"]}))
    show_full_result_count = False
