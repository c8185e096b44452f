"""Anki's packages: a zip that holds an SQLite database, and pictures and clips named by number."""

import io
import json
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from urllib.parse import unquote

from django.utils.translation import gettext as _

from quiz.rules.limits import MAX_QUESTIONS

from .. import limits, rich
from ..archives import Archive, damage_reported, embedded
from ..report import refusal, say
from .card import Card

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Newest first. Beside a newer one, the oldest holds only a card that says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ZSTANDARD = b"\x28\xb5\x2f\xfd"
SOUND = re.compile(r"\[sound:([^\]\"]+)\]")
FORMULA = re.compile(r"\[(\$\$?)\]([^\[]*+)\[/\1\]")
# Far more steps of SQLite's than the largest deck allowed takes.
MAX_STEPS = 10_000_000


def from_field(field: str) -> rich.Text:
    return rich.from_html(FORMULA.sub(r"\\(\2\\)", SOUND.sub(r'<audio src="\1"></audio>', field)))


def cards(archive: Archive) -> list[Card]:
    package = _Package(archive)
    with damage_reported():
        notes = package.notes()
    return [
        Card(say(_("Card %(number)d"), number=number), fields.split("\x1f"), package.convert)
        for number, fields in enumerate(notes, 1)
    ]


class _Package:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._room = len(archive.data) + limits.MAX_UNPACKED_BYTES
        self._links: dict[str, str] = {}
        with damage_reported():
            self._parts = self._media() if "media" in archive.names else {}

    def notes(self) -> list[str]:
        data = bytearray(self._unpacked(next(n for n in COLLECTIONS if n in self._archive.names)))
        # A database in memory cannot have the write-ahead log that these bytes may announce.
        data[18:20] = b"\1\1"
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            database.execute("PRAGMA trusted_schema = OFF")
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.MAX_UNPACKED_BYTES)
            database.set_progress_handler(lambda: 1, MAX_STEPS)
            notes, size = [], 0
            for (fields,) in database.execute(
                "SELECT flds FROM notes LIMIT ?", [MAX_QUESTIONS + 1]
            ):
                notes.append(str(fields))
                if (size := size + len(notes[-1])) > len(data):
                    raise refusal(_("The deck's database is damaged."))
        return notes

    def convert(self, field: str) -> rich.Text:
        text = from_field(field)
        return rich.Text(text.markup, list(map(self._packed, text.links)))

    def _packed(self, link: rich.Link) -> rich.Link:
        part = self._parts.get(link.url) or self._parts.get(unquote(link.url))
        if part is None or part not in self._archive.names:
            return link
        if part not in self._links:
            with damage_reported():
                self._links[part] = embedded(self._unpacked(part), link.url).url
        return rich.Link(self._links[part], link.alt)

    def _media(self) -> dict[str, str]:
        """The part that holds each picture and clip, by its name on the cards."""
        index = self._unpacked("media")
        if index.startswith(b"{"):
            return {name: part for part, name in json.loads(index).items()}
        return {next(_fields(entry)).decode(): str(n) for n, entry in enumerate(_fields(index))}

    def _unpacked(self, name: str) -> bytes:
        data = self._archive.read(name)
        if data.startswith(ZSTANDARD):
            with zstd.open(io.BytesIO(data)) as file:
                data = file.read(self._room + 1)
        self._room -= len(data)
        if self._room < 0:
            raise limits.unpacks_too_far()
        return data


def _fields(message: bytes) -> Iterator[bytes]:
    """The values of field 1, at the start of a Protocol Buffers message."""
    stream = io.BytesIO(message)
    while stream.read(1) == b"\x0a":
        size = 0
        for shift in range(0, 35, 7):
            byte = stream.read(1)[0]
            size |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        yield stream.read(size)
