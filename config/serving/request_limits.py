"""What stands between requests and Django: a limit on their size and on how many run at once."""

import asyncio
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.urls import Resolver404, resolve

from config.serving.asgi import Application, Receive, Scope, Send, reply
from rooms import limits
from rooms.files import offload
from rooms.machine import disk

# Django gives each request a thread, and every busy thread takes turns with the rooms' loop.
# What is slow queues apart from the pages that guests are waiting for.
AT_ONCE = {
    "reading": 6,
    "writing": 3,
    "signing in": 2,
    "quizzes": 2,
    "media": 6,
    "files": offload.PROCESSES,
}
# The views whose work grows with a whole quiz or game, by the queue in which they wait.
SLOW_VIEWS = {
    "quiz:api-list": "quizzes",
    "quiz:api-detail": "quizzes",
    "quiz:api-new-draft": "quizzes",
    "quiz:api-draft": "quizzes",
    "quiz:api-questions": "quizzes",
    "quiz:api-copy": "quizzes",
    "quiz:copy": "quizzes",
    "quiz:bank": "quizzes",
    "quiz:api-draw": "quizzes",
    "quiz:print": "quizzes",
    "quiz:print-game": "quizzes",
    # Every phone waits here while a stored clip is converted.
    "quiz:sealed": "media",
    "quiz:api-media-list": "files",
    "quiz:api-import": "files",
    "quiz:api-export": "files",
    "quiz:export": "files",
    "quiz:template": "files",
    "quiz:report": "files",
    "quiz:missed": "quizzes",
    "groups:missed": "quizzes",
    "groups:api-missed": "quizzes",
    "groups:gradebook-xlsx": "files",
    "quiz:csv": "files",
    "quiz:xlsx": "files",
    "groups:export-json": "files",
    "groups:export-xlsx": "files",
    "groups:member-xlsx": "files",
    "groups:new": "files",
    "groups:add": "files",
    "admin:quiz_quiz_import": "files",
    "admin:quiz_quiz_export": "files",
    "backups:index": "files",
    "backups:upload": "files",
    "backups:restore": "files",
    "schema": "files",
}
TOO_LARGE = msgspec.json.encode(
    {"detail": f"A request can have at most {limits.REQUEST_BYTES // limits.MB} MB."}
)


class TooLarge(Exception):
    pass


class RequestLimits:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.turns = {kind: asyncio.Semaphore(most) for kind, most in AT_ONCE.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = LimitedRequest(self.turns[kind_of(scope)], receive, send)
        try:
            if int(dict(scope["headers"]).get(b"content-length", 0)) > limits.REQUEST_BYTES:
                raise TooLarge
            await self.application(scope, request.receive, request.send)
        except TooLarge:
            await refuse(send, TOO_LARGE)
        except disk.Full as full:
            await refuse(send, msgspec.json.encode({"detail": str(full)}))
        finally:
            request.give_up_turn()


async def refuse(send: Send, body: bytes) -> None:
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    await reply(send, 413, headers, body)


def kind_of(scope: Scope) -> str:
    if slow := _slow_kind(scope["path"].removeprefix(scope.get("root_path", ""))):
        return slow
    if scope["method"] in ("GET", "HEAD"):
        return "reading"
    return "signing in" if scope["path"].startswith(("/accounts/", "/admin/login/")) else "writing"


@lru_cache(256)
def _slow_kind(path: str) -> str | None:
    try:
        return SLOW_VIEWS.get(resolve(path).view_name)
    except Resolver404:
        return None


class LimitedRequest:
    """One request. It holds a turn only while Django works, so slow clients hold up nobody."""

    def __init__(self, turns: asyncio.Semaphore, receive: Receive, send: Send) -> None:
        self._turns, self._receive, self._send = turns, receive, send
        self._size = 0
        self._has_turn = False

    async def receive(self) -> Any:
        message = await self._receive()
        if message["type"] == "http.request":
            self._size += len(message.get("body", b""))
            if self._size > limits.REQUEST_BYTES:
                raise TooLarge
            if self._size > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
                # Django keeps such a body in a temporary file, and will copy it to another.
                disk.require(Path(tempfile.gettempdir()), self._size)
            if not message.get("more_body"):
                self._has_turn = await self._turns.acquire()
        return message

    async def send(self, message: Any) -> None:
        self.give_up_turn()
        await self._send(message)

    def give_up_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._turns.release()
