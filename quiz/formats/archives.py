"""Zip files: Word documents, QTI packages and Anki decks. Nothing is unpacked to disk."""

import base64
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from django.utils.translation import gettext as _

from . import limits
from .report import UnusableFile, refusal
from .rich import Link


@contextmanager
def damage_reported() -> Iterator[None]:
    try:
        yield
    except UnusableFile:
        raise
    except Exception as error:
        # zipfile, and the libraries over it, let damage surface as whatever they first trip over.
        raise refusal(_("The file is damaged (%(reason)s)."), reason=str(error)) from error


class Archive:
    def __init__(self, data: bytes) -> None:
        self.data = data
        with damage_reported():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = [name for name in self._zip.namelist() if not name.startswith("__MACOSX/")]

    def check_size(self) -> None:
        """Pictures barely shrink, so what a file gains by unpacking is its text."""
        unpacked = sum(part.file_size for part in self._zip.infolist())
        if unpacked - len(self.data) > limits.MAX_UNPACKED_BYTES:
            raise limits.unpacks_too_far()

    def read(self, name: str) -> bytes:
        with damage_reported(), self._zip.open(name) as part:
            # Given a size, zipfile unpacks no more than that, whatever the part really holds.
            return part.read(self._zip.getinfo(name).file_size)

    def find(self, url: str) -> str | None:
        """The one part that an address inside the archive means."""
        path = "/" + unquote(url.partition("?")[0]).rpartition("$")[2].lstrip("./")
        found = [name for name in self.names if f"/{name}".endswith(path)]
        return min(found, key=len, default=None)


def embedded(data: bytes, name: str, alt: str = "") -> Link:
    return Link(f"data:{name.replace(',', ' ')};base64,{base64.b64encode(data).decode()}", alt)
