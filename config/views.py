import os
import sys

from django.conf import settings
from django.db import DatabaseError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.http import require_safe
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    generate_latest,
    multiprocess,
)

from accounts.models import User


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    """For staff, and for a scraper that has GAMENIGHT_METRICS_TOKEN."""
    token, offered = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (request.user.is_staff or (token and constant_time_compare(offered, f"Bearer {token}"))):
        raise Http404
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A script that mistypes an address of the API still gets JSON."""
    if request.path_info.startswith("/api/"):
        return JsonResponse({"detail": _("The API has no such address.")}, status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """A phone that reloads while the database is away finds its own way back to the game."""
    if request.method == "GET" and isinstance(sys.exception(), OperationalError):
        return HttpResponse(render_to_string("503.html"), status=503)
    return defaults.server_error(request)
