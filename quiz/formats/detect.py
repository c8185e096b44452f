"""Tells a file's format by its contents, and hands it to that format's reader."""

import json
import re
from pathlib import PurePath
from typing import Any

import charset_normalizer
from django.utils.translation import gettext as _

from . import aiken, gamenight, gift, kahoot_json, limits, moodle_xml, opentdb, rahoot, sheets
from .doubts import Answers
from .reading import Imported, Reading
from .report import refusal

JSON_READERS = (gamenight, opentdb, rahoot, kahoot_json)
JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\]{\["])')
XML_START = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|quiz\b)")
DATA_ADDRESS = re.compile(";base64,([A-Za-z0-9+/]+)")
ZIP = b"PK\x03\x04"
# Excel 97-2003 and Word 97-2003 files, encrypted workbooks, and PDF.
UNREAD = (b"\xd0\xcf\x11\xe0", b"%PDF")
# Nearly any bytes are valid in it, so nothing can tell that it was the right guess.
LEGACY = "cp1252"


def read(data: bytes, filename: str, title: str = "", answers: Answers | None = None) -> Imported:
    """The quiz in a file, with notes on what was skipped or changed. Raises `UnusableFile`."""
    if len(data) > limits.MAX_BYTES:
        raise limits.too_large()
    path = PurePath(filename)
    reading = Reading(path.stem.removesuffix(".gift").removesuffix(".aiken"), answers)
    if data.startswith(ZIP):
        sheets.read_workbook(data, reading)
    elif data.startswith(UNREAD):
        message = _(
            "Old .xls, .doc, PDF and password-protected files cannot be read. "
            "Save a spreadsheet as .xlsx or .csv, and other text as .txt."
        )
        raise refusal(message)
    else:
        _read_text(_decoded(data, reading), path.suffix.lower(), reading)
    reading.name(title)
    return reading.finish()


def _decoded(data: bytes, reading: Reading) -> str:
    # A quiz may be all symbols, so how tidy the text looks must decide nothing.
    fitting = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", LEGACY], threshold=100, preemptive_behaviour=False
    )
    found = min(fitting, key=lambda match: match.encoding == LEGACY, default=None)
    if found is None:
        raise refusal(_("The file is not text that can be read. Save it as UTF-8."))
    if found.encoding == LEGACY:
        message = _(
            "The file is not Unicode, so it was read as Western European (Windows-1252). "
            "If any letters look wrong, save it as UTF-8 and import it again."
        )
        reading.note(message)
    return str(found).replace("\r\n", "\n").replace("\r", "\n")


def _read_text(text: str, suffix: str, reading: Reading) -> None:
    # Text copied from a chat comes in a code fence. Its lines stay, so that numbers are right.
    if (bare := text.strip()).startswith("```") and bare.endswith("\n```"):
        text = re.sub("```.*", "", text, count=1).rstrip().removesuffix("```")
    if not text.strip():
        raise refusal(_("The file is empty."))
    reading.media.expect(DATA_ADDRESS.findall(text))
    if JSON_START.match(text):
        return _read_json(text, reading)
    if XML_START.match(text):
        return moodle_xml.read(text, reading)
    if text.count("\n") > limits.MAX_LINES:
        raise limits.too_long()
    as_gift, as_aiken = gift.likeness(text), aiken.likeness(text)
    if sheets.matches(text) or (suffix in (".csv", ".tsv") and not as_gift + as_aiken):
        return sheets.read_text(text, reading)
    if as_aiken > as_gift or aiken.is_certain(text):
        return aiken.read(text, reading)
    if as_gift or suffix == ".gift":
        return gift.read(text, reading)
    if sheets.is_table(text):
        return sheets.read_text(text, reading)
    message = _(
        "No quiz was found in this text. A table needs a header such as Question, Option 1, "
        "Option 2, Correct answer; Aiken needs ANSWER: lines; GIFT needs answers in braces."
    )
    raise refusal(message)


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
