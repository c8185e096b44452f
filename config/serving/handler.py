from collections.abc import Awaitable

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase


class Handler(ASGIHandler):
    """Runs a request's middleware and view in one trip to its thread.

    All of ours are synchronous, and Django would make two trips for each middleware.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    def get_response_async(self, request: HttpRequest) -> Awaitable[HttpResponseBase]:  # type: ignore[override]
        return sync_to_async(self.get_response)(request)
