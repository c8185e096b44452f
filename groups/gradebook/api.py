"""The gradebook for scripts, and its downloads, which a token fetches as well as a cookie."""

from typing import Any, cast

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from groups import periods, scales
from groups.gradebook import book, files, missed
from groups.gradebook import serializers as shapes
from groups.gradebook.forms import PeriodForm
from groups.models import Grading
from rooms.files import spreadsheet
from rooms.games import remembered
from rooms.games.group_access import hosted_group

PERIOD = [
    OpenApiParameter("since", OpenApiTypes.DATE, description="The first day."),
    OpenApiParameter("until", OpenApiTypes.DATE, description="The last day."),
]
SCALE = OpenApiParameter(
    "scale",
    enum=[name for name, _label in scales.choices()],
    description="Grades in place of percentages. A workbook has both.",
)
SEPARATOR = OpenApiParameter(
    "separator",
    enum=list(spreadsheet.SEPARATORS),
    description="With `semicolon`, numbers have a decimal comma. It follows Accept-Language.",
)
MEMBER_TOKEN = OpenApiParameter("X-Member-Token", location=OpenApiParameter.HEADER)


class GradebookView(APIView):
    @extend_schema(parameters=PERIOD, responses=shapes.GradebookSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Members by quizzes, as the percentage right."""
        return Response(shapes.plain(book.for_hosts(hosted_group(request, pk), _period(request))))


class OwnMarksView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(parameters=[MEMBER_TOKEN], responses=shapes.GradebookSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A member's own row of the gradebook."""
        member = remembered.member_of(request, pk)
        if member is None:
            self.permission_denied(request, _("This is for the group’s members."))
        return Response(
            shapes.plain(book.for_member(member)), headers={"Cache-Control": "no-store"}
        )


class Download(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


class CsvView(Download):
    @extend_schema(parameters=[*PERIOD, SCALE, SEPARATOR], responses={(200, "text/csv"): str})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """A row for each member, a percentage for each quiz. An absence is an empty cell."""
        group = hosted_group(request, pk)
        scale, dialect = _scale(request, Grading.of(group)), spreadsheet.dialect_for(request)
        content = files.as_csv(book.for_hosts(group, _period(request)), scale, dialect)
        return spreadsheet.download(content, f"{group.name}.csv", spreadsheet.CSV)


class XlsxView(Download):
    @extend_schema(parameters=[*PERIOD, SCALE], responses={(200, spreadsheet.XLSX): bytes})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The same as a workbook."""
        group = hosted_group(request, pk)
        scale = _scale(request, Grading.of(group))
        content = files.as_xlsx(book.for_hosts(group, _period(request)), scale)
        return spreadsheet.download(content, f"{group.name}.xlsx", spreadsheet.XLSX)


class GradingView(APIView):
    serializer_class = shapes.GradingSerializer

    def get(self, request: Request, pk: int) -> Response:
        """The scale in which the group's pages write grades."""
        return Response(self.serializer_class(Grading.of(hosted_group(request, pk))).data)

    def put(self, request: Request, pk: int) -> Response:
        grading = self.serializer_class(Grading.of(hosted_group(request, pk)), request.data)
        grading.is_valid(raise_exception=True)
        grading.save()
        return Response(grading.data)


class CountsView(APIView):
    serializer_class = shapes.CountsSerializer

    def put(self, request: Request, pk: int, code: str) -> Response:
        """Leave a game out of the group's averages and leagues, or put it back."""
        games = hosted_group(request, pk).games
        game, choice = get_object_or_404(games, code=code), self.serializer_class(data=request.data)
        choice.is_valid(raise_exception=True)
        periods.set_counting(game, choice.validated_data["counts"])
        return Response(choice.data)


class MissedView(APIView):
    @extend_schema(parameters=PERIOD, request=None, responses={201: shapes.MadeSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Add a quiz to your library, of the questions that the group has missed lately."""
        user, key = cast(User, request.user), request.headers.get("Idempotency-Key", "")
        made = missed.make_quiz(hosted_group(request, pk), _period(request), user, key)
        return Response(shapes.MadeSerializer(made).data, status.HTTP_201_CREATED)


def _period(request: Request) -> periods.Period:
    form = PeriodForm(request.query_params)
    if not form.is_valid():
        raise ValidationError({name: [*map(str, errors)] for name, errors in form.errors.items()})
    return form.period()


def _scale(request: Request, grading: Grading) -> scales.Scale | None:
    name = request.query_params.get("scale", scales.PERCENT)
    asked = shapes.GradingSerializer(data={"scale": name, "steps": grading.steps})
    asked.is_valid(raise_exception=True)
    return scales.find(name, grading.steps)
