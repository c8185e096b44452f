"""Pictures and clips, stored under the SHA-256 of their bytes.

An id is a name, not a key: a user reaches a file only by having uploaded it, or through a quiz
that they can see.
"""

import logging
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from django.conf import settings
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.models import User
from quiz import clips, quota
from quiz.files import id_of
from quiz.models import Media, Quiz, Upload
from quiz.rules import document
from quiz.rules.drafts import misuses
from quiz.rules.problems import Invalid, Problem, within
from rooms import limits
from rooms.files.offload import offload
from rooms.machine import disk
from rooms.models import Game

logger = logging.getLogger(__name__)

# Covers the time between reading a quiz and storing the copy or game that is made from it.
GRACE = timedelta(hours=1)
# Files deleted in one transaction, which holds SQLite's write lock.
SWEEP_BATCH = 100
# In the media folder, for files that are being written.
DRAFTS = ".drafts"
# Clips that had to be converted stay in memory, for the next game of the same quiz.
CONVERTED_BYTES = 64 * limits.MB

# Keeps gzip from working through a picture, a clip or ciphertext again for every request.
UNCOMPRESSED = {"Content-Encoding": "identity"}

UNWRITABLE = gettext_noop("The server cannot write to its media folder: %(reason)s.")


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
    for left_by_a_crash in Path(default_storage.path(DRAFTS)).glob("*"):
        if left_by_a_crash.stat().st_mtime < (now - GRACE).timestamp():
            shutil.rmtree(left_by_a_crash)


@transaction.atomic
def _sweep(unused: QuerySet[Media]) -> bool:
    batch = list(unused.select_for_update()[:SWEEP_BATCH])
    Media.objects.filter(pk__in=[media.pk for media in batch]).delete()
    for media in batch:
        default_storage.delete(media.path)
    return bool(batch)


def store(files: Mapping[str, document.Media]) -> list[Media]:
    """Keep clean files: all of them, or none and raise `Invalid`."""
    rows = [Media(id_, file.type, len(file.data)) for id_, file in sorted(files.items())]
    # First of all, hold off a sweep that would take the bytes that are there already.
    known = Media.objects.in_bulk(files)
    _keep([row for row in rows if row.id in known])
    if new := [row for row in rows if row.id not in known or not is_whole(row)]:
        with storing():
            disk.require_for_rows(0)
            disk.require(Path(settings.MEDIA_ROOT), sum(row.size for row in new))
            _write(new, files)
    return rows


@contextmanager
def storing() -> Iterator[None]:
    """Refuse with `Invalid` what the disk cannot take."""
    try:
        yield
    except (disk.Full, OSError) as error:
        if isinstance(error, OSError) and not disk.is_full(error):
            logger.error("Cannot store media: %s", error)
            problem = Problem((), UNWRITABLE, {"reason": error.strerror})
        else:
            problem = Problem((), "%(reason)s", {"reason": str(disk.Full())})
        raise Invalid([problem]) from error


def _keep(rows: list[Media]) -> None:
    Media.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=["unused_since"]
    )


def _write(rows: list[Media], files: Mapping[str, document.Media]) -> None:
    """A file gets its row and its name only once all are written."""
    drafts = Path(default_storage.path(DRAFTS))
    drafts.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=drafts) as folder:
        for row in rows:
            disk.require(drafts, row.size)
            Path(folder, row.id).write_bytes(files[row.id].data)
        _keep(rows)
        for row in rows:
            _place(row).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, row.id).replace(_place(row))


def _place(media: Media) -> Path:
    return Path(default_storage.path(media.path))


def is_whole(media: Media) -> bool:
    """False if its file has gone, or a crash cut it short."""
    try:
        return _place(media).stat().st_size == media.size
    except OSError:
        return False


def load(ids: Iterable[str]) -> dict[str, document.Media]:
    """The files with these ids, less any that are missing. The caller has checked who is asking."""
    return {
        id_: document.Media(media.type, _place(media).read_bytes())
        for id_, media in Media.objects.in_bulk(sorted(ids)).items()
        if is_whole(media)
    }


def load_for_phones(ids: Iterable[str]) -> dict[str, document.Media]:
    """As `load`. Imports keep their clips as they are, and so did earlier releases' uploads."""
    return {
        id_: _converted(id_, file)
        if file.type in clips.FORMATS and not clips.plays_everywhere(file)
        else file
        for id_, file in load(ids).items()
    }


@cached(
    LRUCache(CONVERTED_BYTES, getsizeof=lambda clip: len(clip.data)),
    key=lambda id_, clip: id_,
    lock=Lock(),
)
def _converted(id_: str, clip: document.Media) -> document.Media:
    try:
        return offload(clips.playable, clip)
    except clips.BadClip as error:
        logger.warning("Clip %s goes out as it is: %s", id_, error)
        return clip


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
            yield from within(("rounds", r, "questions", q), misuses(question, types))
