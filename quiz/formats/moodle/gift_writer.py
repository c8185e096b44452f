"""Writes GIFT, for Moodle."""

from django.utils.translation import gettext as _

from quiz.rules import markup
from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.gaps import BLANKS, Gap, Gaps
from quiz.rules.questions.matching import Matching
from quiz.rules.questions.multi import Multi
from quiz.rules.questions.number import Number
from quiz.rules.questions.opentext import OpenText
from quiz.rules.questions.slide import Slide
from quiz.rules.questions.truefalse import TrueFalse
from quiz.rules.questions.typed import Typed

from ..reading import tidy
from ..report import UnusableQuestion
from ..writing import USUAL, Exported, Writing, cannot_carry, need_words
from .gift_syntax import CATEGORY, SPECIAL

ESCAPES = str.maketrans({character: f"\\{character}" for character in SPECIAL} | {"\n": "\\n"})
# Stands for the one gap that GIFT can have, while the text around it is written.
GAP = "\ue000"


def write(quiz: Quiz) -> Exported:
    writing = Writing()
    writing.note(_("The quiz's title and description are left out; rounds become categories."))
    blocks = []
    for round_ in quiz.rounds:
        if round_.title or len(quiz.rounds) > 1:
            # Moodle takes a category's name as it stands, without undoing any escapes.
            name = " ".join(round_.title.split()).replace("/", "//")
            blocks.append(f"{CATEGORY} {name or 'top'}")
        for question in round_.questions:
            with writing.of(question):
                blocks.append(_Block(question, writing).text())
    return writing.finish("\n\n".join([*blocks, ""]).encode())


class _Block:
    def __init__(self, question: Question, writing: Writing) -> None:
        self.question, self.writing = question, writing
        self.format = "[html]" if question.markup else "[plain]"

    def text(self) -> str:
        question = self.question
        need_words(question)
        if isinstance(question, Slide):
            if question.explanation.strip():
                self.writing.note(_("Its explanation joins its text."))
            return self.format + self._escaped(f"{question.text}\n{question.explanation}".strip())
        answers = self._answers()
        self._note_losses()
        if question.explanation.strip():
            answers.append(f"####{self._part(question.explanation)}")
        braces = "\n\t".join(["{", *answers]) + "\n}"
        if isinstance(question, Gaps):
            if question.text.rstrip().endswith("___"):
                self.writing.note(_("Its gap comes last, so it becomes a question without one."))
            return self.format + self._escaped(BLANKS.sub(GAP, question.text)).replace(GAP, braces)
        return f"{self.format}{self._escaped(question.text)} {braces}"

    def _answers(self) -> list[str]:
        match question := self.question:
            case TrueFalse(correct=[right]) if question.true_at == 0:
                return ["FALSE" if right else "TRUE"]
            case Choice() | TrueFalse():
                return self._choices([o.label for o in question.options], question.correct)
            case Multi():
                share = f"{100 / len(question.correct):.7g}"
                wrong = len(question.options) - len(question.correct)
                penalty = f"{-100 / wrong:.7g}" if question.partial and wrong else "-100"
                return [
                    f"~%{share if at in question.correct else penalty}%{self._part(option.label)}"
                    for at, option in enumerate(question.options)
                ]
            case Typed(accepted=accepted) | Gaps(gaps=[Gap(accepted=accepted, wrong=[])]):
                _refuse_arrows(accepted)
                return ["=" + _literal(text.replace("*", "\\*")) for text in accepted]
            case Gaps(gaps=[gap]):
                return self._choices([*gap.accepted, *gap.wrong], [*range(len(gap.accepted))])
            case Gaps():
                raise UnusableQuestion(_("GIFT has only one gap to a question."))
            case OpenText():
                return []
            case Matching():
                return self._pairs(question)
            case Number():
                return [
                    f"#{question.describe(question.answer)}:{question.describe(question.tolerance)}"
                ]
        raise cannot_carry(question)

    def _choices(self, texts: list[str], correct: list[int]) -> list[str]:
        marks = ["=" if at in correct else "~" for at in range(len(texts))]
        if "~" not in marks:
            # Without a ~ it would be a typed answer.
            marks[-1] = "~%100%"
        return [mark + self._part(text) for mark, text in zip(marks, texts, strict=True)]

    def _pairs(self, question: Matching) -> list[str]:
        sides = [(pair.left, pair.right) for pair in question.pairs]
        sides += [("", text) for text in question.extra]
        _refuse_arrows([side for pair in sides for side in pair])
        if any(question.plain(right) != right for _left, right in sides):
            self.writing.note(_("Its right sides lose their formatting."))
        elif question.markup and any({"<", "&"} & set(right) for _left, right in sides):
            self.writing.note(_("A < or & in its right sides may be taken for formatting."))
        return [
            f"={self._part(left)} -> {_literal(question.plain(right))}" for left, right in sides
        ]

    def _note_losses(self) -> None:
        question, note = self.question, self.writing.note
        if question.seconds != (0 if isinstance(question, OpenText) else USUAL.seconds):
            note(_("Its time limit is left out."))
        match question:
            case Number(nearest=True):
                note(_("The nearest guess no longer wins: only answers within the tolerance do."))
            case Typed(match="exact") | Gaps(match="exact"):
                note(_("Upper and lower case no longer matter in the answer."))
            case Typed(match="accents") | Gaps(match="accents"):
                note(_("Moodle wants the answer's punctuation exactly."))
            case TrueFalse() if self._answers()[0] not in ("TRUE", "FALSE"):
                note(_("It becomes a choice, whose options may be shuffled."))
            case Multi(partial=False, correct=[_, _, *_]) | Matching(partial=False):
                note(_("An answer that is partly right now earns part of the points."))
        if isinstance(question, Typed | Gaps) and question.match == "loose":
            note(_("Moodle wants the answer's accents and punctuation exactly."))

    def _escaped(self, text: str) -> str:
        return (markup.html(text) if self.question.markup else tidy(text)).translate(ESCAPES)

    def _part(self, text: str) -> str:
        """A part has its question's format, but a leading % or [ would be more than text."""
        escaped = self._escaped(text)
        return self.format * escaped.startswith(("%", "[")) + escaped


def _literal(text: str) -> str:
    escaped = tidy(text).translate(ESCAPES)
    return "[plain]" * escaped.startswith(("%", "[")) + escaped


def _refuse_arrows(texts: list[str]) -> None:
    if any("->" in text for text in texts):
        raise UnusableQuestion(_("GIFT would read the -> in its answer as a matching pair."))
