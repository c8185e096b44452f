import pytest

from tests.tetris.helpers import begun, board, clear_four, place, told
from tetris.rules.messages import LevelUp
from tetris.rules.moves import follow
from tetris.rules.scoring import gravity, reward
from tetris.rules.shapes import position

T_SLOT = ("GGGG......", "GGG...GGGG", "GGGG.GGGGG")


@pytest.mark.parametrize(
    ("lines", "spin", "combo", "back_to_back", "perfect", "expected"),
    [
        (1, "", 0, False, False, (100, 0)),
        (2, "", 0, False, False, (300, 1)),
        (3, "", 0, False, False, (500, 2)),
        (4, "", 0, False, False, (800, 4)),
        (0, "mini", 0, False, False, (100, 0)),
        (1, "mini", 0, False, False, (200, 0)),
        (2, "mini", 0, False, False, (400, 1)),
        (0, "full", 0, False, False, (400, 0)),
        (1, "full", 0, False, False, (800, 2)),
        (2, "full", 0, False, False, (1200, 4)),
        (3, "full", 0, False, False, (1600, 6)),
        (4, "", 0, True, False, (1200, 5)),
        (1, "", 1, False, False, (150, 0)),
        (1, "", 2, False, False, (200, 1)),
        (3, "full", 20, True, False, (3400, 12)),
        (1, "", 0, False, True, (900, 10)),
        (4, "", 0, False, True, (2800, 10)),
        (4, "", 0, True, True, (4400, 10)),
    ],
)
def test_a_clear_earns_the_published_points_and_rows(
    lines, spin, combo, back_to_back, perfect, expected
):
    assert reward(lines, spin, combo, back_to_back, perfect) == expected


def test_gravity_follows_the_curve_and_is_instant_from_level_19():
    assert [gravity(level) for level in (1, 2, 10, 19, 400)] == [1000, 793, 64.152, 0, 0]


def test_drops_earn_points_by_the_row_whatever_the_level():
    heat = begun(pieces="O", level=5)
    place(heat, 1, "GGDDDH")
    assert heat.wells[1].score == 3 + 2 * 14


@pytest.mark.parametrize("ending", ["C", "CH"])
def test_a_t_turned_into_a_slot_is_a_spin_even_when_hard_dropped(ending):
    heat = begun(pieces="T")
    heat.wells[1].board = board(*T_SLOT)
    place(heat, 1, "C" + "G" * 18 + ending)
    step = heat.steps[-1]
    assert (step.spin, step.cleared, step.score, step.attack) == ("full", (0, 1), 1200, 4)


def test_a_t_that_falls_after_its_turn_is_no_spin():
    assert follow(board(*T_SLOT).bits, "T", position(3, 18), "CH").spin == ""


def test_a_spin_with_one_front_corner_open_is_a_mini():
    assert follow(board(".GGGGGGGGG").bits, "T", position(0, 0), "C").spin == "mini"


def test_the_last_kick_makes_a_spin_full():
    bits = board("GG........", "G.........", "G.GGGGGGGG", "G..GGGGGGG", "G..GGGGGGG").bits
    landing = follow(bits, "T", position(1, 2), "C")
    assert (landing.at, landing.spin) == (position(0, 0), "full")


def test_back_to_back_survives_a_lock_that_clears_nothing_but_a_combo_does_not():
    heat = begun(pieces="I")
    clear_four(heat, 1)
    clear_four(heat, 1)
    place(heat, 1, "H")
    clear_four(heat, 1)
    heat.wells[1].board = board("G.........", "GGG....GGG")
    place(heat, 1, "H")
    clear_four(heat, 1)
    assert [(step.combo, step.back_to_back) for step in heat.steps] == [
        (0, False), (1, True), (0, False), (0, True), (1, False), (2, False),
    ]  # fmt: skip


def test_emptying_the_board_is_a_perfect_clear():
    heat = begun(pieces="I")
    heat.wells[1].board = board("GGG....GGG")
    place(heat, 1, "G" * 19)
    assert (heat.steps[-1].perfect, heat.wells[1].score) == (True, 900)


def test_ten_lines_raise_the_level_after_the_clear_is_scored():
    heat = begun(pieces="I", level=3)
    heat.wells[1].lines = 8
    clear_four(heat, 1)
    assert heat.wells[1].score == 800 * 3 + 2 * 17
    assert [notice.level for notice in told(heat, 1, LevelUp)] == [4]
