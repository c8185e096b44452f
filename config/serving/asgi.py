"""The shapes of ASGI, and how a reply is sent."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from io import BytesIO
from typing import IO, Any

from rooms.limits import KB

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Any, Receive, Send], Awaitable[None]]

# A body up to this size is written at once, and a larger one a piece at a time.
SMALL_BYTES = 64 * KB
# A server holds about two of these for each slow client.
PIECE_BYTES = 32 * KB


async def reply(
    send: Send, status: int, headers: Iterable[tuple[bytes, bytes]], body: bytes = b""
) -> None:
    await send({"type": "http.response.start", "status": status, "headers": list(headers)})
    if len(body) > SMALL_BYTES:
        await send_in_pieces(send, BytesIO(body), range(len(body)))
    else:
        await send({"type": "http.response.body", "body": body})


async def send_in_pieces(send: Send, file: IO[bytes], part: range) -> None:
    """At the client's pace, since `send` waits for it. Other downloads may share the file."""
    for start in part[::PIECE_BYTES]:
        file.seek(start)
        piece = file.read(min(PIECE_BYTES, part.stop - start))
        await send({"type": "http.response.body", "body": piece, "more_body": True})
        # A client that never makes us wait must not keep the loop from the rooms.
        await asyncio.sleep(0)
    await send({"type": "http.response.body"})
