"""What stands between requests and Django: a limit on their size and on how many run at once."""

import asyncio
from typing import Any

import msgspec

from config.serving.asgi import Application, Receive, Scope, Send, reply
from rooms import limits

# Django gives each request a thread, and every busy thread takes turns with the rooms' loop.
# Passwords and uploads are slow, so they queue apart from the pages that guests are waiting for.
AT_ONCE = {"reading": 6, "writing": 3, "signing in": 2}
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
            headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
            await reply(send, 413, headers, TOO_LARGE)
        finally:
            request.give_up_turn()


def kind_of(scope: Scope) -> str:
    if scope["method"] in ("GET", "HEAD"):
        return "reading"
    return "signing in" if scope["path"].startswith(("/accounts/", "/admin/login/")) else "writing"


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
