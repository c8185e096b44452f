"""Bots. A `Bot` is a client: it knows what a browser is told, and answers with placements.

    bot = Bot(msgspec.convert(well_event_data, WellState), "hard", Random(1))
    placement = bot.play()

Choosing weighs at most 34 spots for each of two pieces, whatever the board, with no look-ahead.
"""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from tetris.rules.board import Board, settle
from tetris.rules.messages import Batch, Placement, WellState
from tetris.rules.moves import Landing, follow, rotate, rows_to_fall, spawn
from tetris.rules.shapes import FIELD, HEIGHT, MARGIN, SHAPES, STRIDE, WIDTH, Shape, area
from tetris.rules.well import draw

Strength = Literal["easy", "medium", "hard"]


class Style(NamedTuple):
    piece_time: int
    misjudgement: float
    """The spread of the error added to each spot's worth."""
    holds: bool
    builds_fours: bool


STYLES: dict[Strength, Style] = {
    "easy": Style(piece_time=1600, misjudgement=14, holds=False, builds_fours=False),
    "medium": Style(piece_time=800, misjudgement=5, holds=True, builds_fours=False),
    "hard": Style(piece_time=400, misjudgement=0, holds=True, builds_fours=True),
}

# Those at which automatic handicaps make seeded duels between them about even.
RATINGS: dict[Strength, float] = {"easy": 700, "medium": 1500, "hard": 1850}

# The other turns of these pieces give the same four cells.
TURNS = dict.fromkeys("JLT", ("", "C", "A", "F")) | dict.fromkeys("ISZ", ("", "C")) | {"O": ("",)}

LAST_COLUMN = area([WIDTH - 1], range(HEIGHT))
ROW_EDGES = area(range(-1, WIDTH), range(HEIGHT))
COLUMN_EDGES = area(range(WIDTH), range(-1, HEIGHT - 1))
# Under this height, with no holes, it is safe to keep a column open and wait for an I.
CALM_HEIGHT = 10
ABOVE_CALM = area(range(WIDTH), range(CALM_HEIGHT, HEIGHT))


class Bot:
    def __init__(self, well: WellState, strength: Strength, random: Random) -> None:
        self.style, self.random = STYLES[strength], random
        self.epoch, self.n, self.garbage = well.epoch, well.n, well.garbage
        self.board, self.hold, self.queue = Board(well.board), well.hold, well.queue
        self.landing: Landing | None = None
        for batch in well.batches:
            self.receive(batch)

    def deal(self, pieces: str) -> None:
        self.queue += pieces

    def receive(self, batch: Batch) -> None:
        self.board.raise_garbage(batch.holes)
        self.garbage = batch.batch

    def play(self) -> Placement | None:
        """Choose a spot and lock the piece there. None if it cannot spawn. Needs two pieces."""
        bits = self.board.bits
        if spawn(bits, self.queue[0]) is None:
            return None
        building = self.style.builds_fours and not (bits & ABOVE_CALM or _holes(bits))
        options = []
        for hold in (False, True) if self.style.holds else (False,):
            piece = draw(self.queue, 0, self.hold, hold)[0]
            if (start := spawn(bits, piece)) is None:
                continue
            for path, shape, at in _spots(bits, piece, start):
                worth = _worth(bits, shape, at, building=building)
                if self.style.misjudgement:
                    worth += self.random.gauss(0, self.style.misjudgement)
                options.append((worth, hold, path, start))

        _, hold, path, start = max(options)
        piece, drawn, self.hold = draw(self.queue, 0, self.hold, hold)
        self.landing = landing = follow(bits, piece, start, path)
        self.board.lock(piece, landing.state, landing.at)
        self.queue = self.queue[drawn:]
        self.n += 1
        return Placement(self.epoch, self.n - 1, path, hold, self.garbage)


def _spots(bits: int, piece: str, start: int) -> Iterator[tuple[str, Shape, int]]:
    """Everywhere that a turn, a slide and a hard drop lead."""
    for turn in TURNS[piece]:
        turned = rotate(bits, piece, 0, start, turn) if turn else (0, start, 0)
        if turned is None:
            continue
        shape = SHAPES[piece][turned[0]]
        for letter, shift, slide in (("L", -1, ""), ("R", 1, "R")):
            at = turned[1] + len(slide)
            while not shape.mask << at & bits:
                yield f"{turn}{slide}H", shape, at - STRIDE * rows_to_fall(bits, shape.mask, at)
                at += shift
                slide += letter


def _holes(bits: int) -> int:
    covered = (bits & FIELD) >> STRIDE
    for rows in (1, 2, 4, 8, 16):
        covered |= covered >> rows * STRIDE
    return (covered & ~bits).bit_count()


def _worth(bits: int, shape: Shape, at: int, *, building: bool) -> float:
    """Dellacherie's six features of a board, with the weights known as El-Tetris, rounded."""
    after, cleared = settle(bits, shape, at)
    worth = -4.5 * (at // STRIDE - MARGIN + (shape.rows[0] + shape.rows[-1]) / 2)
    worth += 3.4 * len(cleared) - 7.9 * _holes(after)
    if building:
        if shape.mask << at & LAST_COLUMN:
            worth += 100 if len(cleared) == 4 else -40
        after |= LAST_COLUMN
    worth -= 3.2 * ((after ^ after >> 1) & ROW_EDGES).bit_count()
    worth -= 9.3 * ((after ^ after >> STRIDE) & COLUMN_EDGES).bit_count()
    wells = ~after & after << 1 & after >> 1
    while wells:
        worth -= 3.4 * wells.bit_count()
        wells &= wells >> STRIDE
    return worth
