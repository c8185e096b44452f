"""A game's secrets, which any worker can derive, and its sealed questions and media."""

from threading import Lock

import msgspec
from cachetools import TTLCache
from django.urls import reverse
from django.utils.crypto import salted_hmac

from quiz import media
from quiz.live.events import Sealed
from quiz.rules import sealing
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from rooms.limits import MB
from rooms.models import Content

# A whole room fetches a box within moments, so a minute's memory spares all but one the work.
_boxes: TTLCache[tuple[str, int], bytes] = TTLCache(128 * MB, ttl=60, getsizeof=len)
_sealing = Lock()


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
    return Sealed(index, box, url if question.media_ids() else None)


def sealed_media(code: str, index: int) -> bytes:
    """Raises `Content.DoesNotExist` once the game has been deleted."""
    with _sealing:
        if (box := _boxes.get((code, index))) is None:
            quiz = msgspec.json.decode(Content.objects.get(game__code=code).json, type=Quiz)
            files = media.load(quiz.questions()[index].media_ids())
            box = sealing.seal_media(files, sealing.key_for(seed_of(code), index))
            if len(box) <= _boxes.maxsize:
                _boxes[code, index] = box
        return box
