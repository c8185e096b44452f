"""Large responses: each waits in one file for all who are fetching it, and can be resumed.

Django has finished with a request before its download starts, so a slow client holds no thread,
no database connection and no copy of the body.
"""

import hashlib
import os
import re
import shutil
import weakref
from contextlib import ExitStack
from dataclasses import dataclass
from io import SEEK_END, BufferedReader, BytesIO
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from threading import Lock
from typing import IO, Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _

from config.serving.asgi import SMALL_BYTES
from rooms import limits
from rooms.machine import disk

# Several ranges at once may be answered with the whole, and no browser asks for them.
ONE_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


class TooManyWaiting(Exception):
    pass


class Body:
    """Lasts as long as some download refers to it."""

    def __init__(self, source: IO[bytes], size: int) -> None:
        self.size = size
        # A plain file that the view has opened, such as a backup, is on disk already.
        self.is_copy = not isinstance(source, BufferedReader)
        if not self.is_copy:
            self.file: IO[bytes] = os.fdopen(os.dup(source.fileno()), "rb")
        else:
            self.file = _on_disk(source, size) if size > SMALL_BYTES else _in_memory(source)
        weakref.finalize(self, self.file.close)


@dataclass(frozen=True)
class Download:
    body: Body
    part: range


class Downloads:
    def __init__(self) -> None:
        self._bodies = weakref.WeakValueDictionary[tuple[str, str], Body]()
        self._lock = Lock()

    def split(self, request: HttpRequest, response: Any) -> tuple[HttpResponse, Download | None]:
        """A response's head and its download. A small page stays whole."""
        tag = response.get("ETag", "")
        # A view gives a strong tag to what it keeps, such as media.
        kept = tag.startswith('"')
        if not (kept or response.streaming or len(response.content) > SMALL_BYTES):
            return response, None
        source = getattr(response, "file_to_stream", None) or BytesIO(response.getvalue())
        reading = request.method in ("GET", "HEAD")
        try:
            tag = tag if kept else f'"{hashlib.file_digest(source, "sha256").hexdigest()[:32]}"'
            # A write has been done by now, and a refusal would say that it had not.
            body = self._share((request.path, tag), source, may_refuse=reading and not kept)
        except TooManyWaiting:
            detail = _("Too many large downloads are under way. Try again in a minute.")
            return JsonResponse({"detail": detail}, status=503, headers={"Retry-After": 60}), None
        finally:
            _discard(response)
        head = HttpResponse(status=response.status_code, headers=dict(response.headers))
        head.cookies = response.cookies
        part = range(body.size)
        if reading and response.status_code == 200:
            head["ETag"], head["Accept-Ranges"] = tag, "bytes"
            part = _narrow(request, head, part)
        head["Content-Length"] = len(part)
        return head, None if request.method == "HEAD" else Download(body, part)

    def _share(self, key: tuple[str, str], source: IO[bytes], *, may_refuse: bool) -> Body:
        size = source.seek(0, SEEK_END)
        with self._lock:
            if (body := self._bodies.get(key)) is None:
                # Exports that nobody reads must not fill the disk, nor keep a game from its media.
                waiting = sum(other.size for other in self._bodies.values() if other.is_copy)
                if may_refuse and waiting + size > limits.WAITING_BYTES:
                    raise TooManyWaiting
                body = self._bodies[key] = Body(source, size)
            return body


def _narrow(request: HttpRequest, head: HttpResponse, whole: range) -> range:
    """The part that the request asks for, unless what it already has is of another body."""
    asked = ONE_RANGE.fullmatch(request.headers.get("Range", ""))
    if not asked or request.headers.get("If-Range", head["ETag"]) != head["ETag"]:
        return whole
    match [int(number) if number else None for number in asked.groups()]:
        case [int(first), None]:
            part = whole[first:]
        case [int(first), int(last)] if first <= last:
            part = whole[first : last + 1]
        case [None, int(count)]:
            part = whole[max(len(whole) - count, 0) :]
        case _:
            return whole
    head.status_code = 206 if part else 416
    span = f"{part[0]}-{part[-1]}" if part else "*"
    head["Content-Range"] = f"bytes {span}/{len(whole)}"
    return part


def _on_disk(source: IO[bytes], size: int) -> IO[bytes]:
    try:
        disk.require(Path(gettempdir()), size)
        with ExitStack() as unless_written:
            file = unless_written.enter_context(TemporaryFile())
            source.seek(0)
            shutil.copyfileobj(source, file)
            file.flush()
            unless_written.pop_all()
            return file
    except (disk.Full, OSError):
        # On a full disk a game still needs its media, and a host their export.
        return _in_memory(source)


def _in_memory(source: IO[bytes]) -> IO[bytes]:
    source.seek(0)
    return BytesIO(source.read())


def _discard(response: HttpResponseBase) -> None:
    response.close()
    if isinstance(response, HttpResponse):
        # DRF's responses refer to themselves, and would keep their bytes until a collection.
        response.content = b""
