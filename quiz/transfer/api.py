"""Import and export through the API."""

from io import BytesIO
from typing import Any, cast

import msgspec
from django.http import HttpResponse
from django.utils.translation import gettext as _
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
from quiz import idempotency, library
from quiz.formats import WRITERS, UnusableFile
from quiz.rules import limits

from . import service

HOW_TO_ANSWER = 'answers={"%(name)s": "%(value)s"}'


class DryRunSerializer(serializers.Serializer[Any]):
    dry_run = serializers.BooleanField(default=False, help_text="Only report what would happen.")


class QuizUploadSerializer(DryRunSerializer):
    file = serializers.FileField(allow_empty_file=True, required=False)
    text = serializers.CharField(
        required=False, allow_blank=True, trim_whitespace=False, help_text="Instead of a file."
    )
    title = serializers.CharField(max_length=limits.MAX_TITLE, allow_blank=True, default="")
    answers = serializers.JSONField(
        binary=True, default=dict, help_text="A JSON object: for each doubt's name, a value."
    )
    keep_media = serializers.BooleanField(
        default=False, help_text="In a dry run, store the pictures and clips as your uploads."
    )

    def validate_answers(self, answers: object) -> object:
        if not isinstance(answers, dict) or not all(type(v) is str for v in answers.values()):
            raise serializers.ValidationError(_("Give a JSON object whose values are strings."))
        return answers

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("text" in attrs):
            raise serializers.ValidationError({"file": _("Send either a file or text.")})
        return attrs


class ExportQuerySerializer(DryRunSerializer):
    format = serializers.ChoiceField(list(WRITERS), default="json")


class NoteSerializer(serializers.Serializer[Any]):
    place = serializers.CharField(help_text="A row, line or question; empty for the whole file.")
    message = serializers.CharField()
    skipped = serializers.BooleanField()
    quote = serializers.CharField(help_text="The start of the question.")
    doubt = serializers.CharField(help_text="The name of the doubt whose guess this reports.")


class AlternativeSerializer(serializers.Serializer[Any]):
    value = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    example = serializers.CharField()


class DoubtSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    question = serializers.CharField()
    alternatives = AlternativeSerializer(many=True)
    chosen = serializers.CharField(help_text="The answer or, without one, the guess.")
    answered = serializers.BooleanField()
    required = serializers.BooleanField(  # type: ignore[assignment]
        help_text="Whether a wrong guess would change a key or a question."
    )
    table = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="A sheet's first rows. The answer is then a value for each column, with commas.",
    )


class ImportReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True, help_text="Null in a dry run.")
    title = serializers.CharField()
    format = serializers.CharField()
    format_name = serializers.CharField(help_text="`format`, in the reader's language.")
    questions = serializers.IntegerField()
    slides = serializers.IntegerField(help_text="How many of `questions` are slides.")
    skipped = serializers.IntegerField()
    summary = serializers.CharField(help_text="What the quiz holds, in words.")
    notes = NoteSerializer(many=True)
    doubts = DoubtSerializer(many=True)
    quiz = serializers.DictField(required=False, help_text="In a dry run, the quiz file.")


def _refused(field: str, error: UnusableFile) -> Response:
    notes = service.assumptions(error.doubts, HOW_TO_ANSWER) + error.notes
    body = {field: [str(error)], "notes": notes, "doubts": error.doubts}
    return Response(msgspec.to_builtins(body), status.HTTP_400_BAD_REQUEST)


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
        """Make a quiz of a file in any supported format, or of pasted text."""
        # A dry run asked for in the address must not store the quiz either.
        fields = dict(cast(dict[str, object], request.data).items())
        form = QuizUploadSerializer(data=request.query_params.dict() | fields)
        form.is_valid(raise_exception=True)
        given, user = form.validated_data, cast(User, request.user)
        dry_run, field = given["dry_run"], "file" if "file" in given else "text"
        file = given["file"] if field == "file" else BytesIO(given["text"].encode())
        try:
            imported = service.read(
                file, getattr(file, "name", ""), given["title"], given["answers"]
            )
            key = idempotency.key_of(request)
            quiz = None if dry_run else service.store(imported, user, key)
            if dry_run and given["keep_media"]:
                service.keep_media(imported, user)
        except UnusableFile as error:
            return _refused(field, error)
        report = {
            "id": quiz and quiz.pk,
            "title": imported.quiz.title,
            "format": imported.source,
            "format_name": service.format_name(imported),
            "questions": len(imported.quiz.questions()),
            "slides": len(imported.quiz.slides()),
            "summary": service.contents(imported),
            "skipped": imported.skipped,
            "notes": service.assumptions(imported.doubts, HOW_TO_ANSWER) + imported.notes,
            "doubts": imported.doubts,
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
        format_ = query.validated_data["format"]
        try:
            exported = service.export(quiz, format_)
        except UnusableFile as error:
            return _refused("format", error)
        if query.validated_data["dry_run"]:
            return Response({"notes": msgspec.to_builtins(exported.notes)})
        return service.as_download(quiz, format_, exported)
