"""What played quizzes left behind, to read. A host corrects scores in the game itself."""

from django.contrib import admin

from quiz.models import Answer, Terms, Turn
from rooms.admin import RecordAdmin


class PlayedAdmin(RecordAdmin):
    list_select_related = ["game"]
    search_fields = ["game__code__iexact"]


@admin.register(Turn)
class TurnAdmin(PlayedAdmin):
    list_display = ["game", "number", "index", "status", "layout", "key"]


@admin.register(Answer)
class AnswerAdmin(PlayedAdmin):
    list_display = ["game", "turn", "seat", "value", "ms", "right", "points"]


@admin.register(Terms)
class TermsAdmin(PlayedAdmin):
    list_display = ["game", "seat", "team", "joined", "factor", "adjustment"]
