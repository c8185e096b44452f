"""Saving as the author types. A quiz has one version, which may hold unfinished questions."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from quiz import idempotency, library, media, rows
from quiz.models import Question, Quiz
from quiz.rules import drafts
from quiz.rules.drafts import Change, Draft
from quiz.rules.problems import Problem


def untitled() -> str:
    return _("Untitled quiz")


def create(change: Change, owner: User, key: str) -> Quiz:
    return idempotency.create_once(owner, key, change, lambda new: _apply(change, new))


@transaction.atomic
def save(change: Change, quiz_id: int, key: str) -> Quiz:
    """Raises `Conflict` unless the quiz is at the change's revision, or has just had it."""
    quiz = Quiz.objects.select_for_update().filter(pk=quiz_id).first()
    request = idempotency.digest(key, change)
    if quiz and key and (quiz.revision, quiz.saved_by_request) == (change.revision + 1, request):
        return quiz
    if not quiz or quiz.revision != change.revision:
        raise library.Conflict
    quiz.saved_by_request = request
    return _apply(change, quiz)


def problems(quiz: Quiz) -> list[Problem]:
    """What its unfinished questions lack."""
    if not quiz.unfinished_count:
        return []
    types = dict(quiz.media.values_list("id", "type"))
    return list(rows.unfinished(quiz).problems(types))


def _apply(change: Change, quiz: Quiz) -> Quiz:
    usable = media.usable_by(quiz.owner).in_bulk(change.media_ids())
    stored = rows.question_ids(quiz) if quiz.pk else []
    draft = change.applied(stored, {id_: each.type for id_, each in usable.items()}, untitled())
    files = {id_: usable[id_].size for id_ in drafts.media_ids(draft.questions()) & usable.keys()}
    dropped = None
    if kept := _kept(draft):
        dropped = rows.read_questions(Question.objects.filter(pk__in=set(stored) - kept)).values()
        files |= _files_kept(quiz, kept, drafts.media_ids(dropped) - files.keys())
    library.prepare(quiz, draft, files, dropped)
    return library.write(quiz, draft, files)


def _kept(draft: Draft) -> set[int]:
    return {each for round_ in draft.rounds for each in round_.questions if isinstance(each, int)}


def _files_kept(quiz: Quiz, kept: set[int], doubtful: set[str]) -> dict[str, int]:
    """The whole quiz is read only when a file may have lost its last use."""
    if doubtful:
        questions = rows.read_questions(Question.objects.filter(round__quiz=quiz))
        doubtful -= drafts.media_ids(questions[id_] for id_ in kept)
    return {id_: size for id_, size in quiz.media.values_list("id", "size") if id_ not in doubtful}
