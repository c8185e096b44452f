"""Settles a table's columns: by its headings, else by a guess, and above all as the user says."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from ..doubts import Alternative
from ..reading import Reading
from ..report import excerpt, say
from . import guessing
from .columns import Layout
from .headings import Column, Role, columns_of
from .tables import Row, Table

# Enough to see what a column holds.
SHOWN_ROWS = 4
LABELS = {
    Role.SKIP: gettext_noop("Leave out"),
    Role.QUESTION: gettext_noop("Question"),
    Role.OPTION: gettext_noop("Option"),
    Role.KEY: gettext_noop("Right answer"),
    Role.WRONG: gettext_noop("Wrong answer"),
    Role.OPTION_LIST: gettext_noop("All the options"),
    Role.WRONG_LIST: gettext_noop("All the wrong answers"),
    Role.EXPLANATION: gettext_noop("Explanation"),
    Role.ROUND: gettext_noop("Round"),
    Role.TYPE: gettext_noop("Type of question"),
    Role.TIME: gettext_noop("Seconds"),
    Role.POINTS: gettext_noop("Points"),
    Role.TOLERANCE: gettext_noop("Tolerance"),
    Role.MARKUP: gettext_noop("Formatting"),
    Role.PARTIAL: gettext_noop("Partial credit"),
    Role.SHUFFLE: gettext_noop("Shuffle"),
    Role.MATCH: gettext_noop("Spelling"),
    Role.LINK: gettext_noop("Link to a picture"),
    Role.COUNTER: gettext_noop("Numbering"),
}


def settle(table: Table, known: Layout | None, reading: Reading, *, spare: bool) -> Layout:
    """A `spare` table stands beside others whose headings are known, so it is likely no quiz."""
    layout = known or _unknown(table, reading, spare=spare)
    guess = layout.columns
    if not (spare or layout.maker):
        guess = guessing.complete(layout)
    top = [Row(0, layout.header)] * bool(layout.header) + layout.rows[: guessing.SAMPLE]
    width = max((at + 1 for row in top for at, cell in enumerate(row.cells) if cell), default=1)
    width = max(width, len(_trimmed(guess)))
    guess = (guess + [Column()] * width)[:width]
    question = _("What is in each column?")
    if table.suffix:
        question = say(_("What is in each column of the sheet “%(name)s”?"), name=table.name)
    chosen = reading.ask(
        f"columns{table.suffix}",
        question,
        [Alternative(role.value, _(label)) for role, label in LABELS.items()],
        guess=",".join(column.role for column in guess),
        required=not spare and (not known or _trimmed(guess) != _trimmed(known.columns)),
        table=[[excerpt(row.at(at)) for at in range(width)] for row in top[:SHOWN_ROWS]],
    )
    is_blind = not layout.has(Role.KEY, Role.WRONG) and {Role.KEY, Role.WRONG} <= {*_roles(guess)}
    if is_blind and f"columns{table.suffix}" not in reading.answers:
        message = _("Nothing shows which answers are right, so column %(number)d's were taken.")
        reading.note(message, number=_roles(guess).index(Role.KEY) + 1)
    columns = [Column(Role(value)) for value in chosen.split(",")]
    # Labels put the options in order, which they can do only if all have one.
    return replace(layout, columns=guess if _roles(columns) == _roles(guess) else columns)


def _roles(columns: list[Column]) -> list[Role]:
    return [column.role for column in _trimmed(columns)]


def _trimmed(columns: list[Column]) -> list[Column]:
    used = [at + 1 for at, column in enumerate(columns) if column.role is not Role.SKIP]
    return columns[: max(used, default=0)]


def _unknown(table: Table, reading: Reading, *, spare: bool) -> Layout:
    # Above the table, a title stands alone in its row.
    wide = (at for at, row in enumerate(table.rows) if sum(map(bool, row.cells)) > 1)
    start = next(wide, 0)
    first, *rest = rows = table.rows[start:]
    if spare and f"columns{table.suffix}" not in reading.answers:
        return Layout([], rows, [])
    if start:
        message = _("“%(text)s” stands above the table, and was left out.")
        reading.note(message, text=" ".join(max(row.cells) for row in table.rows[:start]))
    chosen = reading.ask(
        f"first-row{table.suffix}",
        say(_("What is this row? “%(row)s”"), row=" | ".join(filter(None, first.cells))),
        [Alternative("headings", _("Headings")), Alternative("question", _("A question"))],
        guess="headings" if guessing.is_header(first, rest) else "question",
        required=False,
    )
    if chosen == "question" or not rest:
        return Layout([], rows, [])
    return Layout(first.cells, rest, [] if spare else columns_of(first.cells))
