"""Games, seats and results. A running room is the only writer of these, so little is editable."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import BriefDeletion
from rooms.games import lobby
from rooms.looks import logos
from rooms.looks.forms import LogoRemovalForm
from rooms.models import Game, Look, Participant, Result


@admin.register(Game)
class GameAdmin(BriefDeletion):
    list_display = ("code", "title", "kind", "owner", "status", "players", "created")
    list_filter = ("status", "public")
    list_select_related = ("owner",)
    search_fields = ("code__iexact", "title", "owner__username")
    show_full_result_count = False
    view_on_site = False
    readonly_fields = (
        *("code", "kind", "owner", "parent", "status", "options"),
        *("created", "started", "finished", "seats"),
    )
    fields = ("title", "public", *readonly_fields)

    @admin.display(description=_("players"))
    def seats(self, game: Game) -> str:
        return format_html(
            '<a href="{0}?game={2}">{3}</a> · <a href="{1}?game={2}">{4}</a>',
            reverse("admin:rooms_participant_changelist"),
            reverse("admin:rooms_result_changelist"),
            game.pk,
            game.players,
            _("Results"),
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        lobby.delete_game(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        for game_id in queryset.values_list("pk", flat=True):
            lobby.delete_game(game_id)


@admin.register(Look)
class LookAdmin(admin.ModelAdmin[Look]):
    """For taking down what a host should not show."""

    form = LogoRemovalForm
    list_display = ("owner", "name", "colour", "picture")
    list_select_related = ("owner",)
    search_fields = ("name", "owner__username")
    readonly_fields = ("owner", "picture")
    fields = ("owner", "name", "colour", "picture", "remove_logo")

    @admin.display(description=_("logo"))
    def picture(self, look: Look) -> str:
        if not look.small_logo:
            return self.get_empty_value_display()
        return format_html('<img src="{}" alt="{}">', logos.data_url(look.small_logo), _("logo"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class RecordAdmin(admin.ModelAdmin[Any]):
    """Rows that a game wrote. They can be read, and they go when their game is deleted."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Participant)
class ParticipantAdmin(RecordAdmin):
    list_display = ("name", "game", "seat", "user", "bot", "removed", "banned")
    list_select_related = ("game", "user")
    search_fields = ("name", "game__code__iexact")
    fields = (*list_display, "about")


@admin.register(Result)
class ResultAdmin(RecordAdmin):
    list_display = ("participant", "game", "rank", "score")
    list_select_related = ("participant", "game")
    search_fields = ("participant__name", "game__code__iexact")
    fields = (*list_display, "details")
