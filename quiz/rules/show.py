"""The interludes that the setting `show` adds: how long each lasts, and what is read early."""

from typing import cast

from rooms.core.ranks import PODIUM_MS

from .phases import Phase
from .questions import Question
from .questions.base import Shown
from .timing import COUNT_IN_MS, time_to_read

LENGTHS_MS = {Phase.STANDINGS: 5000, Phase.TITLE: 3500, Phase.PODIUM: PODIUM_MS}
LOOK_AT_PICTURE_MS = 2000
# Named one by one, so that whatever a new type of question adds stays sealed.
READ_EARLY = ("type", "text", "markup", "seconds", "points", "image", "audio")


def prompt(question: Question) -> Shown:
    """The question without anything to answer it by."""
    shown = question.shown()
    return cast(Shown, {name: value for name, value in shown.items() if name in READ_EARLY})


def shows_picture_early(question: Question) -> bool:
    """One key opens all of a question's files, so only a picture that is alone can come early."""
    return question.image is not None and question.media_ids() == [question.image.media]


def reading_time(question: Question) -> float:
    looking = LOOK_AT_PICTURE_MS if shows_picture_early(question) else 0
    return COUNT_IN_MS + time_to_read(question.plain(question.text)) + looking
