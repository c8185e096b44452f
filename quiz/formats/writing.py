"""What writers of formats that carry less than ours share: saying what is lost."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from quiz.rules.questions import Question
from quiz.rules.questions.options import WithOptions

from .report import Note, UnusableFile, UnusableQuestion, excerpt, numbered, say

USUAL = Question()


class Exported(Struct):
    data: bytes
    notes: list[Note]


class Writing:
    """A quiz while it is written. Each question is written inside `with writing.of(question):`."""

    def __init__(self, keeps: Collection[str] = ()) -> None:
        """Unless the format `keeps` "points" or "shuffle", their loss is noted for it."""
        self._keeps = keeps
        self._notes: list[Note] = []
        self._number = self._written = 0
        self._place = ""

    @contextmanager
    def of(self, question: Question) -> Iterator[None]:
        self._number += 1
        self._place, first = numbered(self._number), len(self._notes)
        try:
            yield
            self._note_usual_losses(question)
            self._written += 1
        except UnusableQuestion as error:
            self._notes[first:] = [Note(str(error), self._place, skipped=True)]
        quote = excerpt(question.plain(question.text))
        self._notes[first:] = [replace(note, quote=quote) for note in self._notes[first:]]
        self._place = ""

    def note(self, template: str, **params: object) -> None:
        if (note := Note(say(template, **params), self._place)) not in self._notes[-1:]:
            self._notes.append(note)

    def finish(self, data: bytes) -> Exported:
        if not self._written:
            raise UnusableFile(_("This format can carry none of the questions."), self._notes)
        return Exported(data, self._notes)

    def _note_usual_losses(self, question: Question) -> None:
        if question.media_ids():
            self.note(_("Pictures and clips are left out."))
        if question.scored and question.points != USUAL.points and "points" not in self._keeps:
            self.note(_("Its points are left out."))
        if not getattr(question, "shuffle", True) and "shuffle" not in self._keeps:
            self.note(_("Its options may be shuffled."))


def need_words(question: Question) -> None:
    options = question.options if isinstance(question, WithOptions) else []
    if not all(text.strip() for text in [question.text, *(option.label for option in options)]):
        raise UnusableQuestion(_("It makes no sense without its pictures or clip."))


def cannot_carry(question: Question) -> UnusableQuestion:
    return UnusableQuestion(_("This format has no type like “%(type)s”."), type=_(question.kind))
