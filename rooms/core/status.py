"""Where a game stands in its life."""

from enum import StrEnum, auto


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    EXPIRED = auto()


OPEN = (Status.LOBBY, Status.PLAYING)
