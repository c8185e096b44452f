"""The times in homework's settings, which the rules take as numbers."""

from datetime import datetime

import msgspec

from quiz.rules.homework.schedule import Schedule
from quiz.rules.settings import Settings


def as_set(settings: Settings) -> Schedule:
    return Schedule(_milliseconds(settings.opens), _milliseconds(settings.deadline))


def as_saved(options: object, state: bytes | memoryview | None) -> Schedule:
    """From a game's rows, with whatever the teacher has changed since."""
    if state is None:
        return as_set(msgspec.convert(options, Settings))
    return msgspec.json.decode(state, type=Schedule)


def _milliseconds(moment: str | None) -> float | None:
    return datetime.fromisoformat(moment).timestamp() * 1000 if moment else None
