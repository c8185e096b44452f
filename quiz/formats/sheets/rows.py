"""Makes a question of each row."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from quiz.rules import truths
from quiz.rules.questions import Question
from quiz.rules.questions.number import Number

from .. import attachments
from ..reading import Reading
from ..report import UnusableQuestion, no_such_type, say
from . import amounts, marks
from .columns import Block
from .formatting import formatted
from .headings import Role
from .keys import Keyed, Keys
from .kinds import CHOICES, NUMBERS, Answers, Kinds, kind_of
from .tables import Row, Table
from .words import in_english

YES = {"yes": True, "y": True, "true": True, "1": True, "x": True}
YES |= {"no": False, "n": False, "false": False, "0": False}
SPELLINGS = {name: name for name in ("loose", "accents", "exact")}
# For each column that is a setting: its field, its values, and the kinds that have it, if not all.
SETTINGS: dict[Role, tuple[str, dict[str, Any], tuple[str, ...]]] = {
    Role.MARKUP: ("markup", YES, ()),
    Role.SHUFFLE: ("shuffle", YES, ("", "choice", "multi")),
    Role.PARTIAL: ("partial", YES, ("multi", "order", "matching", "gaps")),
    Role.MATCH: ("match", SPELLINGS, ("typed", "exacttext", "gaps")),
}
LABEL = re.compile(r"\(?([A-Fa-f])(?:\) ?|[.:] )(?=\S)")


class Rows:
    """The questions in one block of a table. A `name` makes them a round."""

    def __init__(self, table: Table, block: Block, name: str, reading: Reading) -> None:
        self.block, self.name, self.reading = block, name, reading
        self.used = {column for columns in block.columns.values() for column in columns}
        self.needed = self.used.difference(block.columns.get(Role.COUNTER, ()))
        self.option_columns = block.columns.get(Role.OPTION, [])
        self.rows = [row for row in block.layout.rows if self._holds_question(row)]
        # Only a choice's key says anything about how the keys of choices are written.
        choices = [row for row in self.rows if self._kind(row) in (*CHOICES, None)]
        picks = [row for row in choices if any(block.options(row))]
        keyless = [row for row in picks if not block.keys(row)]
        self.mark = ""
        if len(keyless) * 2 > len(picks):
            self.mark = marks.choose(keyless, self.option_columns, f"marks{table.suffix}", reading)
        self.labelled = False
        self.labelled = self._are_labelled(picks)
        keyed = [
            Keyed(block.first(Role.QUESTION, row), key, self._options(row))
            for row in picks
            for key in block.keys(row)
        ]
        bare = [key for row in choices if not block.wrong(row) for key in block.keys(row)]
        self.kinds = Kinds(block, Keys(block, keyed, table.suffix, reading), bare, reading)
        self.amounts = amounts.Amounts(self._numeric_cells(), table.delimiter, reading)

    def read(self) -> None:
        self.reading.enter_round(self.name)
        self._note_whole_columns()
        for row in self.rows:
            if title := self.block.first(Role.ROUND, row):
                self.reading.enter_round(title)
            text = self.block.first(Role.QUESTION, row) or " ".join(row.cells)
            with self.reading.at(self._place(row), text):
                question = self._question(row)
                if rich := {row.at(column): marked for column, marked in row.rich.items()}:
                    question = formatted(question, rich)
                self.reading.add(question)

    def _place(self, row: Row) -> str:
        if self.name:
            return say(_("Sheet “%(sheet)s”, row %(number)d"), sheet=self.name, number=row.number)
        return say(_("Row %(number)d"), number=row.number)

    def _holds_question(self, row: Row) -> bool:
        """Templates come with numbers, types and times already filled in down the page."""
        block = self.block
        if row.cells == block.layout.header:
            return False
        if block.first(Role.QUESTION, row) or self._uncalculated(row):
            return True
        # A lone cell in the first column may be a question that lost its delimiters.
        lone = 0 in block.span and not any(row.cells[1:]) and re.search(r"[^\d.]", row.at(0))
        return bool(lone or any(block.options(row) or block.keys(row) + block.wrong(row)))

    def _uncalculated(self, row: Row) -> list[int]:
        return [column for column in row.uncalculated if column in self.needed]

    def _numeric_cells(self) -> Iterator[tuple[Row, int]]:
        for row in self.rows:
            roles = [Role.POINTS, Role.TOLERANCE, *[Role.KEY] * (self._kind(row) in NUMBERS)]
            yield from ((row, at) for role in roles for at in self.block.columns.get(role, ()))

    def _are_labelled(self, rows: list[Row]) -> bool:
        """Whether all options begin with their letters, which a shuffle would put out of order."""
        if not rows or Role.SHUFFLE in self.block.columns:
            return False
        return all(
            (found := LABEL.match(text)) and found[1].lower() == letter
            for row in rows
            for letter, text in zip("abcdef", self._options(row), strict=False)
            if text
        )

    def _note_whole_columns(self) -> None:
        header = Row(0, self.block.layout.header)
        unused: dict[int, Row] = {}
        for row in self.rows:
            for column, cell in enumerate(row.cells):
                # An unnamed first column only numbers the questions.
                numbers = not (column or header.at(0) or re.search(r"[^\d.]", cell))
                if cell and column in self.block.span and column not in self.used and not numbers:
                    unused.setdefault(column, row)
        for column, row in sorted(unused.items()):
            if header.at(column):
                self.reading.note(_("The column “%(name)s” was not used."), name=header.at(column))
            else:
                message = _("A column with no heading was not used (“%(text)s” in row %(row)d).")
                self.reading.note(message, text=row.at(column), row=row.number)
        if self.labelled:
            self.reading.note(_("The letters before the options were left out."))
        if not (self.mark or self.block.columns.keys() & {Role.KEY, Role.TYPE}):
            self.reading.note(_("No column names the right answer. Head one “Correct answer”."))

    def _options(self, row: Row) -> list[str]:
        options = self.block.options(row)
        if self.mark == "star" and not self.block.keys(row):
            options = [marks.STAR.sub("", text) for text in options]
        if self.labelled:
            options = [
                text[found.end() :] if (found := LABEL.match(text)) else text for text in options
            ]
        return options

    def _kind(self, row: Row) -> str | None:
        return kind_of(self.block.first(Role.TYPE, row))

    def _question(self, row: Row) -> Question:
        if columns := self._uncalculated(row):
            message = _(
                "The formula in column %(column)s has no saved value. "
                "Open the file in a spreadsheet program and save it again."
            )
            raise UnusableQuestion(message, column=get_column_letter(columns[0] + 1))
        self._check_cells(row)
        kind = self._kind(row)
        options = self._options(row) if kind in (*CHOICES, None) else self.block.options(row)
        answers = Answers(options, self.block.keys(row), self.block.wrong(row))
        if self.mark and not answers.keys:
            answers.marked = marks.marked(row, self.option_columns, self.mark)
        if kind is None:
            written, kind = self.block.first(Role.TYPE, row), "choice"
            if not ((answers.keys or answers.marked) and any(options + answers.wrong)):
                raise no_such_type(written)
            self.reading.note(_("The type “%(type)s” was read as a choice."), type=written)
        fields = self._fields(row) | self._settings(row, kind)
        if kind not in NUMBERS:
            return self.kinds.question(kind, answers, fields)
        self.kinds.note_spare(options + answers.keys[1:] + answers.wrong)
        if (answer := self._number(Role.KEY, row)) is None:
            raise UnusableQuestion(_("It has no answers."))
        tolerance = self._number(Role.TOLERANCE, row) or 0
        return Number(answer=answer, tolerance=tolerance, nearest=kind == "number", **fields)

    def _check_cells(self, row: Row) -> None:
        if errors := [row.at(at) for at in self.needed if at in row.errors]:
            raise UnusableQuestion(_("A cell shows the error %(error)s."), error=errors[0])
        if self.needed.intersection(row.unread):
            raise UnusableQuestion(_("A cell holds a picture or an equation that cannot be read."))

    def _number(self, role: Role, row: Row) -> float | None:
        columns = [at for at in self.block.columns.get(role, ()) if row.at(at)]
        return self.amounts.read(row, columns[0]) if columns else None

    def _fields(self, row: Row) -> dict[str, Any]:
        for url in filter(None, self.block.all(Role.LINK, row)):
            attachments.note_link(self.reading, url)
        seconds = amounts.seconds(self.block.first(Role.TIME, row), self.reading)
        try:
            points = self._number(Role.POINTS, row)
        except UnusableQuestion as error:
            points = None
            self.reading.note(_("The usual points are used. %(reason)s"), reason=error)
        return {
            "text": self.block.first(Role.QUESTION, row),
            "explanation": self.block.first(Role.EXPLANATION, row),
            **self.reading.limited(seconds=seconds, points=points),
        }

    def _settings(self, row: Row, kind: str) -> dict[str, Any]:
        fields = {}
        for role, (field, values, kinds) in SETTINGS.items():
            if (written := self.block.first(role, row)) and (kind in kinds or not kinds):
                truth = truths.meaning(written)
                word = in_english(written) if truth is None else str(truth)
                if word.casefold() in values:
                    fields[field] = values[word.casefold()]
                else:
                    message = _("“%(text)s” was ignored. Write one of: %(values)s.")
                    self.reading.note(message, text=written, values=", ".join(values))
        return fields
