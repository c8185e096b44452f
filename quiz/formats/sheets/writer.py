"""Writes our own sheet, which holds every type of question and imports back."""

from io import BytesIO
from string import ascii_uppercase
from typing import Any

import xlsxwriter
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from quiz.rules import limits
from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from quiz.rules.questions.gaps import Gaps
from quiz.rules.questions.matching import Matching, Pair
from quiz.rules.questions.number import Number
from quiz.rules.questions.options import WithOptions, WithRightOptions
from quiz.rules.questions.scale import Scale
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed
from quiz.rules.questions.wordcloud import WordCloud
from rooms.files.spreadsheet import Cell

from ..report import UnusableQuestion
from ..writing import Exported, Writing, need_words
from . import guide, words
from .opinions import write_cloud, write_scale
from .parts import write_gap, write_pair
from .words import own

LETTERS = ascii_uppercase
NUMERIC = ("Seconds", "Points", "Tolerance")


def write(quiz: Quiz) -> Exported:
    writing = Writing(keeps={"points", "shuffle"})
    writing.note(_("The title is kept only as the file's name."))
    if quiz.description:
        writing.note(_("The description is left out."))
    rows = []
    above = None
    for round_ in quiz.rounds:
        title = round_.title.strip()
        if not round_.questions or title == above or (above and not title):
            writing.note(_("Rounds that are empty, or have no title of their own, are merged."))
        above = title
        for question in round_.questions:
            with writing.of(question):
                rows.append({"Round": title} | _cells(question))
    return writing.finish(_workbook(rows))


def _cells(question: Question) -> dict[str, Cell]:
    need_words(question)
    options = _options(question)
    if len(options) > len(LETTERS):
        raise UnusableQuestion(_("A row holds at most %(most)d answers."), most=len(LETTERS))
    cells: dict[str, Cell] = {
        "Type": own(question.kind),
        "Question": question.text,
        "Explanation": question.explanation,
        "Seconds": question.seconds,
        "Points": question.points,
        "Formatting": _setting(question.markup or None),
        "Partial credit": _setting(getattr(question, "partial", None)),
        "Shuffle": _setting(getattr(question, "shuffle", None)),
        "Spelling": _setting(getattr(question, "match", None)),
    }
    if isinstance(question, Number):
        cells["Correct answer"] = _number(question.answer)
        cells["Tolerance"] = _number(question.tolerance) or None
    elif isinstance(question, WithRightOptions):
        cells["Correct answer"] = ", ".join(LETTERS[at] for at in sorted(question.correct))
        plain = options == [_("True"), _("False")] and len(question.correct) == 1
        if plain and isinstance(question, TrueFalse) and question.true_at == 0:
            cells["Correct answer"], options = options[question.correct[0]], []
    return cells | {f"{guide.OPTION} {LETTERS[at]}": text for at, text in enumerate(options)}


def _setting(value: bool | str | None) -> Cell:
    if isinstance(value, bool):
        return own("yes" if value else "no")
    return value and own(value)


def _advice(text: str) -> str:
    values = {name: own(name) for name in words.VALUES}
    return _(text) % (values | {"true": _("True"), "false": _("False")})


def _options(question: Question) -> list[str]:
    match question:
        case WithOptions():
            return [option.label for option in question.options]
        case Typed():
            return question.accepted
        case Matching():
            extra = [Pair("", text) for text in question.extra]
            return list(map(write_pair, question.pairs + extra))
        case Gaps():
            return list(map(write_gap, question.gaps))
        case WordCloud():
            return write_cloud(question)
        case Scale():
            return write_scale(question)
    return []


def _number(value: float) -> Cell:
    """A spreadsheet keeps 15 digits of a number, and all of a text."""
    return value if float(f"{value:.15g}") == value else repr(value)


def _workbook(rows: list[dict[str, Cell]]) -> bytes:
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "bg_color": "#FFD23F", "bottom": 1})
        _questions(book, heading, rows)
        _guide(book, heading)
        if get_language_bidi():
            for sheet in book.worksheets():
                sheet.right_to_left()
    return file.getvalue()


def _questions(book: Any, heading: Any, rows: list[dict[str, Cell]]) -> None:
    sheet = book.add_worksheet("Quiz")
    # As text, or Excel would make a date of 1/2, and 7 of 007.
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    number = book.add_format({"valign": "top", "align": "left"})
    used = {name for row in rows for name in row}
    options = [f"{guide.OPTION} {letter}" for letter in LETTERS]
    options = [name for at, name in enumerate(options) if at < limits.MAX_OPTIONS or name in used]
    columns = [
        (name, name.replace(column, own(column)), *details)
        for column, details in guide.COLUMNS.items()
        for name in (options if column == guide.OPTION else [column])
    ]
    sheet.freeze_panes(1, 0)
    for x, (name, title, width, advice) in enumerate(columns):
        sheet.set_column(x, x, max(width, len(title) + 2), number if name in NUMERIC else text)
        sheet.write_string(0, x, title, heading)
        rule: dict[str, object] = {"input_title": title, "input_message": _advice(advice)}
        rule["validate"] = "list" if name in guide.LISTS else "any"
        if name in guide.LISTS:
            rule["source"] = list(map(own, guide.LISTS[name]))
        sheet.data_validation(0, x, limits.MAX_QUESTIONS, x, rule)
        for y, row in enumerate(rows, 1):
            if isinstance(cell := row.get(name), int | float):
                sheet.write_number(y, x, cell, number)
            elif cell:
                sheet.write_string(y, x, cell, text)


def _guide(book: Any, heading: Any) -> None:
    sheet = book.add_worksheet(own(guide.GUIDE))
    sheet.set_column(0, 0, 24, book.add_format({"bold": True, "valign": "top"}))
    sheet.set_column(1, 1, 90, book.add_format({"text_wrap": True}))
    sheet.write_string(0, 1, _(guide.INTRODUCTION))
    advice = {name: text for name, (_width, text) in guide.COLUMNS.items()}
    y = 0
    for title, entries in [(_("Type"), guide.TYPES), (_("Column"), advice)]:
        y += 2
        sheet.write_row(y, 0, [title, _("What to write")], heading)
        for name, text in entries.items():
            y += 1
            sheet.write_row(y, 0, [own(name), _advice(text)])
