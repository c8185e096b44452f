from typing import Any

from rest_framework import serializers

from rooms import limits
from rooms.games.options import serializer_for
from rooms.models import Game, Result
from rooms.registry import GAME_TYPES


class GameSerializer(serializers.ModelSerializer[Game]):
    game = serializers.CharField(source="kind")
    settings = serializers.DictField(source="options")

    class Meta:
        model = Game
        fields = (
            "code",
            "game",
            "title",
            "status",
            "public",
            "group",
            "players",
            "settings",
            "created",
            "started",
            "finished",
        )


class NewGameSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(sorted(GAME_TYPES))
    public = serializers.BooleanField(default=False)
    group = serializers.IntegerField(
        default=None, allow_null=True, help_text="One of your groups. Only its members can play."
    )


def new_game_serializers() -> dict[str, Any]:
    """For the schema: what creates each kind of game."""
    return {
        name: type(
            f"New{name.title()}Game",
            (NewGameSerializer, serializer_for(game_type.settings)),
            {"game": serializers.ChoiceField([name])},
        )
        for name, game_type in GAME_TYPES.items()
    }


class FilterSerializer(serializers.Serializer[Any]):
    only = serializers.ChoiceField(["mine", "public"], required=False)


class ResultSerializer(serializers.ModelSerializer[Result]):
    seat = serializers.IntegerField(source="participant.seat")
    name = serializers.CharField(source="participant.name")
    details = serializers.DictField()

    class Meta:
        model = Result
        fields = ("seat", "name", "score", "rank", "details")


class TeamSerializer(serializers.Serializer[Any]):
    team = serializers.IntegerField()
    name = serializers.CharField()
    size = serializers.IntegerField()
    score = serializers.IntegerField()
    rank = serializers.IntegerField()


class ResultsSerializer(serializers.Serializer[Any]):
    status = serializers.CharField()
    winners = serializers.ListField(
        child=serializers.CharField(),
        help_text="The teams in first place or, without teams, the players. Empty if nobody won.",
    )
    teams = TeamSerializer(many=True)
    players = ResultSerializer(many=True)


class PictureSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(
        write_only=True, help_text=f"An image of at most {limits.PICTURE_BYTES // limits.MB} MB."
    )
    ticket = serializers.CharField(read_only=True)
