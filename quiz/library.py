"""The quizzes that users keep: finding, reading, saving and copying them."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from quiz import files, idempotency, media, quota, rows
from quiz.models import Media, Question, Quiz, Upload
from quiz.rules import document, limits
from quiz.rules.drafts import Draft, Written, media_ids
from quiz.rules.questions import Question as Finished
from quiz.rules.spelling import search_words
from rooms.machine import disk


class Conflict(Exception):
    """The quiz has changed, or gone, since the revision that a save was based on."""


def visible_to(user: User) -> QuerySet[Quiz]:
    """The user's own quizzes, and those shared with them."""
    shared = Quiz.shared_with.through.objects.filter(user=user).values("quiz")
    return Quiz.objects.filter(Q(owner=user) | Q(id__in=shared)).defer("words")


def search(quizzes: QuerySet[Quiz], query: str) -> QuerySet[Quiz]:
    """Those with every word of the query in their titles, description or questions."""
    questions = Question.objects.filter(round__quiz=OuterRef("pk"))
    for word in search_words(query).split():
        quizzes = quizzes.filter(
            Q(words__contains=word) | Exists(questions.filter(words__contains=word))
        )
    return quizzes


def find_questions(quizzes: QuerySet[Quiz], query: str) -> QuerySet[Question]:
    """Their finished questions with every word of the query in their text or quiz's titles."""
    found = Question.objects.filter(round__quiz__in=quizzes, unfinished="")
    for word in search_words(query).split():
        found = found.filter(Q(words__contains=word) | Q(round__quiz__words__contains=word))
    return found.order_by("-round__quiz__updated_at", "round__position", "position", "id")


def to_document(quiz: Quiz, *, with_media: bool = False) -> document.Quiz:
    """The quiz as a file; `with_media` makes it self-contained.

    A draft comes without its unfinished questions, and its title says so wherever it is shown.
    """
    draft = rows.read(quiz)
    rounds = [
        document.Round(
            title=round_.title,
            questions=[each for each in round_.questions if isinstance(each, Finished)],
        )
        for round_ in draft.rounds
    ]
    file = document.Quiz(title=quiz.title, description=quiz.description, rounds=rounds)
    file.title = title_without(quiz.title, len(draft.questions()) - len(file.questions()))
    if with_media:
        file.media = media.load(file.media_ids())
    return file


def title_without(title: str, unfinished: int) -> str:
    if not unfinished:
        return title
    note = ngettext(
        "(without %(count)d unfinished question)",
        "(without %(count)d unfinished questions)",
        unfinished,
    ) % {"count": unfinished}
    return f"{title[: limits.MAX_TITLE - len(note) - 1]} {note}"


def save_document(
    file: document.Quiz, owner: User, *, replacing: Quiz | None = None, key: str = ""
) -> Quiz:
    """Store a quiz file as a new quiz, or over one that is still at `replacing.revision`.

    Its media must be in the file, or be the owner's to use. Raises `Invalid` or `Conflict`.
    The same file with the same idempotency `key` makes only one quiz.
    """
    document.check(file)
    if replacing:
        return _store(file, replacing)
    content = [file.title, file.description, file.rounds]
    return idempotency.create_once(owner, key, content, partial(_store, file))


def _store(file: document.Quiz, quiz: Quiz) -> Quiz:
    file = files.cleaned(file)
    known = media.usable_by(quiz.owner).in_bulk(file.media_ids() - file.media.keys())
    media.check_uses(file, {id_: each.type for id_, each in (known | file.media).items()})
    sizes = {id_: each.size for id_, each in known.items()}
    sizes |= {id_: len(each.data) for id_, each in file.media.items()}
    draft = Draft.of(file)
    prepare(quiz, draft, sizes)
    media.store(file.media)
    return write(quiz, draft, sizes)


def prepare(
    quiz: Quiz, draft: Draft, sizes: Mapping[str, int], dropped: Iterable[Written] | None = None
) -> None:
    """Give a quiz the summaries of a draft, or raise `Invalid` if it and its files do not fit.

    A draft that keeps some of the stored questions comes with those that are `dropped`.
    """
    before = quiz.size
    _summarise(quiz, draft, dropped)
    quota.check_space(quiz.owner, sizes, quiz.size, quiz if quiz.pk else None)
    if not quiz.pk:
        quota.check_count(quiz.owner)
    if quiz.size > before:
        with media.storing():
            disk.require_for_rows(quiz.size - before)


@transaction.atomic
def write(quiz: Quiz, draft: Draft, file_ids: Collection[str]) -> Quiz:
    """Store a quiz that `prepare` has passed."""
    if quiz.pk and not claim(quiz):
        raise Conflict
    quiz.save()
    # Another tab, or an undo, may bring back a picture that this save drops.
    media.lend(set(quiz.media.values_list("id", flat=True)).difference(file_ids), quiz.owner)
    quiz.media.set(Media.objects.in_bulk(file_ids).values())
    rows.write(quiz, draft.rounds)
    return quiz


def claim(quiz: Quiz) -> bool:
    """Move to the next revision and lock the quiz, unless someone else has moved it first."""
    claimed = Quiz.objects.filter(pk=quiz.pk, revision=quiz.revision).update(
        revision=quiz.revision + 1
    )
    quiz.revision += claimed
    return bool(claimed)


def refresh(quiz_id: int) -> None:
    """Bring the revision and summaries up to date after a quiz's rows were changed one by one."""
    with transaction.atomic():
        quiz = Quiz.objects.select_for_update().get(pk=quiz_id)
        draft = rows.read(quiz)
        quiz.revision += 1
        _summarise(quiz, draft)
        quiz.save()
        # What only looks like an id in an unfinished question gives no right to that file.
        finished = (each for each in draft.questions() if isinstance(each, Finished))
        held = media_ids(draft.questions()).intersection(quiz.media.values_list("id", flat=True))
        quiz.media.set(Media.objects.in_bulk(held | media_ids(finished)).values())


def copy(quiz: Quiz, owner: User, key: str = "") -> Quiz:
    """The copy of a draft is a draft, with the same unfinished questions."""

    def fill(new: Quiz) -> Quiz:
        draft = rows.read(quiz)
        if quiz.owner_id == owner.pk:
            draft.title = (_("Copy of %(title)s") % {"title": quiz.title})[: limits.MAX_TITLE]
        used = media.usable_by(owner).in_bulk(media_ids(draft.questions()))
        sizes = {id_: each.size for id_, each in used.items()}
        prepare(new, draft, sizes)
        return write(new, draft, sizes)

    return idempotency.create_once(owner, key, quiz.pk, fill)


@transaction.atomic
def delete(quiz: Quiz) -> None:
    """Delete a quiz and free its space. Games that were made from it keep their own copy."""
    list(Quiz.objects.select_for_update().filter(pk=quiz.pk).values_list("pk"))
    Upload.objects.filter(user=quiz.owner_id, media__quizzes=quiz).delete()
    quiz.delete()


def _summarise(quiz: Quiz, draft: Draft, dropped: Iterable[Written] | None = None) -> None:
    titles = [draft.title, draft.description, *(round_.title for round_ in draft.rounds)]
    if dropped is None:
        quiz.question_count = quiz.slide_count = quiz.unfinished_count = quiz.size = 0
    else:
        _count(quiz, dropped, -1)
        old_titles = [quiz.title, quiz.description, *quiz.rounds.values_list("title", flat=True)]
        # An older version measured a little less than is taken off here.
        quiz.size = max(0, quiz.size - _size(old_titles))
    _count(quiz, draft.questions(), 1)
    quiz.size += _size(titles)
    quiz.title, quiz.description, quiz.words = draft.title, draft.description, search_words(*titles)


def _count(quiz: Quiz, questions: Iterable[Written], sign: int) -> None:
    for question in questions:
        quiz.size += sign * _size(question)
        if isinstance(question, Finished):
            quiz.question_count += sign
            quiz.slide_count += sign * (not question.takes_answers)
        else:
            quiz.unfinished_count += sign


def _size(content: object) -> int:
    return len(msgspec.json.encode(content))
