"""What a player tells a heat, and what a heat says has happened."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tetris.rules.handicaps import Handicap
from tetris.rules.moves import Spin
from tetris.rules.shapes import DATA

Strategy = Literal["random", "attackers", "leader", "nearly_out"]
Reason = Literal["topped_out", "resigned", "cut", "forfeit", "ended"]
Fault = Literal["out_of_order", "unreachable", "too_fast", "too_early", "garbage", "waiting"]
# By a client's reading of the room's clock.
ClientTime = Annotated[int, Meta(ge=0, lt=2**53)]


class Placement(Struct, forbid_unknown_fields=True, gc=False):
    epoch: int
    n: Annotated[int, Meta(ge=0)]
    path: Annotated[str, Meta(max_length=DATA.longest_path, pattern=r"\A[LRCAFGD]*H?\Z")]
    hold: bool = False
    garbage: Annotated[int, Meta(ge=0)] = 0
    time: ClientTime | None = None


class Step(Struct, array_like=True, gc=False):
    """A change to a board. Replays store these, so fields are only ever added, at the end."""

    seat: int
    at: int


class Locked(Step, tag="lock"):
    n: int
    piece: str
    cells: tuple[int, ...]
    cleared: tuple[int, ...]
    score: int
    lines: int
    attack: int
    spin: Spin
    combo: int
    back_to_back: bool
    perfect: bool
    hold: str


class Raised(Step, tag="raise"):
    holes: list[int]


class Stopped(Step, tag="out"):
    reason: Reason


class Asked(Step, tag="ask"):
    down: bool


class Answered(Step, tag="answer"):
    right: bool
    score: int
    streak: int
    lowered: int
    """How many rows left the bottom of the board."""


AnyStep = Locked | Raised | Stopped | Asked | Answered


class Notice(Struct):
    """Something that one player is told."""


class Batch(Struct):
    batch: int
    holes: list[int]


class Run(Struct):
    """In Quiz Tetris, the pieces that a well may place before it waits for a question."""

    until: int
    chances: int | None
    """How many more questions may bring it back after topping out. None for any number."""
    resumes: int = 0
    streak: int = 0
    down: bool = False
    """It has topped out, and a right answer brings it back."""
    asked: bool = False


class WellState(Notice):
    seat: int
    heat: int
    epoch: int
    n: int
    board: str
    hold: str
    queue: str
    garbage: int
    batches: list[Batch]
    waiting: int
    strategy: Strategy
    score: int
    lines: int
    level: int
    gravity: float
    limit: int
    starts: int
    due: int
    ends: int | None
    out: Reason | None
    handicap: Handicap | None = None
    pressure: int = 100
    run: Run | None = None


class Dealt(Notice):
    pieces: str


class LevelUp(Notice):
    level: int
    gravity: float
    limit: int


class Meter(Notice):
    waiting: int
    by: int | None = None


class Garbage(Notice):
    batch: int
    holes: list[int]
    waiting: int


class Pressure(Notice):
    percent: int
    wave: int


class Deadline(Notice):
    time: int
    final: bool


class Refused(Notice):
    code: Fault
