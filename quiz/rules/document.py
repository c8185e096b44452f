"""The quiz file, and the one validation that the editor, admin, API and importers share."""

import hashlib
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from . import limits
from .problems import Invalid, Path, Problem, check_text, gettext_noop, within
from .questions import TYPES, AnyQuestion, Question

__all__ = [
    "Invalid",
    "Media",
    "Problem",
    "Quiz",
    "Round",
    "check",
    "check_length",
    "explain",
    "parse_question",
    "parse_quiz",
    "read_quiz",
    "write_quiz",
]

FORMAT = "gamenight-quiz"
VERSION = 1
# Enough to work through in one sitting; a broken import can have thousands.
MAX_PROBLEMS = 100

# What a field takes, by msgspec's name for it.
WANTED = {
    "int": gettext_noop("“%(name)s” must be a whole number."),
    "float": gettext_noop("“%(name)s” must be a number."),
    "str": gettext_noop("“%(name)s” must be text."),
    "bool": gettext_noop("“%(name)s” must be true or false."),
    "array": gettext_noop("“%(name)s” must be a list."),
}

T = TypeVar("T")


class Media(Struct, frozen=True):
    """A picture or clip inside a file, where `data` is base64."""

    type: str
    data: bytes


class Round(Struct, kw_only=True):
    title: str = ""
    questions: list[AnyQuestion] = []

    def problems(self) -> Iterator[Problem]:
        yield from check_text(("title",), self.title, limits.MAX_TITLE)
        for position, question in enumerate(self.questions):
            yield from within(("questions", position), question.problems())


class Quiz(Struct, kw_only=True):
    """A quiz may be saved while it has no questions; it then cannot be played."""

    format: str = FORMAT
    version: int = VERSION
    title: str
    description: str = ""
    rounds: list[Round]
    media: dict[str, Media] = {}

    def questions(self) -> list[Question]:
        return [question for round_ in self.rounds for question in round_.questions]

    def has_points(self) -> bool:
        return any(question.scored and question.points for question in self.questions())

    def slides(self) -> list[int]:
        """The positions in `questions()` of those that ask nothing, and that no count includes."""
        return [n for n, question in enumerate(self.questions()) if not question.takes_answers]

    def count_questions(self) -> int:
        return len(self.questions()) - len(self.slides())

    def media_ids(self) -> set[str]:
        """What the questions refer to. Whoever stores the quiz checks that each exists."""
        return {media for question in self.questions() for media in question.media_ids()}

    def problems(self) -> Iterator[Problem]:
        yield from _check_header(self.format, self.version)
        if not self.title.strip():
            yield Problem(("title",), gettext_noop("Give the quiz a title."))
        yield from check_text(("title",), self.title, limits.MAX_TITLE)
        yield from check_text(("description",), self.description, limits.MAX_TEXT)
        yield from _check_length(len(self.rounds), len(self.questions()))
        for position, round_ in enumerate(self.rounds):
            yield from within(("rounds", position), round_.problems())
        if any(hashlib.sha256(file.data).hexdigest() != id_ for id_, file in self.media.items()):
            message = gettext_noop("A picture or clip is damaged: its id is not its SHA-256.")
            yield Problem(("media",), message)


def check(part: Quiz | Round | Question) -> None:
    """Raise `Invalid` unless a quiz, or a part of one, is sound."""
    _refuse(part.problems())


def check_length(*, rounds: int = 0, questions: int = 0) -> None:
    """Raise `Invalid` if a quiz that is growing bit by bit cannot have this many."""
    _refuse(_check_length(rounds, questions))


def parse_question(data: object) -> Question:
    """A checked question from decoded JSON."""
    question = _convert(data, AnyQuestion)
    check(question)
    return question


def parse_quiz(data: object) -> Quiz:
    """A checked quiz from decoded JSON."""
    if isinstance(data, dict):
        # First, since a file of another kind or version fails everywhere else less helpfully.
        _refuse(_check_header(data.get("format", FORMAT), data.get("version", VERSION)))
    quiz = _convert(data, Quiz)
    check(quiz)
    return quiz


def read_quiz(file: bytes | str) -> Quiz:
    """A checked quiz from the contents of a quiz file."""
    try:
        data = msgspec.json.decode(file)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = gettext_noop("This is not a readable JSON file (%(reason)s).")
        raise Invalid([Problem((), message, {"reason": str(error)})]) from error
    return parse_quiz(data)


def write_quiz(quiz: Quiz) -> bytes:
    return msgspec.json.format(msgspec.json.encode(quiz), indent=2)


def _refuse(problems: Iterable[Problem]) -> None:
    if found := list(itertools.islice(problems, MAX_PROBLEMS)):
        raise Invalid(found)


def _check_header(format_: object, version: object) -> Iterator[Problem]:
    if format_ != FORMAT:
        message = gettext_noop("This is not a Game Night quiz: its format must be “%(format)s”.")
        yield Problem(("format",), message, {"format": FORMAT})
    elif version != VERSION:
        message = gettext_noop("This Game Night reads quiz files of version %(version)d only.")
        yield Problem(("version",), message, {"version": VERSION})


def _check_length(rounds: int, questions: int) -> Iterator[Problem]:
    if rounds > limits.MAX_ROUNDS:
        message = gettext_noop("A quiz can have at most %(limit)d rounds.")
        yield Problem(("rounds",), message, {"limit": limits.MAX_ROUNDS})
    if questions > limits.MAX_QUESTIONS:
        message = gettext_noop("A quiz can have at most %(limit)d questions. Split it up.")
        yield Problem(("rounds",), message, {"limit": limits.MAX_QUESTIONS})


def _convert(data: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Invalid([explain(str(error))]) from error
    except UnicodeError as error:
        message = gettext_noop("The quiz holds text that is not valid Unicode.")
        raise Invalid([Problem((), message)]) from error


def explain(error: str) -> Problem:
    """Reword msgspec's "Expected `int`, got `str` - at `$.rounds[0].questions[1].seconds`"."""
    reason, _, where = error.partition(" - at `$")
    path: Path = tuple(int(s) if s.isdigit() else s for s in re.findall(r"\w+", where))
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", reason):
        return Problem(
            (*path, missing[1]), gettext_noop("“%(name)s” is missing."), {"name": missing[1]}
        )
    if path[-1:] == ("type",) and "media" not in path:
        message = gettext_noop("The type of a question must be one of: %(types)s.")
        return Problem(path, message, {"types": ", ".join(TYPES)})
    name = next((step for step in reversed(path) if isinstance(step, str)), "JSON")
    wanted = re.match(r"Expected `(\w+)", reason)
    otherwise = gettext_noop("“%(name)s” has the wrong kind of value.")
    return Problem(path, WANTED.get(wanted[1] if wanted else "", otherwise), {"name": name})
