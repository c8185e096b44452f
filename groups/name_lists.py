"""Finds the names in what a host pastes or uploads: a list, or a register with many columns."""

import unicodedata
from collections.abc import Sequence

import regex
from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.formats.report import refusal
from rooms import limits
from rooms.core.direction import isolate
from rooms.core.spelling import COMMAS, SEMICOLONS

Rows = Sequence[Sequence[str]]

# Headings, without accents, spaces or case.
FIRST = regex.compile(
    r"((pupil|student|legal|preferred)s?)?(first(name)?|givenname|forename)s?"
    r"|vornamen?|rufname|prenoms?|voornaam|primeironome|الاسمالاول|名字?"
)
LAST = regex.compile(
    r"((pupil|student|legal|preferred)s?)?(last(name)?|familyname|surname)s?"
    r"|nachname|familienname|nomdefamille|(primer|segundo)?apellidos?\d?|achternaam|cognome"
    r"|sobrenome|اسمالعايلة|الاسمالاخير|姓氏?"
)
# Beside a first name, these mean the last name, and the other way round.
WHOLE = regex.compile(
    r"names?|noms?|nombres?|naam|nomes?|namen|(full|display)name|nombrecompleto|nomecompleto|姓名|الاسم(الكامل)?"
)
PERSON = regex.compile(
    r"(pupil|student|player|member|team|learner|participant)s?(name)?s?"
    r"|schuler(in)?|alumn[oa]s?a?|eleves?|estudiantes?|alun[oa]s?|alunn[oaie]|student[ei]|学生(姓名)?|(اسم)?الطالبة?"
)
HAN = regex.compile(r"\p{Han}+")
HEADER_WITHIN = 15
NUMBERING = regex.compile(r"\A((\d+[.)]|[-*•–])\s+|\d+[、．）]\s*)")
# Not a number, a date, an id or an address.
NAME_LIKE = regex.compile(r"[^\d@]*\p{L}[^\d@]*")


class Found(Struct):
    names: list[str]
    # What was guessed or left out. If there is any, the host should look at the names first.
    notes: list[str] = []


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def from_file(data: bytes) -> Found:
    """Raises UnusableFile."""
    from quiz.formats import detect
    from quiz.formats.sheets.workbooks import from_workbook

    if data.startswith(detect.UNREAD):
        raise refusal(_("This kind of file cannot be read. Save it as .xlsx or .csv."))
    if not data.startswith(detect.ZIP):
        text, doubt = detect.decode(data)
        found = from_paste(text)
        found.notes += filter(None, [doubt])
        return found
    tables = [table for table in from_workbook(data)[0] if table.rows and not table.hidden]
    sheets = {table.name: [row.cells for row in table.rows] for table in tables} or {"": []}
    name = next((name for name, rows in sheets.items() if _header(rows)), next(iter(sheets)))
    found = _from_rows(sheets[name])
    if len(sheets) > 1:
        found.notes.append(_("Only the sheet “%(name)s” was read.") % {"name": isolate(name)})
    return found


def from_paste(text: str) -> Found:
    """Raises UnusableFile."""
    from quiz.formats.sheets.tables import find_delimiter, from_text

    written = [line for line in text.splitlines() if line.strip()]
    if len(written) > 2 * limits.MEMBERS or len(text) > limits.NAME_LIST_BYTES:
        raise refusal(_("A group can have %(most)d members."), most=limits.MEMBERS)
    text = "\n".join(written)
    delimiter = find_delimiter(text)
    readings = {each: [row.cells for row in from_text(text, each).rows] for each in "\t;,"}
    headed = [(len(rows[at[0]]), rows) for rows in readings.values() if (at := _header(rows))]
    if headed:
        return _from_rows(max(headed, key=lambda reading: reading[0])[1])
    rows = readings[delimiter]
    if len(rows) == 1 and len(rows[0]) == 1 and '"' not in text:
        rows = [[name.strip() for name in regex.split(f"[{COMMAS}{SEMICOLONS}]", text)]]
    if len(rows) == 1 and len(rows[0]) > 1 and delimiter != "\t":
        return Found(list(filter(None, rows[0])), [_("The line was split into several names.")])
    # A comma in a few lines belongs to the name, as in “Quiz, Actually”.
    if delimiter == "\t" or 2 * sum(len(row) > 1 for row in rows) > len(rows):
        return _from_rows(rows)
    return _from_rows([[line] for line in lines(text)])


def _from_rows(rows: Rows) -> Found:
    notes = []
    if header := _header(rows):
        at, columns = header
        headings = [rows[at][column] for column in columns]
        notes.append(
            _("The names were taken from: %(columns)s.") % {"columns": ", ".join(headings)}
        )
        body = [row for row in rows[at + 1 :] if row != rows[at]]
    else:
        body, columns = list(rows), _likely_columns(rows)
        if any(any(row[1:]) for row in rows):
            numbers = ", ".join(str(column + 1) for column in columns)
            message = _("There are no headings, so these columns were read: %(columns)s.")
            notes.append(message % {"columns": numbers})
    names = [_name([_cell(row, c) for c in columns], is_headed=bool(header)) for row in body]
    if missing := names.count(""):
        notes.append(_("Rows left out for having no name: %(count)d.") % {"count": missing})
    names = list(filter(None, names))
    if names and all(map(NUMBERING.match, names)):
        names = [NUMBERING.sub("", name) for name in names]
        notes.append(_("The numbers or bullets were taken off."))
    return Found(names, notes)


def _name(parts: list[str], *, is_headed: bool) -> str:
    """A Chinese name has its family name first, and no space. Headings put the first name first."""
    parts = [" ".join(part.split()) for part in parts if part.strip()]
    if is_headed and all(map(HAN.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def _header(rows: Rows) -> tuple[int, list[int]] | None:
    """The row of headings, and the columns that make a name, first name first."""
    found = []
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        keys = list(map(_heading, row))
        first, last, whole, person = (
            [column for column, key in enumerate(keys) if pattern.fullmatch(key)]
            for pattern in (FIRST, LAST, WHOLE, PERSON)
        )
        # Spanish has two surnames. Elsewhere, a second such column is the same name again.
        last = last if all("apellido" in keys[column] for column in last) else last[:1]
        if first or last:
            found.append((at, (first or whole)[:1] + (last or whole[:1])))
        elif whole or person:
            found.append((at, (whole or person)[:1]))
    # A title such as “Students” may stand above the real headings.
    return max(found, key=lambda each: sum(map(bool, rows[each[0]])), default=None)


def _heading(text: str) -> str:
    """Digits stay, since “Team 1” is a name and no heading."""
    return regex.sub(r"[^\p{L}\d]", "", unicodedata.normalize("NFKD", text[:60]).casefold())


def _likely_columns(rows: Rows) -> list[int]:
    """The first two that mostly hold words, and not the same word throughout."""

    def is_names(column: int) -> bool:
        cells = [_cell(row, column) for row in rows]
        wordy = [cell for cell in cells if len(cell) > 1 and NAME_LIKE.fullmatch(cell[:200])]
        return 2 * len(wordy) > len(cells) and (len(set(wordy)) > 1 or len(cells) < 3)

    return list(filter(is_names, range(max(map(len, rows), default=0))))[:2] or [0]


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""
