"""Django's ASGI handler, cut down to one trip to a thread for each request."""

from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponseBase
from django.urls import set_script_prefix

from config.serving.asgi import Receive, Scope, Send, send_in_pieces
from config.serving.downloads import Download, Downloads

# `RequestLimits` runs far fewer at once, but a view goes on after its client has left.
THREADS = 64


class Handler(ASGIHandler):
    """All our middleware and views are synchronous. Django would start a thread for each request,
    with a new database connection, and make two trips to it for each middleware.
    """

    def __init__(self) -> None:
        super().__init__()
        self.downloads = Downloads()
        threads = ThreadPoolExecutor(THREADS, "requests")
        self._respond_in_thread = sync_to_async(
            self._respond, thread_sensitive=False, executor=threads
        )

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:  # type: ignore[override]
        arrived = perf_counter()
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        response, download = await self._respond_in_thread(scope, body, arrived)

        async def send_head(message: Any) -> None:
            if message["type"] == "http.response.start":
                await send(message)

        await self.send_response(response, send_head if download else send)
        if download:
            await send_in_pieces(send, download.body.file, download.part)

    def _respond(
        self, scope: Scope, body: IO[bytes], arrived: float
    ) -> tuple[HttpResponseBase, Download | None]:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(type(self), scope=scope)
        with body:
            request, response = cast(Any, self.create_request(scope, body))
            download = None
            if request:
                request.arrived = arrived
                response, download = self.downloads.split(request, self.get_response(request))
            # Its content is all in memory by now, and its files and connection are this thread's.
            response.close()
        return response, download
