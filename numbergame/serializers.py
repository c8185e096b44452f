from typing import Any

from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from numbergame.models import Game, Player, Round, Submission


@extend_schema_serializer(component_name="NumberGamePlayer")
class PlayerSerializer(serializers.ModelSerializer[Player]):
    address = serializers.CharField(required=False, help_text="For staff only.")

    class Meta:
        model = Player
        fields = ["name", "score", "fate", "address"]

    def to_representation(self, instance: Player) -> dict[str, Any]:
        player = super().to_representation(instance)
        if not self.context["request"].user.is_staff:
            del player["address"]
        return player


@extend_schema_serializer(component_name="NumberGame")
class GameSerializer(serializers.ModelSerializer[Game]):
    status = serializers.ChoiceField(Game.Status.choices)
    players = PlayerSerializer(many=True)

    class Meta:
        model = Game
        fields = [
            *("id", "status", "ending", "opened_at", "started_at", "ended_at"),
            *("round_seconds", "lenient", "round", "numbers_left", "players"),
        ]


@extend_schema_serializer(component_name="NumberGameSubmission")
class SubmissionSerializer(serializers.ModelSerializer[Submission]):
    player = serializers.CharField(source="player.name")

    class Meta:
        model = Submission
        fields = ["player", "number", "verdict", "received_at"]


@extend_schema_serializer(component_name="NumberGameRound")
class RoundSerializer(serializers.ModelSerializer[Round]):
    submissions = serializers.SerializerMethodField(help_text="Null until the game has ended.")

    class Meta:
        model = Round
        fields = ["number", "started_at", "ended_at", "players_left", "numbers_left", "submissions"]

    @extend_schema_field(SubmissionSerializer(many=True, allow_null=True))
    def get_submissions(self, played: Round) -> Any:
        if played.game.is_secret:
            return None
        return SubmissionSerializer(played.submissions.all(), many=True).data


@extend_schema_serializer(component_name="NumberGameDetail")
class GameDetailSerializer(GameSerializer):
    rounds = RoundSerializer(many=True)

    class Meta(GameSerializer.Meta):
        fields = [*GameSerializer.Meta.fields, "rounds"]


@extend_schema_serializer(component_name="NumberGameLeader")
class LeaderSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    wins = serializers.IntegerField()
    games = serializers.IntegerField()
    numbers_kept = serializers.IntegerField()
