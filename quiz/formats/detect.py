"""Tells a file's format by its contents, and hands it to that format's reader."""

import json
import re
from pathlib import PurePath
from typing import Any

import charset_normalizer
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from . import (
    cards,
    chat,
    gamenight,
    kahoot_json,
    limits,
    opentdb,
    qti,
    rahoot,
    sheets,
    word,
    written,
    xml_trees,
)
from .archives import Archive
from .doubts import Answers
from .moodle import gift
from .moodle import xml as moodle_xml
from .reading import Imported, Reading
from .report import refusal

JSON_READERS = (gamenight, opentdb, rahoot, kahoot_json)
JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\]{\["])')
XML_START = re.compile(
    r"\s*(?>(?:<!--(?>(?:[^-]|-(?!->))*)-->\s*)*)<(\?xml|!DOCTYPE|quiz\b|questestinterop\b)"
)
DATA_ADDRESS = re.compile(";base64,([A-Za-z0-9+/]+)")
ZIP = b"PK\x03\x04"
# Excel 97-2003 and Word 97-2003 files, encrypted workbooks, and PDF.
UNREAD = (b"\xd0\xcf\x11\xe0", b"%PDF")
# Nearly any bytes are valid in it, so nothing can tell that it was the right guess.
LEGACY = "cp1252"
# What a Chinese or an Arabic Excel saves as CSV, and headings that give it away.
OTHER_LEGACIES = {
    "zh-hans": ("GB18030", ["题目", "问题", "姓名"]),
    "ar": ("Windows-1256", ["سؤال", "الاسم"]),
}
# Western accents come one or two at a time.
NOT_WESTERN = re.compile(rb"[\x80-\xff]{4}")


def read(data: bytes, filename: str, title: str = "", answers: Answers | None = None) -> Imported:
    if len(data) > limits.MAX_BYTES:
        raise limits.too_large()
    path = PurePath(filename)
    reading = Reading(path.stem.removesuffix(".gift").removesuffix(".aiken"), answers)
    if data.startswith(ZIP):
        _read_archive(Archive(data), reading)
    elif data.startswith(UNREAD):
        message = _(
            "Old .xls, .doc, PDF and password-protected files cannot be read. "
            "Save a spreadsheet as .xlsx, and a document as .docx, or paste its text."
        )
        raise refusal(message)
    else:
        _read_text(_decoded(data, reading), path.suffix.lower(), reading)
    reading.name(title)
    return reading.finish()


def _read_archive(archive: Archive, reading: Reading) -> None:
    if any(name.startswith("xl/") for name in archive.names):
        return sheets.read_workbook(archive.data, reading)
    archive.check_size()
    if word.matches(archive):
        return word.read(archive, reading)
    if cards.is_deck(archive):
        return cards.read_deck(archive, reading)
    if qti.matches(archive):
        return qti.read_archive(archive, reading)
    return sheets.read_workbook(archive.data, reading)


def _decoded(data: bytes, reading: Reading) -> str:
    text, doubt = decode(data)
    if doubt:
        reading.note(doubt)
    return text


def decode(data: bytes) -> tuple[str, str]:
    """The text, and a note if its encoding had to be guessed."""
    # A quiz may be all symbols, so how tidy the text looks must decide nothing.
    fitting = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", LEGACY], threshold=100, preemptive_behaviour=False
    )
    found = min(fitting, key=lambda match: match.encoding == LEGACY, default=None)
    if (found is None or found.encoding == LEGACY) and (other := _other_legacy(data)):
        message = _(
            "The file is not Unicode, so it was read as %(encoding)s. "
            "If any letters look wrong, save it as UTF-8 and import it again."
        )
        return _with_newlines(data.decode(other, "replace")), message % {"encoding": other}
    if found is None:
        raise refusal(_("The file is not text that can be read. Save it as UTF-8."))
    doubt = ""
    if found.encoding == LEGACY:
        doubt = _(
            "The file is not Unicode, so it was read as Western European (Windows-1252). "
            "If any letters look wrong, save it as UTF-8 and import it again."
        )
    return _with_newlines(str(found)), doubt


def _other_legacy(data: bytes) -> str:
    for encoding, headings in OTHER_LEGACIES.values():
        if any(heading.encode(encoding) in data for heading in headings):
            return encoding
    encoding, _headings = OTHER_LEGACIES.get(get_language() or "", ("", []))
    return encoding if NOT_WESTERN.search(data) else ""


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_text(text: str, suffix: str, reading: Reading) -> None:
    if text.count("\n") <= limits.MAX_LINES:
        text = chat.unwrapped(text, reading)
    if not text.strip():
        raise refusal(_("The file is empty."))
    reading.media.expect(DATA_ADDRESS.findall(text))
    if JSON_START.match(text):
        return _read_json(text, reading)
    if XML_START.match(text):
        return _read_xml(text, reading)
    if text.count("\n") > limits.MAX_LINES:
        raise limits.too_long()
    return _read_lines(text, suffix, reading)


def _read_lines(text: str, suffix: str, reading: Reading) -> None:
    """From the surest signs to the weakest."""
    if cards.is_anki(text):
        return cards.read_text(text, reading)
    if sheets.matches(text):
        return sheets.read_text(text, reading)
    document = written.Document.of(text, is_markdown=suffix in (".md", ".markdown"))
    if document.is_certain():
        return document.read(reading)
    as_gift = gift.likeness(text)
    are_cards = suffix != ".csv" and cards.matches(text) and not document.is_numbered()
    # A few cards, such as "key - Schlüssel", may look like a question's key.
    as_others = max(as_gift, are_cards * len(list(filter(str.strip, text.split("\n")))) // 3)
    if suffix != ".gift" and document.likeness() > as_others:
        return document.read(reading)
    if as_gift or suffix == ".gift":
        return gift.read(text, reading)
    if are_cards:
        return cards.read_text(text, reading)
    if suffix in (".csv", ".tsv"):
        return sheets.read_text(text, reading)
    if document.is_numbered():
        return document.read(reading)
    if sheets.is_table(text):
        return sheets.read_text(text, reading)
    message = _(
        "No quiz was found in this text. Number the questions, letter their options, "
        "and give each a line such as “Answer: B”."
    )
    raise refusal(message)


def _read_xml(text: str, reading: Reading) -> None:
    root = xml_trees.parse(text)
    if root.tag == "quiz":
        return moodle_xml.read(root, text, reading)
    if root.tag == qti.ROOT:
        return qti.read([root], reading)
    message = _("This is neither Moodle XML nor QTI 1.2: it begins with <%(tag)s>.")
    raise refusal(message, tag=root.tag)


def _read_json(text: str, reading: Reading) -> None:
    try:
        data = json.loads(text, strict=False, parse_float=_whole_if_possible)
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError as error:
        raise refusal(_("The JSON is damaged (%(reason)s)."), reason=str(error)) from None
    _check_nesting(data)
    reader = next((reader for reader in JSON_READERS if reader.matches(data)), None)
    if reader is None:
        message = _("This JSON holds no quiz from Game Night, Kahoot, Rahoot or Open Trivia DB.")
        raise refusal(message)
    reader.read(data, reading)


def _whole_if_possible(written: str) -> float:
    """To JSON Schema and to most programs, 20.0 is an integer."""
    value = float(written)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _check_nesting(data: Any) -> None:
    level = [data]
    for _depth in range(limits.MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise limits.too_deep()
