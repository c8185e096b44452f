"""What is sent to a player who is alone with a question. Nothing is sealed: there is no race."""

from django.urls import reverse
from django.utils.crypto import salted_hmac
from msgspec import Struct

from quiz.rules.alone import OwnQuestion
from quiz.rules.questions.base import Shown


class Posed(Struct):
    question: Shown
    # Where its pictures and its clip are, by id.
    files: dict[str, str]


def pose(code: str, own: OwnQuestion) -> Posed:
    # Sorted, since the author's order would give away that of pictured options.
    ids = sorted(own.dealt.media_ids())
    files = {id_: reverse("quiz:file", args=[code, id_, file_ticket(code, id_)]) for id_ in ids}
    return Posed(own.shown(), files)


def file_ticket(code: str, media: str) -> str:
    """Shows that the room has handed out a question with this file."""
    return salted_hmac("quiz.file", f"{code} {media}", algorithm="sha256").hexdigest()[:32]
