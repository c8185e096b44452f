"""A read-only record. Even staff see no number until its game has ended."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from numbergame.models import Game, Player, Round, Submission
from rooms import admin as rooms_admin


class RecordAdmin(rooms_admin.RecordAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """These rows belong to no room, so this is the only place to delete them."""
        return admin.ModelAdmin.has_delete_permission(self, request, obj)


@admin.register(Game)
class GameAdmin(RecordAdmin):
    list_display = ["opened_at", "status", "ending", "round", "numbers_left", "records"]
    list_filter = ["ending", "lenient"]
    readonly_fields = ["status", "records"]

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return not (obj and obj.is_running) and super().has_delete_permission(request, obj)

    @admin.display(description=_("status"))
    def status(self, game: Game) -> str:
        return str(game.status.label)

    @admin.display(description=_("records"))
    def records(self, game: Game) -> str:
        return format_html(
            '<a href="{1}?game={0}">{2}</a> · <a href="{3}?game={0}">{4}</a> · '
            '<a href="{5}?round__game={0}">{6}</a>',
            game.pk,
            reverse("admin:numbergame_player_changelist"),
            _("Players"),
            reverse("admin:numbergame_round_changelist"),
            _("Rounds"),
            reverse("admin:numbergame_submission_changelist"),
            _("Submissions"),
        )


@admin.register(Player)
class PlayerAdmin(RecordAdmin):
    list_display = ["name", "address", "game", "score", "fate"]
    list_filter = ["fate"]
    list_select_related = ["game"]
    ordering = ["-joined_at"]
    search_fields = ["name", "host"]


@admin.register(Round)
class RoundAdmin(RecordAdmin):
    list_display = ["number", "game", "started_at", "ended_at", "players_left", "numbers_left"]
    list_select_related = ["game"]
    ordering = ["-started_at"]


@admin.register(Submission)
class SubmissionAdmin(RecordAdmin):
    list_display = fields = ("received_at", "game", "round", "player", "sent", "verdict")
    list_filter = ["verdict"]
    ordering = ["-received_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Submission]:
        return super().get_queryset(request).select_related("round__game", "player")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A filter such as `?number=7` would give a running game's numbers away."""
        return lookup in ("round__game", "verdict__exact")

    @admin.display(description=_("game"))
    def game(self, submission: Submission) -> Game:
        return submission.round.game

    @admin.display(description=_("sent"))
    def sent(self, submission: Submission) -> str:
        return str(_("Hidden")) if submission.round.game.is_secret else submission.text
