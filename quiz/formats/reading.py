"""The one structure that every reader fills: questions in rounds, their media, and the notes."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from quiz.rules import limits, truths
from quiz.rules.document import Quiz, Round, check, check_length, explain
from quiz.rules.positional import is_positional
from quiz.rules.problems import Invalid, check_text
from quiz.rules.questions import Option, Question
from quiz.rules.questions.choice import Choice
from quiz.rules.questions.truefalse import TrueFalse

from .album import Album
from .doubts import Alternative, Answers, Doubt
from .report import Note, UnusableFile, UnusableQuestion, excerpt, printable, say


class Imported(Struct):
    source: str
    quiz: Quiz
    notes: list[Note]
    doubts: list[Doubt]

    @property
    def skipped(self) -> int:
        return sum(note.skipped for note in self.notes)


class Reading:
    """A file while it is read. Each question is added inside `with reading.at(place):`."""

    def __init__(self, title: str, answers: Answers | None = None) -> None:
        self.answers = answers or {}
        self.source = ""
        self.title = title
        self.description = ""
        self.media = Album()
        self._rounds: list[Round] = []
        self._round: str | None = None
        self._next_round = ""
        self._notes: list[Note] = []
        self._place: str = ""
        self._quote = ""
        self._doubts: dict[str, Doubt] = {}
        self._seen = 0

    def name(self, title: object, description: object = None) -> None:
        """Prefer the file's own title and description, if it has them."""
        if isinstance(title, str) and title.strip():
            self.title = title
        if isinstance(description, str):
            self.description = description

    def enter_round(self, title: str) -> None:
        """Name the round of the next question. A round is made only once it has one."""
        self._next_round = title

    def start_round(self, title: str) -> None:
        self._round = self._next_round = title
        _check_length(rounds=len(self._rounds) + 1)
        self._rounds.append(Round(title=self._fit(title, limits.MAX_TITLE)))

    def ask(
        self,
        name: str,
        question: str,
        alternatives: Sequence[Alternative],
        *,
        guess: str = "",
        required: bool = True,
        table: Sequence[list[str]] = (),
    ) -> str:
        """The value that the user chose or, until then, the guess: by default, the first.

        A name is asked once, so any row may ask; the first supplies the examples.
        """
        if name not in self._doubts:
            values = [each.value for each in alternatives]
            chosen = self.answers.get(name, guess or values[0])
            if not set(chosen.split(",") if table else [chosen]) <= set(values):
                message = _("“%(answer)s” is no answer to “%(name)s”. Choose from: %(values)s.")
                quoted = {"answer": excerpt(chosen), "name": name, "values": ", ".join(values)}
                raise UnusableFile(message % quoted)
            shown = [replace(each, example=excerpt(each.example)) for each in alternatives]
            answered = name in self.answers
            self._doubts[name] = Doubt(
                name, question, shown, chosen, answered, required, list(table)
            )
        return self._doubts[name].chosen

    @contextmanager
    def at(self, place: str, quote: str = "") -> Iterator[None]:
        """Read one question. If it cannot be used, the reason replaces its other notes."""
        self._seen += 1
        _check_length(questions=self._seen)
        self._place, self._quote, first = place, quote, len(self._notes)
        problem = ""
        try:
            yield
        except UnusableQuestion as error:
            problem = str(error)
        except Invalid as error:
            problem = error.problems[0].sentence(_)
        except (msgspec.ValidationError, UnicodeError) as error:
            problem = printable(explain(str(error)).message(_))
        self._place = ""
        if problem:
            self._notes[first:] = [Note(problem, place, skipped=True)]
        self._notes[first:] = [replace(n, quote=excerpt(self._quote)) for n in self._notes[first:]]

    def quote(self, text: str) -> None:
        """Give the current question's words to its notes, as soon as they are known."""
        self._quote = text or self._quote

    def note(self, template: str, **params: object) -> None:
        """Tell the user of a change to the current question or, outside one, to the file."""
        note = Note(say(template, **params), self._place)
        if note not in self._notes[-1:]:
            self._notes.append(note)

    def note_left_out(self, text: str) -> None:
        self.note(_("Text that belongs to no question was left out: “%(text)s”"), text=text)

    def add(self, question: Question) -> None:
        self.quote(question.plain(question.text))
        check(question)
        if self._next_round != self._round:
            self.start_round(self._next_round)
        self._rounds[-1].questions.append(question)

    def limited(
        self, *, seconds: float | None = None, points: float | None = None
    ) -> dict[str, Any]:
        """A question's time and points as fields, without those that our rules do not allow."""
        fields = {}
        if seconds is not None:
            if 0 <= seconds <= limits.MAX_SECONDS:
                # Rounding down to 0 would take the limit away.
                fields["seconds"] = round(seconds) or int(seconds > 0)
            else:
                self.note(_("The time is out of range, so the usual time is used."))
        if points is not None:
            if 0 <= points <= limits.MAX_POINTS:
                fields["points"] = round(points)
            else:
                self.note(_("The points are out of range, so the usual points are used."))
        return fields

    def finish(self) -> Imported:
        quiz = Quiz(
            title=self._fit(self.title, limits.MAX_TITLE) if self.title.strip() else _("Quiz"),
            description=self._fit(self.description, limits.MAX_TEXT),
            rounds=self._rounds,
        )
        if not quiz.questions():
            raise self.refusal(self._why_empty())
        quiz.media = {id_: self.media.files[id_] for id_ in sorted(quiz.media_ids())}
        return Imported(self.source, quiz, self._notes, list(self._doubts.values()))

    def refusal(self, cause: str) -> UnusableFile:
        """To give up with, when other answers to the doubts so far might help."""
        error = UnusableFile(cause, self._notes)
        error.doubts = list(self._doubts.values())
        return error

    def _why_empty(self) -> str:
        if not self._seen:
            return _("The file holds no questions. If it is a template, fill it in first.")
        reasons = Counter(note.message for note in self._notes if note.skipped)
        [(reason, count)] = reasons.most_common(1)
        if count == self._seen:
            return _("No question can be used. %(reason)s") % {"reason": reason}
        message = _("No question can be used. The reason for %(count)d of %(all)d: %(reason)s")
        return message % {"count": count, "all": self._seen, "reason": reason}

    def _fit(self, text: str, longest: int) -> str:
        if not any(check_text((), text, longest)):
            return text
        self.note(_("“%(text)s” was too long or unprintable, and was trimmed."), text=text)
        return printable(text)[:longest]


def choice(options: Sequence[Option], correct: Sequence[int], **fields: Any) -> Question:
    """Pick one option: true or false if those are the options, since they must not be shuffled."""
    if len(correct) == 1 and _are_truths(option.text for option in options):
        fields.pop("shuffle", None)
        return TrueFalse(options=list(options), correct=list(correct), **fields)
    if keeps_order(options):
        fields.setdefault("shuffle", False)
    return Choice(options=list(options), correct=list(correct), **fields)


def keeps_order(options: Sequence[Option]) -> bool:
    # A first option has nothing above it, so its author expected a shuffle.
    return any(is_positional(option.text) for option in options[1:])


def right_and_wrong(right: Sequence[str], wrong: Sequence[str], **fields: Any) -> Question:
    """For a source that lists the right answers first: unshuffled, that would give them away."""
    if len(right) == 1 and _are_truths([*right, *wrong]):
        return true_or_false(bool(truths.meaning(right[0])), **fields)
    answers = [(text, True) for text in right] + [(text, False) for text in wrong]
    if any(is_positional(text) for text, _is_right in answers):
        answers.sort(key=lambda answer: (is_positional(answer[0]), answer[0].casefold()))
    correct = [position for position, (_text, is_right) in enumerate(answers) if is_right]
    return choice([Option(text) for text, _is_right in answers], correct, **fields)


def true_or_false(truth: bool, **fields: Any) -> Question:
    return choice([Option(_("True")), Option(_("False"))], [0 if truth else 1], **fields)


def _check_length(*, rounds: int = 0, questions: int = 0) -> None:
    try:
        check_length(rounds=rounds, questions=questions)
    except Invalid as error:
        raise UnusableFile(error.problems[0].message(_)) from error


def _are_truths(texts: Iterable[str]) -> bool:
    return truths.place_of_true(texts) is not None


def tidy(text: str) -> str:
    """Text without stray spacing, and with one kind of line break and of accent."""
    return unicodedata.normalize("NFC", "\n".join(text.strip().splitlines()))
