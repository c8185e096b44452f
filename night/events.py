"""What a night sends. docs/night-protocol.md describes it."""

from msgspec import UNSET, Struct, UnsetType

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


class Prize(Card):
    title: str
    icon: str
    sentence: str
    # If not, it was the best among the guests who had won nothing else.
    best: bool


class Show(Struct):
    """What a party adds to the board."""

    minutes: int
    minutes_left: int
    paused: bool
    # By the room's clock: when the next round opens or, once the party is over, the awards begin.
    next_at: float | None
    # How long the standings, or each award, are shown.
    break_ms: int
    award_ms: int
    awards: list[Prize]
    # Why the party has paused by itself.
    problem: str


class Board(Struct):
    """The same for everyone. Settings are left out: they are the host's business."""

    lineup: list[Upcoming]
    games: list[Played]
    leaders: list[Leader]
    tied: int
    over: bool
    # By the room's clock. Until then the places are named one by one.
    podium_ends: float = 0
    party: Show | UnsetType = UNSET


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
