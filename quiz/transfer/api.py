"""Import and export through the API."""

from typing import Any, cast

import msgspec
from django.http import HttpResponse, QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import get_object_or_404
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from quiz import library
from quiz.formats import WRITERS, UnusableFile
from quiz.rules import limits

from . import service


class DryRunSerializer(serializers.Serializer[Any]):
    dry_run = serializers.BooleanField(default=False, help_text="Only report what would happen.")


class QuizUploadSerializer(DryRunSerializer):
    file = serializers.FileField(allow_empty_file=True)
    title = serializers.CharField(max_length=limits.MAX_TITLE, allow_blank=True, default="")


class ExportQuerySerializer(DryRunSerializer):
    format = serializers.ChoiceField(list(WRITERS), default="json")


class NoteSerializer(serializers.Serializer[Any]):
    place = serializers.CharField(help_text="A row, line or question; empty for the whole file.")
    message = serializers.CharField()
    skipped = serializers.BooleanField()


class ImportReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True, help_text="Null in a dry run.")
    title = serializers.CharField()
    format = serializers.CharField()
    questions = serializers.IntegerField()
    slides = serializers.IntegerField(help_text="How many of `questions` are slides.")
    skipped = serializers.IntegerField()
    notes = NoteSerializer(many=True)
    quiz = serializers.DictField(required=False, help_text="In a dry run, the quiz file.")


def _refused(field: str, error: UnusableFile) -> Response:
    body = {field: [str(error)], "notes": msgspec.to_builtins(error.notes)}
    return Response(body, status.HTTP_400_BAD_REQUEST)


class ImportView(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="quizzes_import",
        request=QuizUploadSerializer,
        responses={
            201: ImportReportSerializer,
            200: ImportReportSerializer,
            400: OpenApiTypes.OBJECT,
        },
    )
    def post(self, request: Request) -> Response:
        """Make a quiz of a file in any supported format."""
        # A dry run asked for in the address must not store the quiz either.
        fields = cast(QueryDict, request.data).dict()
        form = QuizUploadSerializer(data=request.query_params.dict() | fields)
        form.is_valid(raise_exception=True)
        file, dry_run = form.validated_data["file"], form.validated_data["dry_run"]
        try:
            imported = service.read(file, file.name, form.validated_data["title"])
            quiz = None if dry_run else service.store(imported, cast(User, request.user))
        except UnusableFile as error:
            return _refused("file", error)
        report = {
            "id": quiz and quiz.pk,
            "title": imported.quiz.title,
            "format": imported.source,
            "questions": len(imported.quiz.questions()),
            "slides": len(imported.quiz.slides()),
            "skipped": imported.skipped,
            "notes": imported.notes,
        }
        if dry_run:
            return Response(msgspec.to_builtins(report | {"quiz": imported.quiz}))
        return Response(msgspec.to_builtins(report), status.HTTP_201_CREATED)


class ErrorsAsJson(DefaultContentNegotiation):
    """Here `?format=` names the file's format, where DRF would look for a renderer of that name."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class ExportView(APIView):
    content_negotiation_class = ErrorsAsJson

    @extend_schema(
        operation_id="quizzes_export",
        parameters=[ExportQuerySerializer],
        responses={
            (200, "application/json"): OpenApiTypes.OBJECT,
            (200, WRITERS["xlsx"].content_type): OpenApiTypes.BINARY,
            (200, "text/plain"): OpenApiTypes.STR,
            400: OpenApiTypes.OBJECT,
            404: OpenApiTypes.OBJECT,
        },
    )
    def get(self, request: Request, id: int) -> HttpResponse:
        """Download a quiz. A dry run answers `{"notes": […]}`: what the format cannot carry."""
        quiz = get_object_or_404(library.visible_to(cast(User, request.user)), pk=id)
        query = ExportQuerySerializer(data=request.query_params.dict())
        query.is_valid(raise_exception=True)
        extension = query.validated_data["format"]
        try:
            exported = service.export(quiz, extension)
        except UnusableFile as error:
            return _refused("format", error)
        if query.validated_data["dry_run"]:
            return Response({"notes": msgspec.to_builtins(exported.notes)})
        return service.as_download(quiz, extension, exported)
