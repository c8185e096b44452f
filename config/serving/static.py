"""Static files, straight from the apps and out of memory.

A thousand phones ask for the same eighty small modules within seconds. Answering without a
thread or a disk read keeps that from stalling the rooms, and leaves no collectstatic step.
"""

import gzip
import mimetypes
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from config.serving.asgi import Application, Receive, Scope, Send, reply

# Long enough for a reload to cost nothing, short enough for an upgrade to arrive.
MAX_AGE_SECONDS = 300
# The built-in table alone: the Windows registry can call JavaScript plain text.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("font/woff2", ".woff2")

Reply = tuple[int, list[tuple[bytes, bytes]], bytes]


@dataclass(frozen=True)
class File:
    plain: bytes
    gzipped: bytes
    tag: bytes
    type: bytes


@cache
def _paths() -> dict[str, Path]:
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }


@cache
def _load(url: str) -> File:
    path = _paths()[url]
    content = path.read_bytes()
    kind = TYPES.guess_type(path)[0] or "application/octet-stream"
    if kind.startswith("text/"):
        kind += "; charset=utf-8"
    tag = f'W/"{blake2b(content, digest_size=6).hexdigest()}"'
    return File(content, gzip.compress(content, 6), tag.encode(), kind.encode())


def answer(method: str, path: str, asked: Mapping[bytes, bytes]) -> Reply | None:
    """None unless this asks for a static file. `asked` are its headers, named in lower case."""
    if settings.DEBUG:
        _paths.cache_clear()
        _load.cache_clear()
    if path not in _paths() or method not in ("GET", "HEAD"):
        return None
    file = _load(path)
    headers = [
        (b"cache-control", b"max-age=%d" % (0 if settings.DEBUG else MAX_AGE_SECONDS)),
        (b"etag", file.tag),
        (b"vary", b"accept-encoding"),
    ]
    if asked.get(b"if-none-match") == file.tag:
        return 304, headers, b""
    body = file.plain
    if b"gzip" in asked.get(b"accept-encoding", b""):
        body = file.gzipped
        headers.append((b"content-encoding", b"gzip"))
    headers += [
        (b"content-type", file.type),
        (b"content-length", b"%d" % len(body)),
        (b"x-content-type-options", b"nosniff"),
    ]
    return 200, headers, body if method == "GET" else b""


class StaticFiles:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if found := answer(scope["method"], scope["path"], dict(scope["headers"])):
            await reply(send, *found)
        else:
            await self.application(scope, receive, send)
