"""Pictures and clips, stored under the SHA-256 of their bytes.

An id is a name, not a key: a user reaches a file only by having uploaded it, or through a quiz
that they can see.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta

import msgspec
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts.models import User
from quiz import quota
from quiz.files import id_of
from quiz.models import Media, Quiz, Upload
from quiz.rules import document
from quiz.rules.problems import Invalid, Problem
from rooms import limits
from rooms.models import Game

# Covers the time between reading a quiz and storing the copy or game that is made from it.
GRACE = timedelta(hours=1)
# Files deleted in one transaction, which holds SQLite's write lock.
SWEEP_BATCH = 100

# Keeps gzip from working through a picture, a clip or ciphertext again for every request.
UNCOMPRESSED = {"Content-Encoding": "identity"}

WRONG_KIND = gettext_noop("A clip cannot be used as a picture, nor a picture as a clip.")


def upload(file: document.Media, user: User) -> Media:
    """Store a clean file for a quiz that is being written."""
    quota.check_space(user, {id_of(file): len(file.data)})
    [media] = store({id_of(file): file})
    lend([media.id], user)
    return media


def lend(ids: Iterable[str], user: User) -> None:
    """Let the user's unsaved work go on using these files, for `limits.UPLOAD_DAYS`."""
    Upload.objects.bulk_create(
        [Upload(user=user, media_id=id_) for id_ in sorted(ids)],
        update_conflicts=True,
        unique_fields=["user", "media"],
        update_fields=["uploaded_at"],
    )


def hold(game_id: int, content: bytes) -> None:
    """Keep the files of a new game's frozen quiz for as long as the game is kept."""
    frozen = msgspec.json.decode(content, type=document.Quiz)
    Game.objects.get(pk=game_id).quiz_media.add(*Media.objects.in_bulk(frozen.media_ids()).values())


def tidy() -> None:
    """Delete the files that no quiz, game or recent upload has needed for a while."""
    now = timezone.now()
    Upload.objects.filter(uploaded_at__lt=now - timedelta(days=limits.UPLOAD_DAYS)).delete()
    holders = (Quiz.media.through, Media.games.through, Upload)
    unused = Media.objects.filter(
        *(~Exists(holder.objects.filter(media=OuterRef("pk"))) for holder in holders)
    )
    while _sweep(unused.filter(unused_since__lt=now - GRACE)):
        pass
    Media.objects.exclude(unused_since=None).exclude(pk__in=unused).update(unused_since=None)
    unused.filter(unused_since=None).update(unused_since=now)


@transaction.atomic
def _sweep(unused: QuerySet[Media]) -> bool:
    batch = list(unused.select_for_update()[:SWEEP_BATCH])
    Media.objects.filter(pk__in=[media.pk for media in batch]).delete()
    for media in batch:
        default_storage.delete(media.path)
    return bool(batch)


def store(files: Mapping[str, document.Media]) -> list[Media]:
    """Keep clean files. Rows come first, which holds off a sweep that would take the bytes."""
    rows = [Media(id_, file.type, len(file.data)) for id_, file in sorted(files.items())]
    Media.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=["unused_since"]
    )
    for media in rows:
        if default_storage.exists(media.path):
            if default_storage.size(media.path) == media.size:
                continue
            default_storage.delete(media.path)  # A crash cut it short.
        name = default_storage.save(media.path, ContentFile(files[media.id].data))
        if name != media.path:  # Someone stored the same file at the same moment.
            default_storage.delete(name)
    return rows


def load(ids: Iterable[str]) -> dict[str, document.Media]:
    """The files with these ids. The caller has checked who is asking."""
    files = {}
    for id_, media in Media.objects.in_bulk(sorted(ids)).items():
        with default_storage.open(media.path) as stored:
            files[id_] = document.Media(media.type, stored.read())
    return files


def usable_by(user: User) -> QuerySet[Media]:
    in_quiz = Quiz.media.through.objects.filter(
        Q(quiz__owner=user) | Q(quiz__shared_with=user), media=OuterRef("pk")
    )
    uploaded = Upload.objects.filter(user=user, media=OuterRef("pk"))
    return Media.objects.filter(Exists(in_quiz) | Exists(uploaded))


def check_uses(quiz: document.Quiz, types: Mapping[str, str]) -> None:
    """Raise `Invalid` unless each file that the quiz uses is among `types`, and of its kind."""
    if problems := list(_misuses(quiz, types)):
        raise Invalid(problems[: document.MAX_PROBLEMS])


def _misuses(quiz: document.Quiz, types: Mapping[str, str]) -> Iterator[Problem]:
    for r, round_ in enumerate(quiz.rounds):
        for q, question in enumerate(round_.questions):
            uses = [("image", id_) for id_ in replace(question, audio=None).media_ids()]
            if question.audio:
                uses.append(("audio", question.audio))
            for kind, id_ in uses:
                path = ("rounds", r, "questions", q, kind)
                if id_ not in types:
                    yield Problem(path, gettext_noop("A picture or clip is missing. Add it again."))
                elif not types[id_].startswith(f"{kind}/"):
                    yield Problem(path, WRONG_KIND)
