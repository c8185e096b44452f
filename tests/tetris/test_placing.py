from itertools import count
from random import Random

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.tetris.helpers import begun, board, painted, place, told
from tetris.rules.board import Board
from tetris.rules.bots import Bot
from tetris.rules.heat import ABSENT_LIMIT, ALLOWANCE
from tetris.rules.messages import Dealt, WellState
from tetris.rules.moves import fits, rows_to_fall
from tetris.rules.shapes import SHAPES, position
from tetris.rules.well import BURST


def test_everyone_gets_the_same_whole_bags_and_only_a_few_ahead():
    heat = begun()
    dealt = heat.view(1).queue
    assert heat.view(2).queue == dealt
    for n in range(70):
        heat.place(1, Bot(heat.view(1), "hard", Random(0)).play(), n * 500)
        assert 14 <= len(heat.view(1).queue) <= 21
    dealt += "".join(notice.pieces for notice in told(heat, 1, Dealt))
    bags = [dealt[at : at + 7] for at in range(0, len(dealt), 7)]
    assert {"".join(sorted(bag)) for bag in bags} == {"IJLOSTZ"}
    assert len(set(bags)) > 1


@pytest.mark.parametrize(
    ("path", "fields", "fault"),
    [
        ("LLLLLH", {}, "unreachable"),
        ("GG", {}, "unreachable"),
        ("G" * 19, {}, "unreachable"),
        ("H", {"n": 1}, "out_of_order"),
        ("H", {"garbage": 1}, "garbage"),
        ("H", {"now": -1000}, "too_early"),
    ],
    ids=["through a wall", "in the air", "into a sealed cavity", "order", "garbage", "early"],
)
def test_a_bad_placement_changes_nothing_and_resends_the_well(path, fields, fault):
    heat = begun(pieces="O")
    heat.wells[1].board = board("GGGGGGGGG.", "GGGG..GGGG", "GGGG..GGGG")
    before = heat.view(1)
    assert place(heat, 1, path, hold=True, **fields) == fault
    (resent,) = told(heat, 1, WellState)
    assert resent.epoch > before.epoch
    assert msgspec.structs.replace(resent, epoch=before.epoch) == before


def test_placements_in_flight_after_a_refusal_and_repeats_are_ignored():
    heat = begun()
    place(heat, 1, "H")
    assert place(heat, 1, "H", n=0) is None
    place(heat, 1, "G")
    assert place(heat, 1, "H", epoch=0, n=2) is None
    assert heat.wells[1].n == 1


def test_an_inhuman_rate_is_refused_but_a_record_holder_is_not():
    heat = begun()

    def faults(seat, gap):
        for n in range(200):
            heat.wells[seat].board = Board()
            yield place(heat, seat, "H", n * gap)

    assert set(faults(1, gap=120)) == {None}
    assert list(faults(2, gap=0)).index("too_fast") == BURST


def test_an_overdue_piece_is_dropped_and_an_empty_seat_soon_tops_out():
    heat = begun(players=1)
    deadline = heat.view(1).due + ALLOWANCE
    heat.tick(deadline - 1)
    assert heat.wells[1].n == 0
    heat.tick(deadline)
    assert [(well.n, well.due) for well in told(heat, 1, WellState)] == [
        (1, deadline + ABSENT_LIMIT)
    ]
    for now in range(deadline, 180_000, 250):
        heat.tick(now)
    assert (heat.wells[1].out, heat.over) == ("topped_out", True)


def test_being_refused_buys_no_time():
    heat = begun()
    due = heat.view(1).due
    place(heat, 1, "G", now=20_000)
    assert heat.view(1).due == due


def test_a_piece_locked_wholly_above_the_visible_rows_tops_out():
    heat = begun(pieces="O")
    heat.wells[1].board = board(*["GGGGGG...."] * 20)
    heat.wells[2].board = board(*["GGGGGG...."] * 19)
    for seat in (1, 2):
        place(heat, seat, "LLLLH")
    assert [well.out for well in heat.wells.values()] == ["topped_out", None]


def test_a_blocked_spawn_tops_out():
    heat = begun(pieces="O")
    heat.wells[1].board = board(*["GGGGGG...."] * 19)
    place(heat, 1, "H")
    assert heat.wells[1].out == "topped_out"


@settings(max_examples=60)
@given(st.lists(st.tuples(st.text("LLLRRRCAFGD", max_size=30), st.booleans()), max_size=40))
def test_any_paths_leave_bits_letters_and_steps_in_agreement(moves):
    heat = begun(players=1)
    for n, (path, hold) in enumerate(moves):
        place(heat, 1, path + "H", n * 200, hold=hold)
    well = heat.wells[1]
    text = str(well.board)
    assert well.board.bits == Board(text).bits
    assert len(text.replace(".", "")) == 4 * well.n - 10 * well.lines
    assert painted(msgspec.to_builtins(heat.steps)).get(1, "") == text


@given(
    st.lists(st.text("G...", min_size=10, max_size=10), max_size=22),
    st.sampled_from("IOTSZJL"),
    st.integers(0, 3),
    st.integers(-2, 8),
    st.integers(-2, 24),
)
def test_a_drop_ends_where_falling_row_by_row_would(rows, piece, state, x, y):
    bits, at = board(*rows).bits, position(x, y)
    assume(fits(bits, piece, state, at))
    rows = next(n for n in count() if not fits(bits, piece, state, position(x, y - n - 1)))
    assert rows_to_fall(bits, SHAPES[piece][state].mask, at) == rows
