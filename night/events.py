"""What a night sends. docs/night.md describes it."""

from msgspec import Struct

from night.state import Outcome
from rooms.core.protocol import Event
from rooms.core.seats import Card


class Upcoming(Struct):
    id: int
    game: str
    title: str


class Played(Struct):
    code: str
    game: str
    title: str
    outcome: Outcome | None


class Leader(Card):
    rank: int
    score: int
    gain: int


class Board(Struct):
    """The same for everyone. Settings are left out: they are the host's business."""

    lineup: list[Upcoming]
    games: list[Played]
    leaders: list[Leader]
    tied: int
    over: bool
    # By the room's clock. Until then the places are named one by one.
    podium_ends: float = 0


class Offer(Struct):
    game: str
    title: str


class Added(Struct):
    id: int


class State(Struct):
    board: Board
    you: Leader | None
    offered: list[Offer]


NIGHT = Event("NIGHT", Board)
YOU = Event("YOU", Leader)
GAME_ADDED = Event("GAME_ADDED", Added)

BROWSER_TYPES = {"State": State}
