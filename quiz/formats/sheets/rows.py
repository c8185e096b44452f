"""Makes a question of each row."""

import re
from typing import Any

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from quiz.rules.questions import Option, Question
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.order import Order
from quiz.rules.questions.poll import Poll
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed

from .. import attachments
from ..numbers import number
from ..reading import Reading, choice, right_and_wrong, true_or_false
from ..report import UnusableQuestion, no_such_type, say
from .columns import Layout, Role
from .keys import Keys
from .tables import Row

# Our types, under the names that sheets give them, without spacing or punctuation.
TYPE_NAMES = {
    "choice": "(multiple|multi|single)?choice|mcq?|quiz|single(answer|select)?|multiple|radio",
    "multi": "checkbox(es)?|multi|msq|multi(ple)?(select|answers?|response)",
    "truefalse": "true(or)?false|tf|boolean|yesno",
    "typed": "fillin(the)?blanks?|fib|typed?(answer)?|shortanswer|text",
    "exacttext": "exact(text|answer)",
    "number": "(nearest)?number",
    "exactnumber": "exactnumber|numeric(al)?|slider",
    "order": "(re)?order(ing)?|puzzle|jumble|sequence",
    "poll": "poll|survey",
    "slide": "slide|content|info",
}
TRUTHS = {"true": True, "t": True, "yes": True, "false": False, "f": False, "no": False}
DURATION = re.compile(
    r"(?:(\d+):)?(\d+(?:[.,]\d+)?(?:e\+?\d\d?)?) ?(?:s|secs?|seconds?|(m|mins?|minutes?))?\.?"
)
# A cell that holds a number never ends its decimals with a zero.
MAYBE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d\d0")
QUOTED = re.compile("'([^']*)'|\"([^\"]*)\"")
POINTER = re.compile("[1-6A-Fa-f]")
# Quizizz explains each column in the row below its header.
HINT = "text of the question"


class Sheet:
    def __init__(self, layout: Layout, name: str, reading: Reading) -> None:
        self.layout, self.name, self.reading = layout, name, reading
        self.used = {column for columns in layout.columns.values() for column in columns}
        self.needed = self.used.difference(layout.columns.get(Role.COUNTER, ()))
        self.rows = [row for row in layout.rows if self._holds_question(row)]
        keyed = [(key, self._options(row)) for row in self.rows for key in self._keys(row)]
        self.keys = Keys(layout, keyed, reading)
        self.unused = self._unused_columns()
        # Keys like B and 2 beside columns that we cannot name are not answers to type.
        self.options_lost = len(self.unused) > 1 and all(POINTER.fullmatch(k) for k, _ in keyed)

    def read(self) -> None:
        self.reading.enter_round(self.name)
        self._note_unused_columns()
        for row in self.rows:
            if title := self.layout.first(Role.ROUND, row):
                self.reading.enter_round(title)
            with self.reading.at(self._place(row)):
                self.reading.add(self._question(row))

    def _place(self, row: Row) -> str:
        if self.name:
            return say(_("Sheet “%(sheet)s”, row %(number)d"), sheet=self.name, number=row.number)
        return say(_("Row %(number)d"), number=row.number)

    def _holds_question(self, row: Row) -> bool:
        """Templates come with numbers, types and times already filled in down the page."""
        text = self.layout.first(Role.QUESTION, row)
        if row.cells == self.layout.header or text.casefold().startswith(HINT):
            return False
        answers = self._options(row) or self._keys(row) + self._wrong(row)
        # A lone cell in the first column may be a question that lost its delimiters.
        lone = not any(row.cells[1:]) and row.at(0) and not row.at(0).replace(".", "").isdigit()
        return bool(text or any(answers) or lone or self._uncalculated(row))

    def _uncalculated(self, row: Row) -> list[int]:
        return [column for column in row.uncalculated if column in self.needed]

    def _unused_columns(self) -> dict[int, Row]:
        """Each with the first row that has something in it."""
        header = Row(0, self.layout.header)
        unused: dict[int, Row] = {}
        for row in self.rows:
            for column, cell in enumerate(row.cells):
                # An unnamed first column only numbers the questions.
                if cell and column not in self.used and (column or header.at(0)):
                    unused.setdefault(column, row)
        return unused

    def _note_unused_columns(self) -> None:
        header = Row(0, self.layout.header)
        for column, row in sorted(self.unused.items()):
            if header.at(column):
                self.reading.note(_("The column “%(name)s” was not used."), name=header.at(column))
            else:
                message = _("A column with no heading was not used (“%(text)s” in row %(row)d).")
                self.reading.note(message, text=row.at(column), row=row.number)

    def _keys(self, row: Row) -> list[str]:
        return list(filter(None, self.layout.all(Role.KEY, row)))

    def _wrong(self, row: Row) -> list[str]:
        wrong = self.layout.all(Role.WRONG, row) + _split(self.layout.first(Role.WRONG_LIST, row))
        return list(filter(None, wrong))

    def _options(self, row: Row) -> list[str]:
        return self.layout.all(Role.OPTION, row) or _split(self.layout.first(Role.OPTION_LIST, row))

    def _question(self, row: Row) -> Question:
        if columns := self._uncalculated(row):
            message = _(
                "The formula in column %(column)s has no saved value. "
                "Open the file in a spreadsheet program and save it again."
            )
            raise UnusableQuestion(message, column=get_column_letter(columns[0] + 1))
        kind, fields = self._type(row), self._fields(row)
        options, keys, wrong = self._options(row), self._keys(row), self._wrong(row)
        filled = [Option(text) for text in options if text]
        match kind:
            case "slide":
                self._note_spare(options + keys + wrong)
                return Slide(**fields)
            case "poll":
                self._note_spare(keys + wrong)
                return Poll(options=filled, **fields)
            case "order":
                self._note_spare(wrong)
                return Order(options=self._ordered(row, options), **fields)
            case "number" | "exactnumber":
                self._note_spare(options + keys[1:] + wrong)
                return self._number(row, fields | {"nearest": kind == "number"})
            case "typed" | "exacttext":
                self._note_spare(wrong)
                fields["match"] = "loose" if kind == "typed" else "exact"
                return Typed(accepted=self._accepted(keys, options), **fields)
        if wrong:
            self._note_spare([text for text in options if text not in keys + wrong])
            return self._written_out(kind, keys, wrong, fields)
        if not filled:
            return self._without_options(kind, keys, fields)
        # Empty options close up, and the key must follow.
        positions = sorted({at for key in keys for at in self.keys.positions(key, options)})
        correct = [sum(map(bool, options[:position])) for position in positions]
        return self._pick(kind, filled, correct, fields)

    def _note_spare(self, answers: list[str]) -> None:
        if spare := ", ".join(filter(None, answers)):
            message = _("“%(text)s” has no place in this type of question, and was left out.")
            self.reading.note(message, text=spare)

    def _written_out(self, kind: str, right: list[str], wrong: list[str], fields: Any) -> Question:
        if kind != "multi":
            return right_and_wrong(right, wrong, **fields)
        options = [Option(text) for text in right + wrong]
        return Multi(options=options, correct=list(range(len(right))), **fields)

    def _pick(self, kind: str, options: list[Option], correct: list[int], fields: Any) -> Question:
        if kind == "multi":
            return Multi(options=options, correct=correct, **fields)
        if len(correct) > 1 and not (kind or self.layout.maker):
            self.reading.note(_("Several answers are right, and any one of them will do."))
        if kind == "truefalse" and len(options) == 2:
            return TrueFalse(options=options, correct=correct, **fields)
        return choice(options, correct, **fields)

    def _without_options(self, kind: str, keys: list[str], fields: Any) -> Question:
        if not keys:
            raise UnusableQuestion(_("It has no answers."))
        truth = TRUTHS.get(keys[0].casefold())
        has_columns = Role.OPTION in self.layout.columns
        spelled_out = keys[0].casefold() in ("true", "false")
        if truth is not None and (kind == "truefalse" or (has_columns and spelled_out)):
            return true_or_false(truth, **fields)
        if kind or (has_columns and self.layout.maker):
            raise UnusableQuestion(_("It has no options to choose from."))
        if self.options_lost:
            raise UnusableQuestion(_("Its options were not found. Head them Option 1, Option 2…"))
        return Typed(accepted=keys, **fields)

    def _accepted(self, keys: list[str], options: list[str]) -> list[str]:
        """The options are the accepted answers; a key may add one, or merely point at one."""
        if any(options):
            keys = [key for key in keys if not self.keys.names_option(key, options)]
        return [text for text in keys + options if text]

    def _ordered(self, row: Row, options: list[str]) -> list[Option]:
        if self._keys(row):
            message = _("List the options in their right order, and leave the right answer empty.")
            raise UnusableQuestion(message)
        return [Option(text) for text in options if text]

    def _number(self, row: Row, fields: Any) -> Question:
        tolerance = self.layout.first(Role.TOLERANCE, row) or "0"
        key = self.layout.first(Role.KEY, row)
        question = Number(answer=number(key), tolerance=number(tolerance), **fields)
        if MAYBE_THOUSANDS.fullmatch(key):
            message = _("“%(text)s” was read as %(number)s. Write thousands without the point.")
            self.reading.note(message, text=key, number=question.describe(question.answer))
        return question

    def _type(self, row: Row) -> str:
        if not (written := self.layout.first(Role.TYPE, row)):
            return ""
        name = re.sub(r"[\W_]|question", "", written.casefold())
        for kind, names in TYPE_NAMES.items():
            if re.fullmatch(names, name):
                return kind
        if self._keys(row) and any(self._options(row) + self._wrong(row)):
            self.reading.note(_("The type “%(type)s” was read as a choice."), type=written)
            return "choice"
        raise no_such_type(written)

    def _fields(self, row: Row) -> dict[str, Any]:
        for url in filter(None, self.layout.all(Role.LINK, row)):
            attachments.note_link(self.reading, url)
        return {
            "text": self.layout.first(Role.QUESTION, row),
            "explanation": self.layout.first(Role.EXPLANATION, row),
            **self.reading.limited(seconds=self._seconds(row), points=self._points(row)),
        }

    def _seconds(self, row: Row) -> float | None:
        written = self.layout.first(Role.TIME, row)
        if found := DURATION.fullmatch(written.casefold()):
            minutes, amount, in_minutes = found.groups()
            return float(minutes or 0) * 60 + float(amount.replace(",", ".")) * (
                60 if in_minutes else 1
            )
        if written:
            message = _("“%(text)s” is not a time, so the usual time is used.")
            self.reading.note(message, text=written)
        return None

    def _points(self, row: Row) -> float | None:
        if not (written := self.layout.first(Role.POINTS, row)):
            return None
        try:
            return number(written)
        except UnusableQuestion as error:
            self.reading.note(_("The usual points are used. %(reason)s"), reason=error)
            return None


def _split(listed: str) -> list[str]:
    """Several answers in one cell, perhaps as a program printed them: `['a', 'b']`."""
    if listed.startswith("[") and (quoted := QUOTED.findall(listed)):
        return [single or double for single, double in quoted]
    separator = next((mark for mark in "\n|;" if mark in listed), ",")
    return [answer.strip() for answer in listed.split(separator)] if listed else []
