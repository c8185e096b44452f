"""Lines that belong to no question: the title, the names of rounds, and what is left out."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from .. import credit, rich
from ..reading import Reading
from .drafts import Draft, Outline
from .lines import PICTURE, Converter, Kind, Line
from .loose import CHAT, could_be_heading

LONGEST_DESCRIPTION = 1_000


def find_headings(outline: Outline) -> None:
    """`## 1. Geography` looked like a question, until none of its own followed."""
    kept: list[Draft] = []
    moved = {}
    for at, draft in enumerate(outline.drafts):
        moved[at] = len(kept)
        stem = [line for line in draft.stem if line.text.strip()]
        below = outline.drafts[at + 1 : at + 2]
        is_bare = len(stem) == 1 and not (draft.options or draft.key) and could_be_heading(stem[0])
        if is_bare and below and draft.first.level and below[0].first.level != draft.first.level:
            stem[0].kind, stem[0].level = Kind.HEADING, draft.first.level
            outline.strays.append((at, stem[0]))
        else:
            kept.append(draft)
    outline.strays = [(moved.get(at, len(kept)), line) for at, line in outline.strays]
    outline.strays.sort(key=lambda stray: stray[1].number)
    outline.drafts = kept


def read(outline: Outline, convert: Converter, reading: Reading) -> dict[int, str]:
    """Name the quiz, and return the title of each round by the place of its first question."""

    def words(line: Line) -> str:
        return rich.literal(convert([_shown(line)]).markup)

    rounds: dict[int, str] = {}
    others: dict[int, list[Line]] = defaultdict(list)
    title = _title(outline)
    for at, line in outline.strays:
        if line is title:
            continue
        if line.kind is Kind.HEADING and at < len(outline.drafts):
            rounds[at] = words(line)
        elif not _gives_points(line, at, outline):
            others[at].append(line)
    intro = [line for line in others[0] if line.kind is Kind.TEXT and not CHAT.match(line.text)]
    description = "\n".join(words(line) for line in intro if PICTURE not in line.text)
    if len(description) <= LONGEST_DESCRIPTION:
        others[0] = [line for line in others[0] if line not in intro or PICTURE in line.text]
    else:
        description = ""
    fields = outline.fields
    reading.name(
        fields.get("quiz title") or fields.get("title") or (title and words(title)),
        fields.get("quiz description", description),
    )
    _note([lines for lines in others.values() if lines], reading)
    return rounds


def _title(outline: Outline) -> Line | None:
    if outline.fields.keys() & {"quiz title", "title"}:
        return None
    above = [line for at, line in outline.strays if not at and not CHAT.match(line.text)]
    first = next(
        (line for line in above if line.kind is Kind.HEADING or could_be_heading(line)), None
    )
    if first is None or first.kind is not Kind.HEADING:
        return first
    peers = [
        line
        for at, line in outline.strays
        if 0 < at < len(outline.drafts) and (line.kind, line.level) == (Kind.HEADING, first.level)
    ]
    is_only_one_above = sum(line.kind is Kind.HEADING for line in above) == 1
    return None if peers and is_only_one_above else first


def _gives_points(line: Line, at: int, outline: Outline) -> bool:
    """In text2qti, points stand above their question. Elsewhere, which one they mean is open."""
    is_points = line.kind is Kind.FIELD and line.label == "points" and at < len(outline.drafts)
    if is_points and outline.is_text2qti and re.fullmatch(r"[0-9]{1,6}(\.5)?", line.words):
        outline.drafts[at].points = float(line.words) * credit.POINTS_PER_MARK
        return True
    return False


def _shown(line: Line) -> Line:
    return (
        Line(line.number, line.text.replace(PICTURE, ""))
        if any(look.lost for look in line.looks)
        else line
    )


def _note(passages: list[list[Line]], reading: Reading) -> None:
    for lines in passages[:5]:
        text = " ".join(line.text.replace(PICTURE, _("(a picture)")) for line in lines[:5])
        reading.note_left_out(text)
    if len(passages) > 5:
        more = len(passages) - 5
        message = ngettext(
            "Such text was also left out in %(count)d more place.",
            "Such text was also left out in %(count)d more places.",
            more,
        )
        reading.note(message, count=more)
