"""What a party and the room of one of its rounds both know."""

from typing import Literal

from msgspec import Struct

# Three short steps are read in this time, while each phone loads the game and takes its seat.
CARD_MS = 10_000
# The round's own podium, before everyone goes back to the party.
RESULT_MS = 6000


class TeachingCard(Struct):
    """What teaches a round, in English."""

    number: int
    title: str
    steps: list[str]
    # The final counts double.
    final: bool


class Cue(Struct):
    """Saved with a room that is a round of a party."""

    card: TeachingCard
    paused: bool = False
    # The card and the play so far, without pauses and times when no player was there.
    spent: float = 0


class RoundInfo(Struct):
    card: TeachingCard
    phase: Literal["card", "play", "result", "done"]
    paused: bool
    # When the card or the result gives way, if it is counting down.
    ends: float | None
