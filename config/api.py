"""The API's errors: those that DRF would leave as a 500 or a page, and their schema."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import OperationalError
from django.utils.translation import gettext as _
from rest_framework import status
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.response import Response
from rest_framework.views import exception_handler

from rooms.limits import MB


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, OperationalError):
        detail = _("The database is busy, full or away. Nothing was saved. Try again.")
        return Response({"detail": detail}, status.HTTP_503_SERVICE_UNAVAILABLE)
    if isinstance(error, RequestDataTooBig):
        detail = _("Apart from files, a request can have at most %(most)d MB.")
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MB
        return Response(
            {"detail": detail % {"most": most}}, status.HTTP_413_REQUEST_ENTITY_TOO_LARGE
        )
    if isinstance(error, TooManyFieldsSent | TooManyFilesSent):
        error = ParseError(_("The request has too many fields or files."))
    if isinstance(error, RecursionError):
        error = ParseError(_("The JSON is nested too deeply."))
    if isinstance(error, PermissionDenied) and str(error.detail).startswith("CSRF Failed"):
        error = PermissionDenied(_("This page has gone stale. Log in again, in another tab."))
    return exception_handler(error, context)


def describe_refusals(result: dict[str, Any], **_context: object) -> dict[str, Any]:
    """A hook for drf-spectacular, which by itself describes only success."""
    refusal = {
        "description": "Refused. `detail` says why, or each field at fault lists its problems.",
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"].setdefault("4XX", {"$ref": "#/components/responses/Refusal"})
    result["components"]["responses"] = {"Refusal": refusal}
    return result
