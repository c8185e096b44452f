"""The cases that the browser's rules are also held to."""

import json
from pathlib import Path

import pytest

from tetris.rules.board import Board
from tetris.rules.moves import SHIFTS, fits, rotate, spawn
from tetris.rules.shapes import DATA, point, position
from tetris.rules.well import draw

FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "well-cases.json").read_text())


def each(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["name"])


def placed(case):
    return case["piece"], case["state"], position(case["x"], case["y"])


def test_every_srs_case_turns_with_the_right_kick():
    cases = json.loads((FOLDER / "srs-cases.json").read_text())
    assert len(cases) == 400
    for case in cases:
        bits = Board("".join(reversed(case["board"]))).bits
        piece, state = case["piece"], "0R2L".index(case["from_state"])
        states = DATA.pieces[piece].states
        (x, y), (dx, dy) = min(case["cells_before"]), min(states[state])
        letter = {"cw": "C", "ccw": "A"}[case["direction"]]
        cells = kick = None
        if turned := rotate(bits, piece, state, position(x - dx, y - dy), letter):
            state, at, kick = turned
            x, y = point(at)
            cells = sorted([x + dx, y + dy] for dx, dy in states[state])
        assert (cells, kick) == (case["cells_after"], case["kick_index"]), case


@each("fit")
def test_fit(case):
    assert fits(Board(case["board"]).bits, *placed(case)) == case["fits"]


@each("shift")
def test_shift(case):
    piece, state, at = placed(case)
    at += SHIFTS[case["letter"]]
    free = fits(Board(case["board"]).bits, piece, state, at)
    assert (list(point(at)) if free else None) == case["after"]


@each("rotate")
def test_rotate(case):
    turned = rotate(Board(case["board"]).bits, *placed(case), case["letter"])
    after = turned and dict(zip(("state", "x", "y"), (turned[0], *point(turned[1])), strict=True))
    assert after == case["after"]


@each("spawn")
def test_spawn(case):
    at = spawn(Board(case["board"]).bits, case["piece"])
    assert (at and list(point(at))) == case["at"]


@each("hold")
def test_hold(case):
    piece, drawn, held = draw(case["queue"], 0, case["held"], hold=True)
    assert {"piece": piece, "held": held, "queue": case["queue"][drawn:]} == case["after"]


@each("lock")
def test_lock_and_clear(case):
    board = Board(case["board"])
    assert board.lock(*placed(case)) == (tuple(case["cells"]), tuple(case["cleared"]))
    assert (str(board), board.bits) == (case["after"], Board(case["after"]).bits)


@each("garbage")
def test_raise_garbage(case):
    board = Board(case["board"])
    assert board.raise_garbage(case["holes"]) == case["fitted"]
    assert (str(board), board.bits) == (case["after"], Board(case["after"]).bits)
