"""Static files, straight from the apps and out of memory, with no collectstatic step.

A thousand phones ask for the same few files within seconds. WhiteNoise and ServeStatic send each
request to a thread and the disk, at several times the CPU: see docs/performance.md.
"""

import mimetypes
import re
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import deflate
from django.conf import settings
from django.contrib.staticfiles import finders

from config.serving.asgi import Application, Receive, Scope, Send, reply
from rooms import bundles, script_texts
from rooms.limits import KB

# The built-in table alone: the Windows registry can call JavaScript plain text.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript", ".js")
TYPES.add_type("font/woff2", ".woff2")
TYPES.add_type("image/webp", ".webp")
HASHED = re.compile(r".+-[A-Z0-9]{8}\.\w+")

Headers = list[tuple[bytes, bytes]]
# The best level saves 3%, and holds up the loop once, for about 10 ms at this size.
THOROUGH_BYTES = 100 * KB


@dataclass(frozen=True)
class File:
    plain: bytes
    kind: str
    immutable: bool

    @classmethod
    def read(cls, path: Path) -> "File":
        content = path.read_bytes()
        kind = TYPES.guess_type(path)[0] or "application/octet-stream"
        if kind.startswith("text/"):
            kind += "; charset=utf-8"
        immutable = path.parent == bundles.FOLDER and bool(HASHED.fullmatch(path.name))
        return cls(content, kind, immutable)

    def translated(self, language: str) -> "File":
        content = script_texts.translate(self.plain.decode(), language).encode()
        return self if content == self.plain else replace(self, plain=content)

    @cached_property
    def tag(self) -> bytes:
        return f'W/"{blake2b(self.plain, digest_size=6).hexdigest()}"'.encode()

    @cached_property
    def gzipped(self) -> bytes:
        """Browsers on plain http offer nothing better."""
        level = 12 if len(self.plain) <= THOROUGH_BYTES else 6
        return bytes(deflate.gzip_compress(self.plain, level))

    def answer(self, asked: dict[bytes, bytes]) -> tuple[int, Headers, bytes]:
        body = self.plain
        headers = [
            (b"cache-control", b"max-age=31536000, immutable" if self.immutable else b"no-cache"),
            (b"content-type", self.kind.encode()),
            (b"vary", b"accept-encoding"),
            (b"x-content-type-options", b"nosniff"),
            (b"etag", self.tag),
        ]
        if asked.get(b"if-none-match") == self.tag:
            return 304, headers, b""
        if b"gzip" in asked.get(b"accept-encoding", b"") and len(self.gzipped) < len(body):
            body, headers = self.gzipped, [*headers, (b"content-encoding", b"gzip")]
        return 200, [*headers, (b"content-length", b"%d" % len(body))], body


def find_paths() -> dict[str, Path]:
    return {
        settings.STATIC_URL + Path(prefix, name).as_posix(): Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
        for prefix in [getattr(storage, "prefix", None) or ""]
    }


class StaticFiles:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.paths = find_paths()
        # The whole build is read now, so that an upgrade on disk changes no running server.
        bundles.manifest()
        built = (url for url, path in self.paths.items() if path.parent == bundles.FOLDER)
        self.files = {url: File.read(self.paths[url]) for url in built}
        self.translations: dict[tuple[str, str, bool], File] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self.find(scope["path"]) if scope["method"] in ("GET", "HEAD") else None
        if file is None:
            await self.application(scope, receive, send)
            return
        status, headers, body = file.answer(dict(scope["headers"]))
        await reply(send, status, headers, body if scope["method"] == "GET" else b"")

    def find(self, url: str) -> File | None:
        if script := script_texts.ADDRESS.fullmatch(url):
            return self.find_translated(url, script["name"], script["language"])
        if settings.DEBUG and url.startswith(settings.STATIC_URL):
            self.paths, self.files = find_paths(), {}
        if url in self.paths and url not in self.files:
            self.files[url] = File.read(self.paths[url])
        return self.files.get(url)

    def find_translated(self, url: str, name: str, language: str) -> File | None:
        """Under any hash, so that a page that is open while a text is corrected plays on. Only
        under its own may it be kept."""
        english = self.find(f"{settings.STATIC_URL}built/{name}")
        if english is None or language not in script_texts.languages():
            return None
        current = url.startswith(script_texts.folder(language))
        key = name, language, current
        if settings.DEBUG or key not in self.translations:
            file = english.translated(language)
            self.translations[key] = file if current else replace(file, immutable=False)
        return self.translations[key]
