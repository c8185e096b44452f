"""How a workbook's cells look, by the names that marks.py and formatting.py use."""

from collections.abc import Iterator
from typing import Any

from openpyxl.utils.escape import unescape

from .formatting import Run

SCRIPTS = {"superscript": "^", "subscript": "_"}
# What a cell has until someone colours it.
USUAL = {"ink-000000", "ink-theme1", "ink-indexed8", "fill-ffffff", "fill-theme0"}


def of_cell(cell: Any) -> frozenset[str]:
    filled = getattr(cell.fill, "patternType", None)
    return _of_font(cell.font) | _coloured("fill", filled and cell.fill.fgColor)


def runs(parts: Any, looks: frozenset[str]) -> Iterator[Run]:
    """A part with no font of its own has the `looks` of its cell."""
    fill = {look for look in looks if look.startswith("fill")}
    for part in parts:
        if isinstance(part, str):
            yield Run(unescape(part), "", looks)
        else:
            script = SCRIPTS.get(part.font.vertAlign, "")
            yield Run(unescape(part.text), script, _of_font(part.font) | fill)


def _of_font(font: Any) -> frozenset[str]:
    flags = {"bold": font.b, "italic": font.i, "underline": font.u}
    return frozenset(name for name, on in flags.items() if on) | _coloured("ink", font.color)


def _coloured(what: str, colour: Any) -> set[str]:
    if not colour or colour.type == "auto":
        return set()
    name = colour.rgb[-6:].lower() if colour.type == "rgb" else f"{colour.type}{colour.value}"
    return {f"{what}-{name}"} - USUAL
