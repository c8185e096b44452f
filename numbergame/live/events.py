"""What the number game sends to phones. docs/number-game-protocol.md describes it."""

from typing import Literal

from msgspec import Struct

from numbergame.rules.events import Ending, Fate
from numbergame.rules.game import Phase
from rooms.core.protocol import Event
from rooms.core.seats import Card

FaceState = Literal["thinking", "safe", "waiting", "won", "used", "invalid", "timeout", "left"]


class Face(Card):
    state: FaceState
    lives: int


class Loser(Card):
    lives: int


class Collision(Struct):
    """A used number that was named again. `more` players named it than are listed."""

    number: int | None
    first: Card | None
    round: int | None
    losers: list[Loser]
    more: int


class Slip(Struct):
    """What has cost a player a life in the latest round."""

    round: int
    cause: Fate
    number: int | None
    first: Card | None


class Leader(Card):
    rank: int
    score: int


class Board(Struct, rename="camel"):
    """The same for everyone."""

    phase: Phase
    round: int
    deadline: float
    round_ms: float
    players_left: int
    numbers_left: int
    awaited: int
    faces: list[Face]
    ending: Ending | None
    lives: int
    collisions: list[Collision]
    more_collisions: int
    leaders: list[Leader] = []
    tied: int = 0
    used: list[int] = []


class You(Struct, rename="camel"):
    """For one player alone."""

    first_round: int
    answered_round: int
    number: int | None
    score: int
    fate: Fate | None
    rank: int | None
    lives: int
    slip: Slip | None


class State(Struct):
    board: Board
    you: You | None


BOARD = Event("BOARD", Board)
YOU = Event("YOU", You)

BROWSER_TYPES = {"State": State}
