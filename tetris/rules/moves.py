"""Moving a piece over a board's bits: spawn, turn, drop, and the replay of a whole path."""

from typing import Literal

from msgspec import Struct

from tetris.rules.shapes import FIELD, FLOOR, SHAPES, SPAWNS, STRIDE, T_CORNERS, T_FRONT_CORNERS

Spin = Literal["", "mini", "full"]

SHIFTS = {"L": -1, "R": 1, "G": -STRIDE, "D": -STRIDE}
LAST_KICK = 4


class Unreachable(Exception):
    """The path cannot be played on this board."""


class Landing(Struct, gc=False):
    piece: str
    state: int
    at: int
    spin: Spin
    drop_points: int


def fits(bits: int, piece: str, state: int, at: int) -> bool:
    return not SHAPES[piece][state].mask << at & bits


def spawn(bits: int, piece: str) -> int | None:
    """Where the piece starts, or None if it is blocked."""
    at = SPAWNS[piece]
    mask = SHAPES[piece][0].mask << at
    if mask & bits:
        return None
    return at if mask >> STRIDE & bits else at - STRIDE


def rotate(bits: int, piece: str, state: int, at: int, letter: str) -> tuple[int, int, int] | None:
    """The new state, the new position and the number of the kick used, or None if all fail."""
    shapes = SHAPES[piece]
    turned, kicks = shapes[state].turns[letter]
    mask = shapes[turned].mask
    for kick, offset in enumerate(kicks):
        if not mask << (at + offset) & bits:
            return turned, at + offset, kick
    return None


def rows_to_fall(bits: int, mask: int, at: int) -> int:
    # Most of a drop is through the open air above the stack, which needs no checking.
    rows = max(0, (at - ((bits & FIELD).bit_length() or FLOOR)) // STRIDE)
    mask <<= at - rows * STRIDE
    while not (mask := mask >> STRIDE) & bits:
        rows += 1
    return rows


def follow(bits: int, piece: str, at: int, path: str) -> Landing:
    """Replay a path from the spawn. Checking only its end would admit sealed cavities."""
    moves = path.removesuffix("H")
    state = kick = 0
    mask = SHAPES[piece][0].mask
    for letter in moves:
        if shift := SHIFTS.get(letter):
            at += shift
            if mask << at & bits:
                raise Unreachable
        elif turn := rotate(bits, piece, state, at, letter):
            state, at, kick = turn
            mask = SHAPES[piece][state].mask
        else:
            raise Unreachable

    fall = rows_to_fall(bits, mask, at)
    if fall and moves == path:
        raise Unreachable
    spin: Spin = ""
    if piece == "T" and not fall and moves.endswith(("C", "A", "F")):
        spin = _t_spin(bits >> at, state, by_last_kick=kick == LAST_KICK and moves[-1] != "F")
    return Landing(piece, state, at - fall * STRIDE, spin, moves.count("D") + 2 * fall)


def _t_spin(box: int, state: int, *, by_last_kick: bool) -> Spin:
    if (box & T_CORNERS).bit_count() < 3:
        return ""
    front = T_FRONT_CORNERS[state]
    return "full" if by_last_kick or box & front == front else "mini"
