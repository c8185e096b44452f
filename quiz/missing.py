"""What a quiz lacks: a file that has gone from the media folder, or the end of a question."""

from collections.abc import Iterable

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from quiz import media, rows
from quiz.formats.report import Note, merged, numbered
from quiz.models import Media, Quiz
from quiz.rules import document
from quiz.rules.drafts import Unfinished, Written
from rooms.models import Game


def quizzes(among: QuerySet[Quiz] | Iterable[Quiz]) -> list[Quiz]:
    uses = Quiz.media.through.objects.filter(quiz__in=among).select_related("media")
    lacking = {use.quiz_id for use in uses.iterator() if not media.is_whole(use.media)}
    # Only the oldest columns, since a backup may be of a database that awaits an upgrade.
    found = Quiz.objects.filter(pk__in=lacking).select_related("owner")
    return list(found.only("title", "owner__username"))


def in_quiz(quiz: Quiz) -> list[Note]:
    lost = _lost(quiz.media.all())
    return _notes(rows.read(quiz).questions(), lost) if lost else []


def unfinished(quiz: Quiz) -> list[Note]:
    """The questions that a game or an export leaves out."""
    questions = (each for round_ in rows.unfinished(quiz).rounds for each in round_.questions)
    return [
        Note(_("It is unfinished. Finish it in the editor."), numbered(number), skipped=True)
        for number, question in enumerate(questions, 1)
        if isinstance(question, Unfinished)
    ]


def in_game(game_id: int) -> list[str]:
    if not (lost := _lost(Media.objects.filter(games=game_id))):
        return []
    frozen = msgspec.json.decode(Game.objects.get(pk=game_id).content.json, type=document.Quiz)
    return [str(note) for note in _notes(frozen.questions(), lost)]


def _lost(files: Iterable[Media]) -> set[str]:
    return {file.id for file in files if not media.is_whole(file)}


def _notes(questions: Iterable[Written], lost: set[str]) -> list[Note]:
    message = _("A picture or clip is missing from the server. Add it again in the editor.")
    return merged(
        [
            Note(message, numbered(number))
            for number, question in enumerate(questions, 1)
            if lost.intersection(question.media_ids())
        ]
    )
