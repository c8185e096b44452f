"""The quizzes that users keep: finding, reading, saving and copying them."""

from functools import partial

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from quiz import files, idempotency, media, quota, rows
from quiz.models import Media, Quiz, Upload
from quiz.rules import document, limits
from quiz.rules.spelling import fold
from rooms.machine import disk


class Conflict(Exception):
    """The quiz has changed, or gone, since the revision that a save was based on."""


def visible_to(user: User) -> QuerySet[Quiz]:
    """The user's own quizzes, and those shared with them."""
    shared = Quiz.shared_with.through.objects.filter(user=user).values("quiz")
    return Quiz.objects.filter(Q(owner=user) | Q(id__in=shared)).defer("words")


def search(quizzes: QuerySet[Quiz], query: str) -> QuerySet[Quiz]:
    """Those with every word of the query in their titles, description or questions."""
    return quizzes.filter(*(Q(words__contains=word) for word in _words(query)))


def to_document(quiz: Quiz, *, with_media: bool = False) -> document.Quiz:
    """The quiz as a file; `with_media` makes it self-contained."""
    file = document.Quiz(
        title=quiz.title, description=quiz.description, rounds=rows.read_rounds(quiz)
    )
    if with_media:
        file.media = media.load(file.media_ids())
    return file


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
    owner, replacing = quiz.owner, quiz if quiz.pk else None
    file = files.cleaned(file)
    known = media.usable_by(owner).in_bulk(file.media_ids() - file.media.keys())
    media.check_uses(file, {id_: each.type for id_, each in (known | file.media).items()})
    sizes = {id_: each.size for id_, each in known.items()}
    sizes |= {id_: len(each.data) for id_, each in file.media.items()}
    quota.check_space(owner, sizes, _text_size(file), replacing)
    if not replacing:
        quota.check_count(owner)
    if (growth := _text_size(file) - (replacing.size if replacing else 0)) > 0:
        with media.storing():
            disk.require_for_rows(growth)
    media.store(file.media)

    _summarised(quiz, file)
    with transaction.atomic():
        if replacing and not claim(quiz):
            raise Conflict
        quiz.save()
        # A draft in another tab, or an undo, may bring back a picture that this save drops.
        media.lend(set(quiz.media.values_list("id", flat=True)) - sizes.keys(), owner)
        quiz.media.set(sizes)
        rows.write_rounds(quiz, file.rounds)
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
        file = to_document(quiz)
        quiz.revision += 1
        _summarised(quiz, file).save()
        quiz.media.set(Media.objects.in_bulk(file.media_ids()).values())


def copy(quiz: Quiz, owner: User, key: str = "") -> Quiz:
    file = to_document(quiz)
    if quiz.owner_id == owner.pk:
        file.title = (_("Copy of %(title)s") % {"title": quiz.title})[: limits.MAX_TITLE]
    return save_document(file, owner, key=key)


@transaction.atomic
def delete(quiz: Quiz) -> None:
    """Delete a quiz and free its space. Games that were made from it keep their own copy."""
    list(Quiz.objects.select_for_update().filter(pk=quiz.pk).values_list("pk"))
    Upload.objects.filter(user=quiz.owner_id, media__quizzes=quiz).delete()
    quiz.delete()


def _summarised(quiz: Quiz, file: document.Quiz) -> Quiz:
    questions = file.questions()
    titles = [file.title, file.description, *(round_.title for round_ in file.rounds)]
    words = _words(" ".join([*titles, *(question.text for question in questions)]))
    quiz.title, quiz.description = file.title, file.description
    quiz.question_count, quiz.slide_count = len(questions), len(file.slides())
    quiz.size = _text_size(file)
    quiz.words = " ".join(words)
    return quiz


def _text_size(file: document.Quiz) -> int:
    return len(msgspec.json.encode([file.title, file.description, file.rounds]))


def _words(text: str) -> list[str]:
    """Each once, without case or accents, which SQLite can ignore only in ASCII."""
    return [fold(word) for word in dict.fromkeys(text.split())]
