"""A document's table: as lines, if it lays out questions, and as a sheet, if it lists them."""

import re
from collections.abc import Iterator

from .. import rich
from ..limits import MAX_COLUMNS
from ..sheets.tables import Row, Table
from ..written import marks
from ..written.labels import labelled
from ..written.lines import PICTURE, USUAL, Kind, Line, styled

BARE_LABEL = re.compile(r"\s*(?:[0-9]{1,4}|[A-Ha-h])[.)]?\s*")
# What a form with a row for each part of a question has on its left.
PARTS = (Kind.NUMBER, Kind.LETTER, Kind.KEY, Kind.WHY)

Cell = list[Line]


def as_sheet(rows: list[list[Cell]]) -> Table:
    sheet = [_sheet_row(number, row[:MAX_COLUMNS]) for number, row in enumerate(rows, 1)]
    return Table("", [row for row in sheet if not row.is_empty])


def _sheet_row(number: int, cells: list[Cell]) -> Row:
    row = Row(number, [])
    for at, cell in enumerate(cells):
        if any(look.lost or look.link for line in cell for look in line.looks):
            row.cells.append("".join(line.text for line in cell).replace(PICTURE, "…"))
            row.unread.append(at)
            continue
        row.looks[at] = _shared_looks(cell)
        for name in row.looks[at] & {"bold", "italic", "underline"}:
            cell = [marks.without(name, line) for line in cell]
        markup = styled(cell).markup
        row.cells.append(rich.literal(markup))
        if rich.from_literal(row.cells[at]).markup != markup:
            row.rich[at] = markup
    return row


def _shared_looks(cell: Cell) -> frozenset[str]:
    """By the names that a workbook's cells have for them."""
    each = [
        {name for name in ("bold", "italic", "underline") if getattr(look.style, name)}
        | ({f"ink-{look.colour.lower()}", f"fill-{look.highlight.lower()}"} - {"ink-", "fill-"})
        for line in cell
        for look in line.visible_looks()
    ]
    return frozenset(set.intersection(*each) if each else ())


def as_lines(rows: list[list[Cell]]) -> Iterator[Line]:
    """A table may only lay out questions and options. If it holds data, a row is one line."""
    for row in rows:
        yield from _row_lines([cell for cell in row if cell])


def _row_lines(cells: list[Cell]) -> Iterator[Line]:
    is_bare = [len(cell) == 1 and bool(BARE_LABEL.fullmatch(cell[0].text)) for cell in cells]
    if (
        cells
        and is_bare[0]
        and not any(is_bare[1::2])
        and all(is_bare[:-1:2])
        and len(cells) % 2 == 0
    ):
        labels, texts = cells[::2], cells[1::2]
        is_data = cells[0][0].text.strip().isdigit() and not re.search(
            r"\w \w|\?", texts[0][0].text
        )
        if not is_data:
            for [label], (first, *rest) in zip(labels, texts, strict=True):
                label = label.cut(0, len(label.text.rstrip()))
                yield _joined([label, first], " " if label.text[-1] in ".)" else ". ")
                yield from rest
            return
    kinds = {labelled(cell[0].cut(0)).kind for cell in cells}
    is_layout = kinds & {Kind.LETTER, Kind.BOX} or (Kind.NUMBER in kinds and not any(is_bare))
    if is_layout or any(len(cell) > 1 for cell in cells):
        yield from (line for cell in cells for line in cell)
    elif cells:
        name = cells[0][0].text.strip().removesuffix(":")
        part = labelled(Line(0, f"{name}: "))
        # "Question | Answer" heads two columns.
        is_part = len(cells) == 2 and labelled(cells[1][0].cut(0)).kind is not Kind.KEY
        if is_part and len(name) > 1 and part.kind in PARTS and not part.words:
            yield _joined([Line(cells[0][0].number, name, [USUAL] * len(name)), *cells[1]], ": ")
        else:
            yield _joined([cell[0] for cell in cells], " | ")


def _joined(lines: list[Line], between: str) -> Line:
    joined = lines[0].cut(0)
    for line in lines[1:]:
        joined.text += between + line.text
        joined.looks += [USUAL] * len(between) + line.looks
    return joined
