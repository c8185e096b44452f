"""What played quizzes left behind, to read. A host corrects scores in the game itself."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from quiz.models import Answer, Attempt, AttemptAnswer, Ballot, PlayerSetup, Turn
from rooms.admin import RecordAdmin
from rooms.games import codes


class PlayedAdmin(RecordAdmin):
    list_select_related = ["game"]
    search_fields = ["game__code"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """An exact code uses the index. Ignoring case in SQL would read a million answers."""
        code = codes.normalise(search_term)
        return queryset.filter(game__code=code) if search_term else queryset, False


@admin.register(Turn)
class TurnAdmin(PlayedAdmin):
    list_display = ["game", "number", "index", "status", "layout", "key"]


@admin.register(Answer)
class AnswerAdmin(PlayedAdmin):
    list_display = ["game", "turn", "seat", "value", "ms", "credit", "points"]


@admin.register(Attempt)
class AttemptAdmin(PlayedAdmin):
    list_display = ["game", "seat", "number", "step", "handed_in", "collected"]


@admin.register(AttemptAnswer)
class AttemptAnswerAdmin(PlayedAdmin):
    list_display = ["game", "seat", "attempt", "turn", "value", "credit"]


@admin.register(Ballot)
class BallotAdmin(PlayedAdmin):
    list_display = ["game", "turn", "value", "count"]


@admin.register(PlayerSetup)
class PlayerSetupAdmin(PlayedAdmin):
    list_display = ["game", "seat", "team", "joined", "factor", "adjustment"]
