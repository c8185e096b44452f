"""A table as chatbots write it: `| Question | Answer |`, with a rule under the headings."""

import re

from .. import rich
from ..limits import MAX_COLUMNS
from ..report import UnusableQuestion
from .tables import Row, Table

RULE = re.compile(r"\|?( *:?-+:? *\|)+( *:?-+:? *)?")
# A bar that is escaped, or in code, is part of its cell.
CELL = re.compile(r"((?>(?:\\.|`[^`]{1,200}`|[^|])*))\|")
BREAK = re.compile(r"<br ?/?>")
ALL_BOLD = re.compile(r"\*\*([^*]+)\*\*")


def from_markdown(text: str) -> Table | None:
    """Nothing unless the text is mostly a table: a small one may be the key to a written quiz."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    barred = [(number, line) for number, line in lines if "|" in line]
    filled = sum(bool(line) for _number, line in lines)
    if len(barred) * 2 <= filled or not any(RULE.fullmatch(line) for _number, line in barred):
        return None
    rows = (_row(number, line) for number, line in barred if not RULE.fullmatch(line))
    return Table("", [row for row in rows if not row.is_empty])


def _row(number: int, line: str) -> Row:
    parts = CELL.findall(line.removeprefix("|").removesuffix("|") + " |")
    cells = [BREAK.sub("\n", part.strip().replace("\\|", "|")) for part in parts[:MAX_COLUMNS]]
    bold = {at: found[1] for at, cell in enumerate(cells) if (found := ALL_BOLD.fullmatch(cell))}
    cells = [_markup(bold.get(at, cell)) for at, cell in enumerate(cells)]
    row = Row.of(number, list(map(rich.literal, cells)), parts[MAX_COLUMNS:])
    row.looks = dict.fromkeys(bold, frozenset(["bold"]))
    row.rich = {
        at: cell for at, cell in enumerate(cells) if cell != rich.from_literal(row.at(at)).markup
    }
    return row


def _markup(cell: str) -> str:
    try:
        return rich.from_markdown(cell).markup
    except UnusableQuestion:
        # It is far too long for any question, and its row will be skipped for that.
        return rich.from_literal(cell).markup
