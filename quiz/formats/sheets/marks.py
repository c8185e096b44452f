"""Right answers that are marked, by bold, a colour or a star, where no column names them."""

import re
from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ..doubts import Alternative
from ..reading import Reading
from .tables import Row

STAR = re.compile(r"\A[*✓✔✅] ?(?=[^*]+\Z)|(?<=[^*]) ?[*✓✔✅]\Z")
LABELS = {
    "star": gettext_noop("Those with a star or a tick"),
    "bold": gettext_noop("Those in bold"),
    "italic": gettext_noop("Those in italics"),
    "underline": gettext_noop("Those that are underlined"),
    "fill": gettext_noop("Those on the same colour as this"),
    "ink": gettext_noop("Those written in the same colour as this"),
}
NONE = "none"
# More would be a colour scheme.
MAX_OFFERED = 4


def marked(row: Row, columns: Sequence[int], mark: str) -> list[int]:
    """Positions among `columns`. What all the options have marks none of them."""
    positions = [place for place, at in enumerate(columns) if mark in _marks(row, at)]
    return positions if len(positions) < sum(bool(row.at(at)) for at in columns) else []


def found(rows: Sequence[Row], columns: Sequence[int]) -> list[str]:
    """The marks that set some options apart in at least half of the rows, likeliest first."""
    some: Counter[str] = Counter()
    single: Counter[str] = Counter()
    for row in rows:
        for mark in set().union(*(_marks(row, at) for at in columns)):
            count = len(marked(row, columns, mark))
            some[mark] += count > 0
            single[mark] += count == 1
    usual = [mark for mark, count in some.items() if count * 2 >= len(rows)]
    return sorted(usual, key=lambda mark: (-single[mark], not _is_green(mark), mark))[:MAX_OFFERED]


def choose(rows: Sequence[Row], columns: Sequence[int], name: str, reading: Reading) -> str:
    """The mark of a right answer, or nothing."""
    if not (marks := found(rows, columns)):
        return ""
    alternatives = []
    for mark in marks:
        row = next(row for row in rows if marked(row, columns, mark))
        example = ", ".join(row.at(columns[place]) for place in marked(row, columns, mark))
        alternatives.append(Alternative(mark, _(LABELS[mark.partition("-")[0]]), example))
    # A mark that never moves may be how its column is styled.
    moves = len({tuple(marked(row, columns, marks[0])) for row in rows} - {()}) > 1
    chosen = reading.ask(
        name,
        _("No column names the right answers. Which options are right?"),
        [*alternatives, Alternative(NONE, _("None of these"))],
        required=len(marks) > 1 or not moves,
    )
    return "" if chosen == NONE else chosen


def _marks(row: Row, column: int) -> frozenset[str]:
    if not (text := row.at(column)):
        return frozenset()
    looks = row.looks.get(column, frozenset())
    return looks | {"star"} if STAR.search(text) else looks


def _is_green(mark: str) -> bool:
    if not (colour := re.search("-([0-9a-f]{6})$", mark)):
        return False
    red, green, blue = bytes.fromhex(colour[1])
    return green > max(red, blue)
