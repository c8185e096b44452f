"""Pictures and clips that a question points to: embedded ones are kept, and none is fetched."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from django.utils.translation import gettext as _

from quiz.rules import limits
from quiz.rules.questions import Image, Option

from .reading import Reading
from .report import UnusableQuestion
from .rich import Link, Text, literal
from .rich.html import MOODLE_FILE

# File names, each with its contents in base64.
Files = Mapping[str, str]


def note_link(reading: Reading, url: str) -> None:
    message = _("The linked picture or clip %(url)s was left out: importing fetches nothing.")
    reading.note(message, url=url)


def prompt(reading: Reading, text: Text, files: Files | None = None) -> dict[str, Any]:
    """A question's text, first picture and first clip, as its fields."""
    reading.quote(literal(text.markup))
    return {"text": text.markup} | _attach(reading, text, files or {}, {"image", "audio"})


def option(reading: Reading, text: Text, files: Files | None = None) -> Option:
    return Option(text.markup, **_attach(reading, text, files or {}, {"image"}))


def words(reading: Reading, text: Text) -> str:
    """The text alone, for a field that cannot hold a picture."""
    _attach(reading, text, {}, set())
    return text.markup


def _attach(reading: Reading, text: Text, files: Files, room: set[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for link in text.links:
        name, encoded = _locate(link, files)
        if not link.url.startswith((MOODLE_FILE, "data:")):
            note_link(reading, link.url)
        elif room <= fields.keys():
            _note_no_room(reading, name)
        else:
            try:
                field, id_ = reading.media.add(encoded)
            except UnusableQuestion as error:
                reading.note(_("%(name)s was left out. %(reason)s"), name=name, reason=error)
                continue
            if field in fields or field not in room:
                _note_no_room(reading, name)
            elif field == "image":
                fields[field] = Image(id_, link.alt[: limits.MAX_OPTION_TEXT])
            else:
                fields[field] = id_
    return fields


def _note_no_room(reading: Reading, name: str) -> None:
    message = _(
        "%(name)s was left out: a question holds one picture and one clip, an option one picture."
    )
    reading.note(message, name=name)


def _locate(link: Link, files: Files) -> tuple[str, str]:
    if link.url.startswith("data:"):
        kind, _comma, encoded = link.url.partition(",")
        return link.alt or kind.partition(";")[0].removeprefix("data:"), encoded
    name = unquote(link.url.partition("?")[0]).rpartition("/")[2]
    return name, files.get(name, "")
