"""The one path between a file and the library. Every failure is an `UnusableFile`."""

from collections import Counter
from collections.abc import Callable
from typing import IO, Any, TypeVar

from django.http import HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from msgspec import Struct
from msgspec.structs import replace

from accounts.models import User
from quiz import formats, library, media, missing
from quiz.formats import WRITERS, Answers, Doubt, Exported, Imported, Note, UnusableFile, limits
from quiz.models import Quiz
from quiz.rules import document
from quiz.rules.problems import Invalid
from rooms.files.offload import offload
from rooms.files.spreadsheet import download

T = TypeVar("T")
# How the heavy part is run: a server offloads it, so that live games never wait.
Runner = Callable[..., Any]
# File systems allow 255 bytes, and a letter may take four.
FILENAME_LENGTH = 60


class Offer(Struct):
    """One way to export a quiz, with what it would lose."""

    format: str
    extension: str
    title: str
    purpose: str
    notes: list[Note]
    refusal: str = ""


def here(work: Callable[..., T], *args: object) -> T:
    """The runner for commands, which have no games to hold up."""
    return work(*args)


def read(
    file: IO[bytes],
    name: str,
    title: str = "",
    answers: Answers | None = None,
    run: Runner = offload,
) -> Imported:
    """What importing would store. This needs no database."""
    imported: Imported = run(formats.read, file.read(limits.MAX_BYTES + 1), name, title, answers)
    return imported


def store(imported: Imported, owner: User, key: str = "") -> Quiz:
    try:
        return library.save_document(imported.quiz, owner, key=key)
    except Invalid as error:
        raise UnusableFile(error.problems[0].sentence(_)) from error


def keep_media(imported: Imported, user: User) -> None:
    """Store only the pictures and clips, for questions that will join a quiz in the editor."""
    try:
        for file in imported.quiz.media.values():
            media.upload(file, user)
    except Invalid as error:
        raise UnusableFile(error.problems[0].sentence(_)) from error


def assumptions(doubts: list[Doubt], how: str) -> list[Note]:
    """A note on each guess, for those who cannot be asked."""
    return [Note(each.assumption(how), doubt=each.name) for each in doubts if each.is_guess]


def contents(imported: Imported) -> str:
    """What is stored, type by type, and what is not."""
    quiz = imported.quiz
    kinds = Counter(_(question.kind) for question in quiz.questions())
    count, rounds, files = quiz.count_questions(), len(quiz.rounds), len(quiz.media)
    counts = [
        (ngettext("%(count)d question", "%(count)d questions", count), count),
        (ngettext("%(count)d round", "%(count)d rounds", rounds), rounds),
        (ngettext("%(count)d picture or clip", "%(count)d pictures and clips", files), files),
        (_("%(count)d skipped"), imported.skipped),
    ]
    return "{}. {}.".format(
        ", ".join(words % {"count": number} for words, number in counts if number),
        ", ".join(f"{kind}: {number}" for kind, number in kinds.most_common()),
    )


# Those that are not a product's name.
SOURCES = {
    "Text": gettext_lazy("Text"),
    "Flash cards": gettext_lazy("Flash cards"),
    "spreadsheet": gettext_lazy("Spreadsheet"),
}


def format_name(imported: Imported) -> str:
    site, is_sheet, _rest = imported.source.partition(" spreadsheet")
    if is_sheet:
        return _("%(site)s spreadsheet") % {"site": site}
    return str(SOURCES.get(imported.source, imported.source))


def summary(imported: Imported) -> str:
    count = imported.quiz.count_questions()
    return ngettext(
        "“%(title)s” (%(source)s): %(count)d question, %(skipped)d skipped.",
        "“%(title)s” (%(source)s): %(count)d questions, %(skipped)d skipped.",
        count,
    ) % {
        "title": formats.printable(imported.quiz.title),
        "source": format_name(imported),
        "count": count,
        "skipped": imported.skipped,
    }


def export(quiz: Quiz, format_: str, run: Runner = offload) -> Exported:
    writer = WRITERS[format_]
    exported: Exported = run(writer.write, library.to_document(quiz, with_media=writer.lossless))
    if writer.lossless:
        exported.notes += missing.in_quiz(quiz)
    exported.notes += missing.unfinished(quiz)
    return exported


def as_download(quiz: Quiz, format_: str, exported: Exported) -> HttpResponse:
    name = slugify(quiz.title, allow_unicode=True)[:FILENAME_LENGTH] or "quiz"
    writer = WRITERS[format_]
    response = download(exported.data, f"{name}.{writer.extension}", writer.content_type)
    response["X-Skipped-Questions"] = sum(note.skipped for note in exported.notes)
    return response


def offers(quiz: Quiz) -> list[Offer]:
    found = offload(_offers, library.to_document(quiz), missing.in_quiz(quiz))
    unfinished = formats.merged(missing.unfinished(quiz))
    return [replace(offer, notes=unfinished + offer.notes) for offer in found]


def _offers(quiz: document.Quiz, lacks: list[Note]) -> list[Offer]:
    found = []
    for format_, writer in WRITERS.items():
        offer = Offer(format_, writer.extension, _(writer.title), _(writer.purpose), [])
        try:
            offer.notes = lacks if writer.lossless else formats.merged(writer.write(quiz).notes)
        except UnusableFile as error:
            offer.refusal, offer.notes = str(error), formats.merged(error.notes)
        found.append(offer)
    return found
