"""What the API sends and takes. The quiz itself is checked by `quiz.rules.document` alone."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction, OpenApiParameter
from rest_framework import serializers

from accounts.models import User
from quiz import drafts, idempotency, rows, shares
from quiz.models import Media, Quiz
from quiz.rules import document, limits
from quiz.rules.drafts import as_written

from .errors import by_field

IDEMPOTENCY_KEY = OpenApiParameter(
    idempotency.HEADER,
    location=OpenApiParameter.HEADER,
    description="Any text. The same request with the same key gives the quiz that it made before.",
)


class RoundsField(serializers.Field[Quiz, Any, Any, Any]):
    """The rounds as the quiz file has them."""

    def get_attribute(self, instance: Quiz) -> Quiz:
        return instance

    def to_representation(self, value: Quiz) -> Any:
        return [
            {"title": round_.title, "questions": [as_written(each) for each in round_.questions]}
            for round_ in rows.read(value).rounds
        ]


class ProblemsField(serializers.DictField):
    def __init__(self) -> None:
        super().__init__(
            child=serializers.ListField(child=serializers.CharField()),
            help_text="What the unfinished questions lack, by field.",
        )

    def get_attribute(self, instance: Quiz) -> dict[str, list[str]]:
        return by_field(drafts.problems(instance))


class RoundsSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    """Describes the rounds from their Structs, so that a new question type appears by itself."""

    target_class = RoundsField

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        [rounds], parts = msgspec.json.schema_components(
            [list[document.Round]], ref_template="#/components/schemas/Quiz{name}"
        )
        for name, part in parts.items():
            if tag := part["properties"].get("type"):
                # As an enum, each tag would become a component of its own.
                tag["const"] = tag.pop("enum")[0]
            component = ResolvedComponent(  # type: ignore[no-untyped-call]
                f"Quiz{name}", ResolvedComponent.SCHEMA, part, name
            )
            auto_schema.registry.register_on_missing(component)
        return rounds


class QuizSummarySerializer(serializers.ModelSerializer[Quiz]):
    owner = serializers.CharField(source="owner.username")
    mine = serializers.SerializerMethodField()

    class Meta:
        model = Quiz
        fields = ["id", "title", "description", "owner", "mine"]
        fields += ["question_count", "slide_count", "unfinished_count", "revision", "updated_at"]

    def get_mine(self, quiz: Quiz) -> bool:
        return bool(quiz.owner_id == self.context["request"].user.pk)


class QuizSerializer(QuizSummarySerializer):
    rounds = RoundsField()
    problems = ProblemsField()

    class Meta(QuizSummarySerializer.Meta):
        fields = [*QuizSummarySerializer.Meta.fields, "rounds", "problems"]


class OfferSerializer(serializers.ModelSerializer[Quiz]):
    owner = serializers.CharField(source="owner.username")

    class Meta:
        model = Quiz
        fields = ["id", "title", "owner"]


class NewQuizSerializer(serializers.Serializer[None]):
    """A quiz file. The pictures and clips that it names may have been uploaded beforehand."""

    title = serializers.CharField(max_length=limits.MAX_TITLE)
    description = serializers.CharField(
        max_length=limits.MAX_TEXT, required=False, allow_blank=True
    )
    rounds = RoundsField()


class RevisionSerializer(serializers.Serializer[None]):
    revision = serializers.IntegerField(min_value=0, help_text="The revision that was edited.")


class ChangedQuizSerializer(NewQuizSerializer, RevisionSerializer):
    """The whole quiz, which replaces the stored one."""


class SearchSerializer(serializers.Serializer[None]):
    search = serializers.CharField(
        max_length=limits.MAX_TITLE,
        default="",
        allow_blank=True,
        help_text="Words from the titles, description or questions.",
    )


class ShareSerializer(serializers.Serializer[User]):
    """Names whom to share with. Its context holds the `quiz`."""

    username = serializers.CharField(max_length=150)
    accepted = serializers.BooleanField(read_only=True)

    def validate_username(self, username: str) -> str:
        named = User.objects.filter(username__iexact=User.normalize_username(username))
        user = named.filter(username=username).first() or named.first()
        if user is None:
            raise serializers.ValidationError(_("Nobody here has that username."))
        if user.pk == self.context["quiz"].owner_id:
            raise serializers.ValidationError(_("This quiz is already yours."))
        return user.username

    def create(self, validated_data: dict[str, str]) -> User:
        quiz = self.context["quiz"]
        shares.offer(quiz, User.objects.get(username=validated_data["username"]))
        return shares.people(quiz).get(username=validated_data["username"])


class UploadSerializer(serializers.Serializer[None]):
    file = serializers.FileField()


class MediaSerializer(serializers.ModelSerializer[Media]):
    url = serializers.CharField(source="get_absolute_url")

    class Meta:
        model = Media
        fields = ["id", "type", "size", "url"]
