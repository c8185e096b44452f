from typing import Any, cast

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from quiz import idempotency, library, shares
from quiz.models import Quiz
from quiz.rules import document

from . import serializers
from .errors import Outdated, problems_by_field
from .serializers import QuizSerializer, QuizSummarySerializer, ShareSerializer


@extend_schema(tags=["quizzes"])
class QuizViewSet(GenericViewSet[Quiz]):
    queryset = Quiz.objects.none()
    serializer_class = QuizSummarySerializer
    parser_classes = [JSONParser]
    lookup_value_regex = "[0-9]+"

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def get_queryset(self) -> QuerySet[Quiz]:
        if self.action == "offers":
            return shares.offered_to(self.user)
        if self.action in ("accept", "unshare"):
            return shares.known_to(self.user)
        return library.visible_to(self.user).select_related("owner")

    def get_own_object(self) -> Quiz:
        quiz = self.get_object()
        if quiz.owner != self.user:
            raise PermissionDenied(_("Only its owner can do this to a quiz. Copy it first."))
        return quiz

    @extend_schema(parameters=[serializers.SearchSerializer])
    def list(self, request: Request) -> Response:
        """Your quizzes and those shared with you, last changed first."""
        query = serializers.SearchSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        found = library.search(self.get_queryset(), query.validated_data["search"])
        page = self.get_serializer(self.paginate_queryset(found), many=True)
        return self.get_paginated_response(page.data)

    @extend_schema(
        request=serializers.NewQuizSerializer,
        parameters=[serializers.IDEMPOTENCY_KEY],
        responses={201: QuizSummarySerializer},
    )
    def create(self, request: Request) -> Response:
        """Add a quiz to your library."""
        with problems_by_field():
            file = document.parse_quiz(request.data)
            quiz = library.save_document(file, self.user, key=idempotency.key_of(request))
        return Response(self.get_serializer(quiz).data, status.HTTP_201_CREATED)

    @extend_schema(responses=QuizSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """A quiz with all its questions and answers."""
        return Response(QuizSerializer(self.get_object(), context={"request": request}).data)

    @extend_schema(
        request=serializers.ChangedQuizSerializer,
        responses={
            200: QuizSummarySerializer,
            409: OpenApiResponse(OpenApiTypes.OBJECT, "The quiz is past that revision."),
        },
    )
    def update(self, request: Request, pk: str) -> Response:
        """Replace a quiz, unless it has changed since the given revision."""
        quiz = self.get_own_object()
        edited = serializers.RevisionSerializer(data=request.data)
        edited.is_valid(raise_exception=True)
        if edited.validated_data["revision"] != quiz.revision:
            raise Outdated
        try:
            with problems_by_field():
                library.save_document(document.parse_quiz(request.data), self.user, replacing=quiz)
        except library.Conflict as error:
            raise Outdated from error
        return Response(self.get_serializer(quiz).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a quiz. Games that were made from it are not affected."""
        library.delete(self.get_own_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        request=None,
        parameters=[serializers.IDEMPOTENCY_KEY],
        responses={201: QuizSummarySerializer},
    )
    @action(["post"], detail=True)
    def copy(self, request: Request, pk: str) -> Response:
        """Make a copy that is yours alone."""
        with problems_by_field():
            quiz = library.copy(self.get_object(), self.user, idempotency.key_of(request))
        return Response(self.get_serializer(quiz).data, status.HTTP_201_CREATED)

    @extend_schema(responses=ShareSerializer(many=True))
    @action(["get"], detail=True)
    def shares(self, request: Request, pk: str) -> Response:
        """Whom you have offered your quiz to, and whether they have accepted."""
        people: QuerySet[Any] = shares.people(self.get_own_object())
        page: Any = self.paginate_queryset(people)
        return self.get_paginated_response(ShareSerializer(page, many=True).data)

    @extend_schema(request=ShareSerializer, responses={201: ShareSerializer})
    @shares.mapping.post
    def share(self, request: Request, pk: str) -> Response:
        """Offer your quiz to a user. Once they accept, they can play, copy and export it."""
        share = ShareSerializer(data=request.data, context={"quiz": self.get_own_object()})
        share.is_valid(raise_exception=True)
        share.save()
        return Response(share.data, status.HTTP_201_CREATED)

    @extend_schema(responses=serializers.OfferSerializer(many=True))
    @action(["get"], detail=False)
    def offers(self, request: Request) -> Response:
        """The quizzes that others have offered you, and that wait for your answer."""
        page = self.paginate_queryset(self.get_queryset())
        return self.get_paginated_response(serializers.OfferSerializer(page, many=True).data)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def accept(self, request: Request, pk: str) -> Response:
        """Take a quiz that you were offered into your library."""
        quiz = self.get_object()
        shares.accept(quiz, self.user)
        return Response(self.get_serializer(quiz).data)

    @extend_schema(parameters=[OpenApiParameter("username", str, OpenApiParameter.PATH)])
    @action(["delete"], detail=True, url_path=r"shares/(?P<username>[\w.@+-]+)")
    def unshare(self, request: Request, pk: str, username: str) -> Response:
        """Stop sharing with a user. With your own name, decline a quiz or leave it."""
        quiz = self.get_object() if username == self.user.username else self.get_own_object()
        shares.end(quiz, get_object_or_404(shares.people(quiz), username=username))
        return Response(status=status.HTTP_204_NO_CONTENT)
