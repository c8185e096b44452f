"""Finds a table's header by its text, and where each thing stands in its rows."""

import re

from msgspec import Struct

from rooms.core.spelling import COMMAS, SEMICOLONS

from ..limits import MAX_COLUMNS
from .headings import Column, Role, blocks, columns_of, name_of
from .tables import DELIMITERS, Row, Table

# Titles and instructions above the header; Kahoot's template has five.
MAX_TITLE_ROWS = 50
# Kahoot's and Blooket's columns, after the one that numbers the questions.
TEMPLATE = [Role.QUESTION, *[Role.OPTION] * 4, Role.TIME, Role.KEY]
TEMPLATE_TAIL = re.compile(r"\d{1,3}(\.0)? [1-4A-D]([,.; ]+[0-4A-D])*")
# Quizizz explains each column in the row below its header.
HINT = "text of the question"


class Layout(Struct):
    """What each column of one table holds. `header` is empty if the table has none."""

    header: list[str]
    rows: list[Row]
    columns: list[Column]
    # The site whose template this is, if any: in those, a numeric key is meant as a position.
    maker: str = ""

    def has(self, *roles: Role) -> bool:
        return any(column.role in roles for column in self.columns)

    def blocks(self) -> list["Block"]:
        *spans, last = blocks(self.columns)
        return [Block(self, span) for span in [*spans, range(last.start, MAX_COLUMNS)]]


class Block:
    """The columns of one question. A row has several if tables stand side by side."""

    def __init__(self, layout: Layout, span: range) -> None:
        self.layout, self.span = layout, span
        self.columns: dict[Role, list[int]] = {}
        mine = [(at, each) for at, each in enumerate(layout.columns) if at in span]
        # Sorted by label, because a key of 2 means "Answer 2" wherever that column stands.
        for at, column in sorted(mine, key=lambda entry: entry[1].label.zfill(2)):
            if column.role is not Role.SKIP:
                self.columns.setdefault(column.role, []).append(at)
        self.labels = [layout.columns[at].label for at in self.columns.get(Role.OPTION, ())]

    def first(self, role: Role, row: Row) -> str:
        return next(filter(None, self.all(role, row)), "") if role in self.columns else ""

    def all(self, role: Role, row: Row) -> list[str]:
        return [row.at(column) for column in self.columns.get(role, ())]

    def headings(self, role: Role) -> list[str]:
        return self.all(role, Row(0, self.layout.header))

    def keys(self, row: Row) -> list[str]:
        return list(filter(None, self.all(Role.KEY, row)))

    def options(self, row: Row) -> list[str]:
        """Empty ones included, since they take a place."""
        return self.all(Role.OPTION, row) or split(self.first(Role.OPTION_LIST, row))

    def wrong(self, row: Row) -> list[str]:
        wrong = self.all(Role.WRONG, row) + split(self.first(Role.WRONG_LIST, row))
        return list(filter(None, wrong))


def split(listed: str) -> list[str]:
    """Several answers in one cell, perhaps as a program printed them: `['a', 'b']`."""
    if listed.startswith("[") and (quoted := re.findall("'([^']*)'|\"([^\"]*)\"", listed)):
        return [single or double for single, double in quoted]
    separator = next((mark for mark in f"\n|｜{SEMICOLONS}{COMMAS}" if mark in listed), ",")
    return [answer.strip() for answer in listed.split(separator)] if listed else []


def find_layout(table: Table) -> Layout | None:
    """The layout that known headings give, or that of a known template."""
    top = table.rows[:MAX_TITLE_ROWS]
    for index, row in enumerate(top):
        if layout := _from_header(row, table.rows[index + 1 :]):
            hinted = any(cell.casefold().startswith(HINT) for cell in top[index:][:2][-1].cells)
            layout.maker = _maker(top[: index + 1], layout, hinted=hinted)
            if hinted and layout.maker == "Quizizz":
                layout.rows = layout.rows[1:]
            return layout
    return _without_header(table)


def header_offset(text: str) -> int:
    """Where the header begins in text whose delimiter is not known yet, or 0 if nowhere."""
    offset = 0
    for line in text.split("\n", MAX_TITLE_ROWS)[:MAX_TITLE_ROWS]:
        cells = re.split(f"[{DELIMITERS}]", line, maxsplit=MAX_COLUMNS)
        if _from_header(Row(0, cells), []):
            return offset
        offset += len(line) + 1
    return 0


def _from_header(header: Row, rows: list[Row]) -> Layout | None:
    layout = Layout(header.cells, rows, columns_of(header.cells))
    return layout if layout.has(Role.QUESTION) and layout.has(Role.OPTION, Role.KEY) else None


def _maker(top: list[Row], layout: Layout, *, hinted: bool) -> str:
    text = " ".join(cell for row in top for cell in row.cells).casefold()
    names = set(map(name_of, layout.header))
    if not layout.has(Role.OPTION):
        return "Gimkit" if "gimkit" in text or "incorrect answer 1" in names else ""
    if "blooket" in text or {"question #", "question text", "answer 1"} <= names:
        return "Blooket"
    # Anyone might choose its first three headings.
    if {"question text", "option 1", "correct answer"} <= names and (
        hinted or names & {"question type", "time in seconds"}
    ):
        return "Quizizz"
    if "kahoot" in text or ("answer 1" in names and "correct answer(s)" in text):
        return "Kahoot"
    return "Kahoot" if layout.has(Role.TIME) and names & {"answer 1", "answer1"} else ""


def _without_header(table: Table) -> Layout | None:
    """A template whose header was deleted is known by its title, or by the shape of its rows."""
    title = " ".join(table.rows[0].cells).casefold() if table.rows else ""
    if title.startswith("gimkit"):
        roles = [Role.QUESTION, Role.KEY, *[Role.WRONG] * 3]
        return Layout([], table.rows[1:], list(map(Column, roles)), "Gimkit")
    for start in (1, 0):
        fits = [
            bool(TEMPLATE_TAIL.fullmatch(f"{row.at(start + 5)} {row.at(start + 6)}"))
            # A smaller number is no time, but perhaps an option or a level.
            and float(row.at(start + 5)) >= 5
            for row in table.rows[:MAX_TITLE_ROWS]
            if row.at(start)
        ]
        blooket = title.startswith("blooket") and start == 1
        if blooket or (fits and sum(fits) * 2 > len(fits)):
            columns = list(map(Column, [Role.COUNTER] * start + TEMPLATE))
            rows = table.rows[1:] if blooket else table.rows
            return Layout([], rows, columns, "Blooket" if blooket else "Kahoot")
    return None
