from collections.abc import Awaitable
from typing import Any, cast

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponseBase

from config.serving.asgi import Receive, Scope, Send, send_in_pieces
from config.serving.downloads import Downloads

# Where a request's scope holds the body that is still to be sent.
DOWNLOAD = "gamenight.download"


class Handler(ASGIHandler):
    """Runs a request's middleware and view in one trip to its thread, and then its download.

    All of ours are synchronous, and Django would make two trips for each middleware.
    """

    def __init__(self) -> None:
        super().__init__()
        self.downloads = Downloads()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:  # type: ignore[override]
        async def send_all_but_download(message: Any) -> None:
            if message["type"] == "http.response.start" or not scope.get(DOWNLOAD):
                await send(message)

        await super().__call__(cast(Any, scope), receive, send_all_but_download)
        if download := scope.pop(DOWNLOAD, None):
            await send_in_pieces(send, download.body.file, download.part)

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    def get_response_async(self, request: ASGIRequest) -> Awaitable[HttpResponseBase]:  # type: ignore[override]
        return sync_to_async(self._respond)(request)

    def _respond(self, request: ASGIRequest) -> HttpResponseBase:
        response, download = self.downloads.split(request, self.get_response(request))
        cast(Scope, request.scope)[DOWNLOAD] = download
        return response
