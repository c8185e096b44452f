"""The bank in the API. To play a draw unseen, create a game whose `quiz` is `DRAWN`."""

from typing import Any, cast

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers, status
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from quiz import idempotency
from quiz.api.serializers import IDEMPOTENCY_KEY, QuizSummarySerializer
from quiz.bank import copies, stock
from quiz.bank.flagging import Asked
from quiz.bank.games import refusing
from quiz.models import Flagged
from rooms.api.views import game_for
from rooms.games import lobby
from rooms.games.options import read_settings, serializer_for

in_the_bank = extend_schema(tags=["question bank"])


class TopicSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    title = serializers.CharField()
    endless = serializers.BooleanField(help_text="Made from open data, in any language.")
    questions = serializers.IntegerField(allow_null=True, help_text="Unless it is endless.")
    new = serializers.IntegerField(allow_null=True, help_text="Those that you have not had.")


class BankSerializer(serializers.Serializer[Any]):
    topics = TopicSerializer(many=True)


class ForGroupSerializer(serializers.Serializer[Any]):
    group = serializers.IntegerField(
        default=None, allow_null=True, help_text="One of your groups, whose history counts too."
    )


class FlagSerializer(serializers.Serializer[Any]):
    flagged = serializers.BooleanField()


class FlaggedSerializer(serializers.ModelSerializer[Flagged]):
    class Meta:
        model = Flagged
        fields = ["entry", "text", "answer", "when"]


@in_the_bank
class BankView(APIView):
    @extend_schema(
        parameters=[OpenApiParameter("draw_language", description="To count in, if not English.")],
        responses=BankSerializer,
    )
    def get(self, request: Request) -> Response:
        """The bank's topics."""
        with refusing():
            topics = stock.of(cast(User, request.user), request.GET.get("draw_language", ""))
        return Response(BankSerializer({"topics": topics}).data)


@in_the_bank
class DrawView(APIView):
    parser_classes = [JSONParser]

    @extend_schema(
        request=type("NewDraw", (ForGroupSerializer, serializer_for(copies.Draw)), {}),
        parameters=[IDEMPOTENCY_KEY],
        responses={201: QuizSummarySerializer},
    )
    def post(self, request: Request) -> Response:
        """Draw a quiz into your library."""
        host, chosen = cast(User, request.user), ForGroupSerializer(data=request.data)
        chosen.is_valid(raise_exception=True)
        group = lobby.chosen_group(host, chosen.validated_data["group"])
        sent = cast(dict[str, object], request.data)
        settings = read_settings(copies.Draw, {k: v for k, v in sent.items() if k != "group"})
        key, group_id = idempotency.key_of(request), group.pk if group else None
        quiz = copies.make(cast(copies.Draw, settings), host, group_id, key)
        summary = QuizSummarySerializer(quiz, context={"request": request})
        return Response(summary.data, status.HTTP_201_CREATED)


@in_the_bank
@extend_schema(parameters=[OpenApiParameter("code", str, OpenApiParameter.PATH)])
class FlagView(APIView):
    @extend_schema(responses=FlagSerializer)
    def get(self, request: Request, code: str, index: int) -> Response:
        """Whether you have flagged a question of a drawn game. `index` counts from 0."""
        return Response({"flagged": _asked(request, code, index).is_flagged})

    @extend_schema(request=FlagSerializer, responses=FlagSerializer)
    def put(self, request: Request, code: str, index: int) -> Response:
        """Flag it, so that you are never given it again, or take the flag back."""
        asked, sent = _asked(request, code, index), FlagSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        if sent.validated_data["flagged"]:
            asked.flag()
        else:
            asked.unflag()
        return Response(sent.data)


@in_the_bank
class FlaggedViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, GenericViewSet[Flagged]):
    """The questions that you have flagged. Deleting one lets it be drawn again."""

    queryset = Flagged.objects.none()
    serializer_class = FlaggedSerializer
    lookup_field = "entry"
    lookup_value_regex = "[-a-z0-9_]+"

    def get_queryset(self) -> QuerySet[Flagged]:
        return cast(User, self.request.user).flagged_questions.all()


def _asked(request: Request, code: str, index: int) -> Asked:
    return Asked.find(cast(User, request.user), game_for(request, code), index)
