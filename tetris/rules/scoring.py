"""Points, attack and speed."""

from tetris.rules.moves import Spin
from tetris.rules.shapes import DATA, VISIBLE

LINES_PER_LEVEL = 10
INSTANT_LEVEL = 19

# By kind of spin, then by lines cleared.
POINTS: dict[Spin, list[int]] = {
    "": [0, 100, 300, 500, 800],
    "mini": [100, 200, 400],
    "full": [400, 800, 1200, 1600],
}
ROWS: dict[Spin, list[int]] = {"": [0, 0, 1, 2, 4], "mini": [0, 0, 1], "full": [0, 2, 4, 6]}

COMBO_POINTS = 50
COMBO_ROWS = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]
PERFECT_POINTS = [0, 800, 1200, 1800, 2000]
PERFECT_BACK_TO_BACK_POINTS = 3200
PERFECT_ROWS = 10


def is_difficult(lines: int, spin: Spin) -> bool:
    """Whether a clear starts or continues back-to-back."""
    return lines == 4 or bool(spin)


def reward(
    lines: int, spin: Spin, combo: int, back_to_back: bool, perfect: bool
) -> tuple[int, int]:
    """The points at level 1, and the rows of attack."""
    points, rows = POINTS[spin][lines], ROWS[spin][lines]
    if back_to_back:
        points, rows = points * 3 // 2, rows + 1
    points += COMBO_POINTS * combo
    rows += COMBO_ROWS[min(combo, len(COMBO_ROWS) - 1)]
    if perfect:
        points += (
            PERFECT_BACK_TO_BACK_POINTS if back_to_back and lines == 4 else PERFECT_POINTS[lines]
        )
        rows = PERFECT_ROWS
    return points, rows


def gravity(level: int, speed: int = 100) -> float:
    """Milliseconds a row; 0 is instant. `speed` is a handicap's percentage."""
    if level >= INSTANT_LEVEL:
        return 0
    return round(1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1) * (100 / speed), 3)


def piece_limit(level: int, speed: int = 100) -> int:
    """How long a piece may stay in play: the whole fall, then every lock delay it can have."""
    fall = round((VISIBLE + 1) * gravity(level, speed))
    return fall + (DATA.lock_resets + 1) * DATA.lock_delay
