"""The course of a game, as one table.

Only the host's moves change the phase, and the end of the grace. Time running out does not, so
the answer stays secret until the host has had the chance to add time or replay the question.
"""

from enum import StrEnum, auto


class Phase(StrEnum):
    LOBBY = auto()
    SLIDE = auto()
    OPEN = auto()
    PAUSED = auto()
    CLOSING = auto()
    REVEAL = auto()
    SUMMARY = auto()
    FINISHED = auto()


class Move(StrEnum):
    NEXT = "NEXT"
    CLOSE = "CLOSE"
    PAUSE = "PAUSE"
    RESUME = "RESUME"
    ADD_TIME = "ADD_TIME"
    SKIP = "SKIP"
    REPLAY = "REPLAY"
    END = "END"


MOVES = {
    Phase.LOBBY: (Move.NEXT, Move.SKIP, Move.END),
    Phase.SLIDE: (Move.NEXT, Move.SKIP, Move.END),
    Phase.OPEN: (Move.CLOSE, Move.PAUSE, Move.ADD_TIME, Move.SKIP, Move.REPLAY, Move.END),
    Phase.PAUSED: (Move.CLOSE, Move.RESUME, Move.ADD_TIME, Move.SKIP, Move.REPLAY, Move.END),
    Phase.CLOSING: (),
    Phase.REVEAL: (Move.NEXT, Move.SKIP, Move.REPLAY, Move.END),
    Phase.SUMMARY: (Move.NEXT, Move.SKIP, Move.REPLAY, Move.END),
    Phase.FINISHED: (),
}

ANSWERING = frozenset({Phase.OPEN, Phase.PAUSED, Phase.CLOSING})
# Players cannot tell these apart: to them, all four are "open".
ASKING = ANSWERING | {Phase.SLIDE}
SUMMING_UP = frozenset({Phase.SUMMARY, Phase.FINISHED})

# When players see ranks, under each setting of `standings`.
RANKED = {
    "question": frozenset(Phase) - {Phase.LOBBY},
    "round": SUMMING_UP,
    "never": frozenset[Phase](),
}
