"""The import and export pages, and the two files that we publish."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.models import User
from quiz import library
from quiz.formats import schema
from quiz.rules.limits import MAX_TITLE
from rooms.files.spreadsheet import XLSX, download

from . import service


@require_safe
@login_required
def import_page(request: HttpRequest) -> HttpResponse:
    page = {"library": reverse("quiz:library"), "maxTitle": MAX_TITLE}
    return render(request, "quiz/import.html", {"page": page})


@require_safe
@login_required
def export_page(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = get_object_or_404(library.visible_to(cast(User, request.user)), pk=pk)
    return render(request, "quiz/export.html", {"quiz": quiz, "offers": service.offers(quiz)})


@require_safe
def spreadsheet_template(request: HttpRequest) -> HttpResponse:
    from quiz.formats import template

    return download(template.workbook(), "quiz-template.xlsx", XLSX)


@require_safe
def json_schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(schema.json_schema(), json_dumps_params={"indent": 2})
