"""The data file that the browser also reads, turned into bit masks.

A board is one integer with STRIDE bits a row, walls, floor and ceiling included, so a piece fits
if `shape << position & board` is zero, and every move or kick is an addition to the position.
"""

from collections.abc import Iterable
from importlib.resources import files

import msgspec
from msgspec import Struct

Point = tuple[int, int]


class Piece(Struct):
    spawn: Point
    kicks: str
    states: list[list[Point]]


class Rules(Struct, rename="camel"):
    width: int
    height: int
    visible: int
    previews: int
    lock_delay: int
    lock_resets: int
    longest_path: int
    pieces: dict[str, Piece]
    kicks: dict[str, dict[str, list[Point]]]


DATA = msgspec.json.decode((files("tetris") / "static/tetris/rules.json").read_bytes(), type=Rules)
WIDTH, HEIGHT, VISIBLE = DATA.width, DATA.height, DATA.visible

# The I piece's box hangs two cells over an edge, and a kick carries it two further.
MARGIN = 4
STRIDE = WIDTH + MARGIN + 2
QUARTER_TURNS = {"C": 1, "F": 2, "A": 3}


def position(x: int, y: int) -> int:
    return (y + MARGIN) * STRIDE + x + MARGIN


def point(at: int) -> Point:
    y, x = divmod(at, STRIDE)
    return x - MARGIN, y - MARGIN


def area(columns: Iterable[int], rows: range) -> int:
    return sum(1 << position(x, y) for x in columns for y in rows)


def _mask(points: Iterable[Point]) -> int:
    return sum(1 << (y * STRIDE + x) for x, y in points)


class Shape(Struct):
    """A piece in one of its four states. Offsets count from the bottom left of its box."""

    mask: int
    cells: tuple[int, ...]
    rows: tuple[int, ...]
    turns: dict[str, tuple[int, tuple[int, ...]]]
    """For each turning letter, the next state and the offsets to try."""


def _shape(piece: Piece, state: int) -> Shape:
    points = piece.states[state]
    turns = {}
    for letter, quarters in QUARTER_TURNS.items():
        turned = (state + quarters) % 4
        kicks = DATA.kicks[piece.kicks][f"{state}{turned}"]
        turns[letter] = turned, tuple(y * STRIDE + x for x, y in kicks)
    cells = tuple(sorted(y * WIDTH + x for x, y in points))
    return Shape(_mask(points), cells, tuple(sorted({y for _, y in points})), turns)


SHAPES = {name: [_shape(piece, state) for state in range(4)] for name, piece in DATA.pieces.items()}
SPAWNS = {name: position(*piece.spawn) for name, piece in DATA.pieces.items()}

FIELD = area(range(WIDTH), range(HEIGHT))
WALLS = (1 << position(0, HEIGHT + 2 * MARGIN)) - 1 ^ FIELD
FLOOR = position(0, 0)
FIRST_COLUMN = area([0], range(HEIGHT))
RIGHT_WALL = area([WIDTH], range(HEIGHT))
FULL_ROW = (1 << STRIDE) - 1

T_CORNERS = _mask([(0, 0), (2, 0), (0, 2), (2, 2)])
T_FRONT_CORNERS = [
    _mask([(0, 2), (2, 2)]),
    _mask([(2, 0), (2, 2)]),
    _mask([(0, 0), (2, 0)]),
    _mask([(0, 0), (0, 2)]),
]
