"""Writes a workbook in the layout of Kahoot's template, which Kahoot imports."""

from django.utils.translation import gettext as _

from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.truefalse import TrueFalse
from rooms.files.spreadsheet import Cell, to_xlsx

from .report import UnusableQuestion
from .writing import Exported, Writing, cannot_carry, need_words

# Kahoot's limits, as its template states them.
ANSWERS = 4
QUESTION_LENGTH = 120
ANSWER_LENGTH = 75
TIMES = (5, 10, 20, 30, 60, 90, 120, 240)
HEADER_ROW = 8
HEADER: list[Cell] = [
    None,
    f"Question - max {QUESTION_LENGTH} characters",
    *(f"Answer {number} - max {ANSWER_LENGTH} characters" for number in range(1, ANSWERS + 1)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


def write(quiz: Quiz) -> Exported:
    writing = Writing()
    writing.note(_("Kahoot takes no title, description or rounds from a sheet."))
    rows: list[list[Cell]] = []
    for question in quiz.questions():
        with writing.of(question):
            rows.append([len(rows) + 1, *_cells(question, writing)])
    top: list[list[Cell]] = [[None, quiz.title], *[[]] * (HEADER_ROW - 2), HEADER]
    return writing.finish(to_xlsx({"Sheet1": top + rows}))


def _cells(question: Question, writing: Writing) -> list[Cell]:
    # Not multi-select: in this layout, several right answers mean that any one will do.
    if not isinstance(question, Choice | TrueFalse):
        raise cannot_carry(question)
    if len(question.options) > ANSWERS:
        raise UnusableQuestion(_("Kahoot's sheet holds at most %(most)d options."), most=ANSWERS)
    need_words(question)
    text = question.plain(question.text)
    labels = [question.plain(option.label) for option in question.options]
    if not all(each.strip() for each in [text, *labels]):
        raise UnusableQuestion(_("It makes no sense without its formatting."))
    if question.markup:
        writing.note(_("Its formatting and formulas become plain text."))
    if isinstance(question, TrueFalse) and (question.true_at is None or len(question.correct) > 1):
        writing.note(_("It becomes a choice, whose options may be shuffled."))
    if len(text) > QUESTION_LENGTH or max(map(len, labels)) > ANSWER_LENGTH:
        writing.note(_("Its text is written whole, but Kahoot will ask you to shorten it."))
    if question.explanation:
        writing.note(_("Its explanation is left out."))
    # Untimed is nearest to the longest time.
    seconds = min(TIMES[::-1], key=lambda time: abs(time - (question.seconds or TIMES[-1])))
    if seconds != question.seconds:
        writing.note(_("Its time becomes %(time)d seconds, which Kahoot allows."), time=seconds)
    key = ",".join(str(position + 1) for position in sorted(question.correct))
    return [text, *labels, *[None] * (ANSWERS - len(labels)), seconds, key]
