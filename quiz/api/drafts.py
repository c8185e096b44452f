"""What the editor adds to the API: saving unfinished work, and finding single questions."""

from typing import Any, cast

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from quiz import drafts, idempotency, library, rows
from quiz.models import Question, Quiz
from quiz.rules.drafts import as_written, parse_change

from .errors import Outdated, problems_by_field
from .serializers import IDEMPOTENCY_KEY, ProblemsField, SearchSerializer


class ChangedRoundSerializer(serializers.Serializer[None]):
    title = serializers.CharField(required=False, allow_blank=True)
    questions = serializers.ListField(
        help_text="Each is a question, finished or not, or `[start, stop]` for a run of the "
        "questions of that revision, counted from 0 across its rounds."
    )


class DraftSerializer(serializers.Serializer[None]):
    revision = serializers.IntegerField(min_value=0, required=False)
    title = serializers.CharField(required=False, allow_blank=True)
    description = serializers.CharField(required=False, allow_blank=True)
    rounds = ChangedRoundSerializer(many=True)


class SavedDraftSerializer(serializers.ModelSerializer[Quiz]):
    problems = ProblemsField()

    class Meta:
        model = Quiz
        fields = ["id", "revision", "problems"]


class QuestionSearchSerializer(SearchSerializer):
    exclude = serializers.IntegerField(default=0, help_text="A quiz to leave out.")


class FoundQuestionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    quiz = serializers.CharField(help_text="The title of its quiz.")
    question = serializers.DictField(help_text="As in a quiz file.")


@extend_schema(tags=["quizzes"], request=DraftSerializer, parameters=[IDEMPOTENCY_KEY])
class NewDraftView(APIView):
    parser_classes = [JSONParser]

    @extend_schema(responses={201: SavedDraftSerializer})
    def post(self, request: Request) -> Response:
        """Add a quiz that may have unfinished questions."""
        user, key = cast(User, request.user), idempotency.key_of(request)
        with problems_by_field():
            quiz = drafts.create(parse_change(request.data), user, key)
        # Were this a repeat, a later revision would let its sender overwrite what it never saw.
        return Response(SavedDraftSerializer(quiz).data | {"revision": 0}, status.HTTP_201_CREATED)


@extend_schema(tags=["quizzes"], request=DraftSerializer, parameters=[IDEMPOTENCY_KEY])
class DraftView(APIView):
    parser_classes = [JSONParser]

    @extend_schema(
        responses={
            200: SavedDraftSerializer,
            409: OpenApiResponse(OpenApiTypes.OBJECT, "The quiz is past that revision."),
        }
    )
    def put(self, request: Request, pk: int) -> Response:
        """Change your quiz, unless it has changed since the given revision."""
        own = get_object_or_404(cast(User, request.user).quizzes.only("owner"), pk=pk)
        try:
            with problems_by_field():
                quiz = drafts.save(parse_change(request.data), own.pk, idempotency.key_of(request))
        except library.Conflict as error:
            raise Outdated from error
        return Response(SavedDraftSerializer(quiz).data)


class QuestionsView(GenericAPIView[Question]):
    queryset = Question.objects.none()

    @extend_schema(
        tags=["quizzes"],
        parameters=[QuestionSearchSerializer],
        responses=FoundQuestionSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The finished questions in your library, from the quiz that was changed last."""
        query = QuestionSearchSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        search, exclude = query.validated_data["search"], query.validated_data["exclude"]
        quizzes = library.visible_to(cast(User, request.user)).exclude(pk=exclude)
        found: Any = library.find_questions(quizzes, search).values_list("id", "round__quiz__title")
        titles = dict(cast(list[tuple[int, str]], self.paginate_queryset(found)))
        questions = rows.read_questions(Question.objects.filter(pk__in=titles))
        return self.get_paginated_response(
            [
                {"id": id_, "quiz": title, "question": as_written(questions[id_])}
                for id_, title in titles.items()
                if id_ in questions
            ]
        )
