"""Errors that DRF would otherwise leave as a 500."""

from typing import Any

from django.db import OperationalError
from django.utils.translation import gettext as _
from rest_framework import status
from rest_framework.exceptions import ParseError
from rest_framework.response import Response
from rest_framework.views import exception_handler


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, OperationalError):
        detail = _("The database is busy, full or away. Nothing was saved. Try again.")
        return Response({"detail": detail}, status.HTTP_503_SERVICE_UNAVAILABLE)
    if isinstance(error, RecursionError):
        error = ParseError(_("The JSON is nested too deeply."))
    return exception_handler(error, context)
