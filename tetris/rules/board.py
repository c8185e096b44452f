"""The locked cells of a well."""

from tetris.rules.shapes import (
    FIELD,
    FIRST_COLUMN,
    FULL_ROW,
    HEIGHT,
    MARGIN,
    RIGHT_WALL,
    SHAPES,
    STRIDE,
    WALLS,
    WIDTH,
    Shape,
    point,
    position,
)

SIZE = WIDTH * HEIGHT
EMPTY_ROW = b"." * WIDTH
GARBAGE_ROWS = [b"G" * hole + b"." + b"G" * (WIDTH - hole - 1) for hole in range(WIDTH)]
GARBAGE_BITS = [
    sum(1 << position(x, 0) for x in range(WIDTH) if x != hole) for hole in range(WIDTH)
]


def settle(bits: int, shape: Shape, at: int) -> tuple[int, tuple[int, ...]]:
    """The bits with a piece locked and full rows cleared, and those rows from the bottom."""
    bits |= shape.mask << at
    # Adding one to a full row carries into its wall, which tests every row at once.
    if not ((bits & FIELD) + FIRST_COLUMN) & RIGHT_WALL:
        return bits, ()
    rows = (at // STRIDE + y for y in shape.rows)
    full = tuple(row - MARGIN for row in rows if bits >> row * STRIDE & FULL_ROW == FULL_ROW)
    for y in reversed(full):
        below = (1 << (y + MARGIN) * STRIDE) - 1
        bits = bits & below | (bits & FIELD) >> STRIDE & ~below | WALLS
    return bits, full


class Board:
    """Kept twice: as bits for the rules, and as letters for those who watch."""

    __slots__ = ("bits", "cells")

    def __init__(self, text: str = "") -> None:
        self.cells = bytearray(text.ljust(SIZE, "."), "ascii")
        self.bits = WALLS | sum(
            1 << position(cell % WIDTH, cell // WIDTH)
            for cell, letter in enumerate(text)
            if letter != "."
        )

    def __str__(self) -> str:
        return self.cells.rstrip(b".").decode()

    @property
    def height(self) -> int:
        filled = self.bits & FIELD
        return point(filled.bit_length() - 1)[1] + 1 if filled else 0

    @property
    def garbage_rows(self) -> int:
        return self.cells.rfind(b"G") // WIDTH + 1

    def lower(self, rows: int) -> None:
        """Take rows away from the bottom."""
        lowered = Board(str(self)[rows * WIDTH :])
        self.bits, self.cells = lowered.bits, lowered.cells

    def lock(self, piece: str, state: int, at: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Lock a piece and clear full rows. Returns its cells and those rows, both ascending."""
        shape = SHAPES[piece][state]
        x, y = point(at)
        corner, letter = y * WIDTH + x, ord(piece)
        a, b, c, d = shape.cells
        cells = (corner + a, corner + b, corner + c, corner + d)
        for cell in cells:
            self.cells[cell] = letter
        self.bits, cleared = settle(self.bits, shape, at)
        for row in reversed(cleared):
            del self.cells[row * WIDTH : (row + 1) * WIDTH]
            self.cells += EMPTY_ROW
        return cells, cleared

    def raise_garbage(self, holes: list[int]) -> bool:
        """Push in a row for each hole. False if that pushed cells out of the well."""
        fitted = self.height + len(holes) <= HEIGHT
        for hole in holes:
            self.bits = (self.bits & FIELD) << STRIDE | GARBAGE_BITS[hole] | WALLS
            self.cells[:0] = GARBAGE_ROWS[hole]
        del self.cells[SIZE:]
        return fitted
