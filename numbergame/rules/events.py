"""What the rules say has happened."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    USED = "used"
    INVALID = "invalid"
    # These two are not submissions: they change nothing.
    REPEATED = "repeated"
    OUT_OF_TURN = "out_of_turn"


class Fate(StrEnum):
    """How a player's game ended."""

    WON = "won"
    USED = "used"
    INVALID = "invalid"
    TIMEOUT = "timeout"
    LEFT = "left"


class Ending(StrEnum):
    LAST_PLAYER = "last_player"
    ALL_USED = "all_used"
    ALL_FELL = "all_fell"
    # Only in a room whose game has a limit on its rounds.
    MOST_KEPT = "most_kept"
    INTERRUPTED = "interrupted"


class Started(Struct, frozen=True):
    players: int


class RoundOpened(Struct, frozen=True):
    round: int
    players: list[int]


class Judged(Struct, frozen=True):
    player: int
    round: int
    number: int | None
    verdict: Verdict


class Fell(Struct, frozen=True):
    """A player was eliminated, or left."""

    player: int
    fate: Fate


class LostLife(Struct, frozen=True):
    """A player slipped, and has a life left to play the next round with."""

    player: int
    cause: Fate


class RoundClosed(Struct, frozen=True):
    round: int
    players_left: int
    numbers_left: int


class Ended(Struct, frozen=True):
    ending: Ending
    winners: list[int]


Event = Started | RoundOpened | Judged | Fell | LostLife | RoundClosed | Ended
