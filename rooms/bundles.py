"""What bin/build has made of the apps' static files."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import msgspec
from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.utils import translation

from rooms import script_texts

FOLDER = Path(__file__).parent / "static" / "built"
# Written into pages, since they must run before the first paint, or when requests fail.
INLINE_SCRIPTS = ("rooms/pages/first.js", "rooms/pages/starting.es5.js")


class Manifest(msgspec.Struct):
    version: str
    # A source's name -> its built file, and then the files that this imports at once.
    files: dict[str, list[str]]


def manifest() -> Manifest:
    if settings.DEBUG:
        _manifest.cache_clear()
    return _manifest()


@cache
def _manifest() -> Manifest:
    return msgspec.json.decode((FOLDER / "manifest.json").read_bytes(), type=Manifest)


def urls(name: str) -> list[str]:
    """The built files that a page in the active language needs for a source."""
    language = translation.get_language() or ""
    translated = name.endswith((".js", ".jsx")) and language in script_texts.languages()
    folder = script_texts.folder(language) if translated else f"{settings.STATIC_URL}built/"
    return [folder + file for file in manifest().files.get(name, ())]


def text(name: str) -> str:
    return _read(manifest().files[name][0])


@cache
def _read(file: str) -> str:
    return (FOLDER / file).read_text("utf-8")


@cache
def data_url(svg: str) -> str:
    return f"data:image/svg+xml,{quote(svg, safe=' /=:')}"


def inline_script_hashes() -> str:
    """As a Content-Security-Policy names them."""
    digests = (sha256(text(name).encode()).digest() for name in INLINE_SCRIPTS)
    return " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)


class Storage(StaticFilesStorage):
    """Makes `{% static %}` name the built file."""

    def url(self, name: str | None) -> str:
        # Joining URLs is slow, a page names a dozen, and built names need no quoting.
        if built := urls(name or ""):
            return built[0]
        return super().url(name)
