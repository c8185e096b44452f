from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rooms.limits import SEATS
from tetris import limits
from tetris.models import Replay, ReplayPlayer


class ReplayPlayerSerializer(serializers.ModelSerializer[ReplayPlayer]):
    seat = serializers.IntegerField(source="participant.seat")
    name = serializers.CharField(source="participant.name")
    handicap = serializers.DictField(child=serializers.IntegerField(), allow_null=True)

    class Meta:
        model = ReplayPlayer
        fields = ("seat", "name", "score", "rank", "team", "handicap")


class ReplaySerializer(serializers.ModelSerializer[Replay]):
    game = serializers.IntegerField(source="number", allow_null=True)
    how = serializers.CharField(source="ending", help_text="played, forfeit or decided.")
    winner = serializers.SerializerMethodField()
    players = ReplayPlayerSerializer(source="leaders", many=True)

    class Meta:
        model = Replay
        fields = (
            "heat",
            "match",
            "stage",
            "round",
            "game",
            "duration",
            "how",
            "winner",
            "size",
            "players",
        )

    @extend_schema_field(serializers.IntegerField(allow_null=True))
    def get_winner(self, replay: Any) -> int | None:
        """With teams, the best player of the winning team."""
        winners = (player for player in replay.leaders if player.team_rank in (None, 1))
        return next((player.participant.seat for player in winners), None)


class ReplayPageSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    width = serializers.IntegerField()
    height = serializers.IntegerField()
    visible = serializers.IntegerField()
    duration = serializers.IntegerField()
    page = serializers.IntegerField()
    pages = serializers.IntegerField()
    steps = serializers.ListField(
        child=serializers.ListField(), help_text="Steps, as in STEP events, in order."
    )
    motion = serializers.ListField(
        child=serializers.ListField(), help_text="Paths and sides, in order. Empty in version 1."
    )


class ReplaysQuery(serializers.Serializer[Any]):
    seat = serializers.IntegerField(min_value=1, max_value=SEATS, required=False)


class PlayersQuery(serializers.Serializer[Any]):
    search = serializers.CharField(max_length=100, default="", allow_blank=True)


class PageQuery(serializers.Serializer[Any]):
    page = serializers.IntegerField(min_value=1, default=1)
    seats = serializers.RegexField(
        rf"^[0-9]{{1,5}}(,[0-9]{{1,5}}){{0,{limits.REPLAY_SEATS - 1}}}$",
        required=False,
        error_messages={
            "invalid": _("Give up to %(count)d seat numbers, separated by commas.")
            % {"count": limits.REPLAY_SEATS}
        },
    )

    def validate_seats(self, seats: str) -> set[int]:
        return set(map(int, seats.split(",")))
