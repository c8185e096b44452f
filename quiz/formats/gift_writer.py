"""Writes GIFT, for Moodle."""

from django.utils.translation import gettext as _

from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed

from .gift import CATEGORY, SPECIAL
from .reading import tidy
from .report import UnusableQuestion
from .writing import USUAL, Exported, Writing, cannot_carry, need_words

ESCAPES = str.maketrans({character: f"\\{character}" for character in SPECIAL} | {"\n": "\\n"})


def write(quiz: Quiz) -> Exported:
    writing = Writing()
    writing.note(_("The quiz's title and description are left out; rounds become categories."))
    blocks = []
    for round_ in quiz.rounds:
        if round_.title or len(quiz.rounds) > 1:
            name = " ".join(round_.title.split()).replace("/", "//").translate(ESCAPES)
            blocks.append(f"{CATEGORY} {name or 'top'}")
        for question in round_.questions:
            with writing.of(question):
                blocks.append(_block(question, writing))
    return writing.finish("\n\n".join([*blocks, ""]).encode())


def _block(question: Question, writing: Writing) -> str:
    need_words(question)
    text = _marked(question.text)
    if isinstance(question, Slide):
        return _marked(f"{question.text}\n{question.explanation}")
    if question.seconds != USUAL.seconds:
        writing.note(_("Its time limit is left out."))
    if isinstance(question, Number) and question.nearest:
        writing.note(_("The nearest guess no longer wins: only answers within the tolerance do."))
    if isinstance(question, Typed) and question.match == "exact":
        writing.note(_("Upper and lower case no longer matter in the answer."))
    answers = _answers(question)
    if question.explanation.strip():
        answers.append(f"####{_escaped(question.explanation)}")
    return "\n\t".join([f"{text} {{", *answers]) + "\n}"


def _answers(question: Question) -> list[str]:
    match question:
        case TrueFalse(correct=[right]) if [o.label for o in question.options] == ["True", "False"]:
            return ["FALSE" if right else "TRUE"]
        case Choice() | TrueFalse():
            marks = ["=" if at in question.correct else "~" for at in range(len(question.options))]
            if "~" not in marks:
                # Without a ~ it would be a typed answer.
                marks[-1] = "~%100%"
            return [m + _escaped(o.label) for m, o in zip(marks, question.options, strict=True)]
        case Multi():
            share = f"{100 / len(question.correct):.7g}"
            return [
                f"~%{share if position in question.correct else -100}%{_escaped(option.label)}"
                for position, option in enumerate(question.options)
            ]
        case Typed():
            if any("->" in text for text in question.accepted):
                raise UnusableQuestion(
                    _("GIFT would read the -> in its answer as a matching pair.")
                )
            return ["=" + _escaped(text.replace("*", "\\*")) for text in question.accepted]
        case Number():
            return [
                f"#{question.describe(question.answer)}:{question.describe(question.tolerance)}"
            ]
    raise cannot_carry(question)


def _marked(text: str) -> str:
    return "[plain]" + tidy(text).translate(ESCAPES)


def _escaped(text: str) -> str:
    """A part has its question's markup, but a leading % or [ would be read as more than text."""
    return _marked(text) if text.lstrip()[0] in "%[" else tidy(text).translate(ESCAPES)
