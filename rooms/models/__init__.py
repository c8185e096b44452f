from rooms.models.games import (
    STATUSES,
    Code,
    Content,
    Game,
    GameQuerySet,
    Look,
    Participant,
    Picture,
    Result,
    SavedRoom,
    Worker,
)
from rooms.models.groups import Group, Member

__all__ = [
    "STATUSES",
    "Code",
    "Content",
    "Game",
    "GameQuerySet",
    "Group",
    "Look",
    "Member",
    "Participant",
    "Picture",
    "Result",
    "SavedRoom",
    "Worker",
]
