"""A game's secrets, which any worker can derive, and its sealed questions and media."""

from collections.abc import Callable
from threading import Lock
from weakref import WeakValueDictionary

import msgspec
from cachetools import TTLCache
from django.urls import reverse
from django.utils.crypto import salted_hmac

from quiz import media
from quiz.live.events import Sealed
from quiz.rules import sealing
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.questions import Question
from rooms.limits import MB
from rooms.models import Content

# Which of a question's files are in a box, by the `only` of its address.
PARTS: dict[str, Callable[[Question], set[str]]] = {
    "": lambda question: set(question.media_ids()),
    "pictures": lambda question: set(question.media_ids()) - {question.audio},
    "clip": lambda question: {question.audio} if question.audio else set(),
}

# A whole room fetches a box within moments, so a minute's memory spares all but one the work.
_boxes: TTLCache[tuple[str, int, str], bytes] = TTLCache(128 * MB, ttl=60, getsizeof=len)
# Converting a clip takes seconds, for which no other box may wait.
_sealing: WeakValueDictionary[tuple[str, int, str], Lock] = WeakValueDictionary()
_tables = Lock()


def seed_of(code: str) -> bytes:
    """No code is used twice, so no two games share a key or a shuffle."""
    return salted_hmac("quiz.seed", code, algorithm="sha256").digest()


def media_ticket(code: str, index: int) -> str:
    """Shows that the room has handed out this question, without a look in the database."""
    return salted_hmac("quiz.media", f"{code} {index}", algorithm="sha256").hexdigest()[:32]


def seal(deck: Deck, code: str, index: int) -> Sealed:
    question = deck.deal(index)
    url = reverse("quiz:sealed", args=[code, index, media_ticket(code, index)])
    box = sealing.seal_question(question, sealing.key_for(seed_of(code), index))
    urls = {
        part or "media": (f"{url}?only={part}" if part else url) if ids_in(question) else None
        for part, ids_in in PARTS.items()
    }
    return Sealed(index, box, **urls)


def sealed_media(code: str, index: int, part: str) -> bytes:
    """Raises `Content.DoesNotExist` once the game has been deleted."""
    with _tables:
        sealing_this = _sealing.setdefault((code, index, part), Lock())
    with sealing_this:
        with _tables:
            box = _boxes.get((code, index, part))
        if box is None:
            quiz = msgspec.json.decode(Content.objects.get(game__code=code).json, type=Quiz)
            files = media.load_for_phones(PARTS[part](quiz.questions()[index]))
            box = sealing.seal_media(files, sealing.key_for(seed_of(code), index))
            if len(box) <= _boxes.maxsize:
                with _tables:
                    _boxes[code, index, part] = box
        return box
