"""A quiz as its author has it so far, with the questions that cannot be played yet."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from . import document, limits, markup
from .problems import UNSTORABLE, Invalid, Problem, gettext_noop, within
from .questions import TYPES, Question
from .questions.base import MEDIA_ID

Json = dict[str, Any]
Position = Annotated[int, Meta(ge=0)]

WRONG_KIND = gettext_noop("A clip cannot be used as a picture, nor a picture as a clip.")


class Unfinished(Struct, frozen=True):
    """A question with a fault, kept exactly as it was written."""

    written: Json

    @property
    def type(self) -> str:
        return str(self.written["type"])

    @property
    def text(self) -> str:
        """For lists and search. Its fault may be its length, and reading markup takes time."""
        return storable(str(self.written.get("text") or "")[: limits.MAX_TEXT])

    def plain(self, text: str) -> str:
        return markup.plain(text) if self.written.get("markup") else text

    def media_ids(self) -> list[str]:
        """Whatever looks like an id, since no field can be trusted to have its shape."""
        return MEDIA_ID.findall(json.dumps(self.written))


Written = Question | Unfinished


class Round(Struct):
    title: str
    # A number stands for the stored question with that id, which stays as it is.
    questions: list[Written | int]


class Draft(Struct):
    title: str
    description: str
    rounds: list[Round]

    @classmethod
    def of(cls, quiz: document.Quiz) -> "Draft":
        rounds = [Round(round_.title, [*round_.questions]) for round_ in quiz.rounds]
        return cls(quiz.title, quiz.description, rounds)

    def questions(self) -> list[Written]:
        listed = (each for round_ in self.rounds for each in round_.questions)
        return [each for each in listed if not isinstance(each, int)]

    def problems(self, media_types: Mapping[str, str]) -> Iterator[Problem]:
        """What each unfinished question lacks. The positions count those that stay, too."""
        for r, round_ in enumerate(self.rounds):
            for q, each in enumerate(round_.questions):
                if isinstance(each, Unfinished):
                    try:
                        _finished(each.written, media_types)
                    except Invalid as invalid:
                        yield from within(("rounds", r, "questions", q), invalid.problems)


class ChangedRound(Struct):
    # Each is a question, or `[start, stop]` for a run of those that the quiz has already,
    # counted from 0 across its rounds. So a save is as small as the change.
    questions: list[Json | tuple[Position, Position]]
    title: str = ""


class Change(Struct):
    """What the editor sends: the whole quiz, in terms of one revision of it."""

    rounds: list[ChangedRound]
    title: str = ""
    description: str = ""
    revision: Position = 0

    def media_ids(self) -> set[str]:
        return set(MEDIA_ID.findall(msgspec.json.encode(self.rounds).decode()))

    def applied(self, stored: list[int], media_types: Mapping[str, str], untitled: str) -> Draft:
        """The quiz that results from those with the `stored` ids. Raises `Invalid`."""
        sent = [each for round_ in self.rounds for each in round_.questions]
        _check_runs([each for each in sent if isinstance(each, tuple)], len(stored))
        length = sum(each[1] - each[0] if isinstance(each, tuple) else 1 for each in sent)
        document.check_length(questions=length)
        frame = document.Quiz(
            title=storable(self.title).strip() or untitled,
            description=storable(self.description),
            rounds=[document.Round(title=storable(round_.title)) for round_ in self.rounds],
        )
        document.check(frame)
        draft = Draft.of(frame)
        for round_, changed in zip(draft.rounds, self.rounds, strict=True):
            for each in changed.questions:
                is_run = isinstance(each, tuple)
                round_.questions += stored[slice(*each)] if is_run else [_read(each, media_types)]
        return draft


def parse_change(data: object) -> Change:
    # Half of a surrogate pair becomes "?": no database holds it, and it must not block a save.
    encoded = json.dumps(data, ensure_ascii=False).encode(errors="replace")
    try:
        return msgspec.json.decode(encoded, type=Change)
    except msgspec.DecodeError as error:
        raise Invalid([document.explain(str(error))]) from error


def storable(text: str) -> str:
    return UNSTORABLE.sub(" ", text)


def as_written(question: Written | int) -> Json:
    written: Json = (
        question.written if isinstance(question, Unfinished) else msgspec.to_builtins(question)
    )
    return written


def media_ids(questions: Iterable[Written]) -> set[str]:
    return {media for question in questions for media in question.media_ids()}


def misuses(question: Question, media_types: Mapping[str, str]) -> Iterator[Problem]:
    """Each file that the question uses must be among `media_types`, and of its kind."""
    uses = [("image", id_) for id_ in replace(question, audio=None).media_ids()]
    if question.audio:
        uses.append(("audio", question.audio))
    for kind, id_ in uses:
        if id_ not in media_types:
            yield Problem((kind,), gettext_noop("A picture or clip is missing. Add it again."))
        elif not media_types[id_].startswith(f"{kind}/"):
            yield Problem((kind,), WRONG_KIND)


def _finished(written: Json, media_types: Mapping[str, str]) -> Question:
    question = document.parse_question(written)
    if problems := list(misuses(question, media_types)):
        raise Invalid(problems)
    return question


def _read(written: Any, media_types: Mapping[str, str]) -> Written:
    try:
        return _finished(written, media_types)
    except Invalid:
        # No editor could open a question of no type.
        if written.get("type") not in list(TYPES):
            raise
        return Unfinished(written)


def _check_runs(runs: list[tuple[int, int]], length: int) -> None:
    edges = [0, *(edge for run in sorted(runs) for edge in run), length]
    if edges != sorted(edges):
        message = gettext_noop("A change can keep only questions that the quiz has, each once.")
        raise Invalid([Problem(("rounds",), message)])
