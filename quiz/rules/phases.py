"""The course of a game, as one table.

The host's moves change the phase, and so does the end of the grace or of a countdown. A question's
time running out does not, unless the pace says so: the answer stays secret until the host has had
the chance to add time or replay the question.
"""

from enum import StrEnum, auto


class Phase(StrEnum):
    LOBBY = auto()
    TITLE = auto()
    READING = auto()
    SLIDE = auto()
    OPEN = auto()
    PAUSED = auto()
    CLOSING = auto()
    # Only under the pace `sheet`, which has a table of its own.
    MARKING = auto()
    TIEBREAK = auto()
    REVEAL = auto()
    STANDINGS = auto()
    SUMMARY = auto()
    PODIUM = auto()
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


# Only while there is a countdown to stop or start.
HOLD = (Move.PAUSE, Move.RESUME)

MOVES = {
    Phase.LOBBY: (Move.NEXT, Move.SKIP, Move.END),
    Phase.TITLE: (Move.NEXT, *HOLD, Move.REPLAY, Move.END),
    Phase.READING: (Move.NEXT, *HOLD, Move.SKIP, Move.REPLAY, Move.END),
    Phase.SLIDE: (Move.NEXT, *HOLD, Move.SKIP, Move.END),
    Phase.OPEN: (Move.CLOSE, Move.PAUSE, Move.ADD_TIME, Move.SKIP, Move.REPLAY, Move.END),
    Phase.PAUSED: (Move.CLOSE, Move.RESUME, Move.ADD_TIME, Move.SKIP, Move.REPLAY, Move.END),
    Phase.CLOSING: (),
    Phase.REVEAL: (Move.NEXT, *HOLD, Move.SKIP, Move.REPLAY, Move.END),
    Phase.STANDINGS: (Move.NEXT, *HOLD, Move.REPLAY, Move.END),
    Phase.SUMMARY: (Move.NEXT, *HOLD, Move.SKIP, Move.REPLAY, Move.END),
    Phase.PODIUM: (Move.NEXT,),
    Phase.FINISHED: (),
}

ANSWERING = frozenset({Phase.OPEN, Phase.PAUSED, Phase.CLOSING})
# Players cannot tell these apart: to them, all four are "open".
ASKING = ANSWERING | {Phase.SLIDE}
SUMMING_UP = frozenset({Phase.SUMMARY, Phase.FINISHED})
# What the setting `show` adds. Each ends by itself, at any pace.
INTERLUDES = frozenset({Phase.STANDINGS, Phase.TITLE, Phase.READING, Phase.PODIUM})

# When players see ranks, under each setting of `standings`.
RANKED = {
    "question": frozenset(Phase) - {Phase.LOBBY},
    "round": SUMMING_UP,
    "never": frozenset[Phase](),
}
