"""Pieces that were placed in time, and arrive after a time limit, a cut or a winning piece."""

from random import Random

import pytest

from tests.tetris.helpers import begun, board, place, told
from tetris.rules.heat import ALLOWANCE
from tetris.rules.messages import Deadline
from tetris.rules.modes import LastManStanding, ScoreRace, TimeTrial
from tetris.rules.well import BURST

LIMIT = 10_000


def timed(mode=TimeTrial, players=2, **settings):
    """A heat whose players all tell their time."""
    heat = begun(mode, players, "I", **settings)
    for seat in heat.wells:
        heat.hear(seat, 0, 0)
    return heat


def order(heat):
    return [well.seat for well in heat.order()]


@pytest.mark.parametrize(
    ("time", "now", "counts"),
    [
        (LIMIT - 1, LIMIT + ALLOWANCE - 1, True),
        (LIMIT - 1, LIMIT + ALLOWANCE, False),
        (LIMIT, LIMIT + 1, False),
        (LIMIT + 100, LIMIT - 1, True),
    ],
)
def test_a_piece_counts_if_placed_in_time_and_heard_within_the_allowance(time, now, counts):
    heat = timed(duration=LIMIT)
    place(heat, 1, "H", now, time=time)
    assert heat.wells[1].n == counts
    assert all(step.at <= LIMIT for step in heat.steps)


def test_the_heat_ends_as_soon_as_everyone_has_been_heard():
    heat = timed(duration=LIMIT)
    heat.tick(LIMIT)
    assert told(heat, 2, Deadline) == [Deadline(LIMIT, final=True)]
    heat.hear(1, LIMIT, LIMIT + 20)
    assert not heat.over
    heat.hear(2, LIMIT, LIMIT + 30)
    assert (heat.over, heat.wells[2].out_at) == (True, LIMIT)


def test_a_client_cannot_turn_its_clock_back_or_outrun_the_rate_cap():
    heat = timed(duration=LIMIT, players=3)
    heat.hear(1, LIMIT, LIMIT)
    place(heat, 1, "H", LIMIT + 1, time=0)
    for now in range(LIMIT, LIMIT + ALLOWANCE, 50):
        heat.wells[2].board = board()
        place(heat, 2, "H", now, time=0)
    assert (heat.wells[1].n, heat.wells[2].n) == (0, BURST)


def test_a_client_that_tells_no_time_is_judged_by_arrival_beside_one_that_does():
    heat = begun(duration=LIMIT)
    heat.hear(1, 0, 0)
    place(heat, 2, "H", LIMIT + 1)
    assert (heat.over, heat.wells[2].n, told(heat, 2, Deadline)) == (False, 0, [])


def test_a_race_goes_to_whoever_reached_the_target_first_though_heard_second():
    heat = timed(ScoreRace, target=30, duration=LIMIT)
    place(heat, 1, "H", 5000, time=4990)
    assert told(heat, 2, Deadline) == [Deadline(4990, final=True)]
    heat.wells[1].score += 500
    place(heat, 2, "H", 6500, time=4500)
    assert (heat.over, order(heat)) == (True, [2, 1])


def test_a_winning_piece_that_is_heard_late_does_not_turn_a_rivals_steps_back():
    heat = timed(ScoreRace, target=1000, duration=LIMIT)
    heat.wells[1].score = 999
    place(heat, 2, "H", 2400, time=100)
    place(heat, 1, "H", 2500, time=500)
    place(heat, 2, "H", 2600, time=200)
    assert [step.at for step in heat.steps if step.seat == 2] == [2400, 2400]


def test_a_piece_that_the_server_drops_can_win_a_race():
    heat = begun(ScoreRace, 2, "I", target=100, duration=60_000)
    heat.wells[2].board = board("GGG....GGG")
    heat.tick(40_000)
    assert (heat.over, order(heat)) == (True, [2, 1])


def test_topping_out_after_the_limit_does_not_lose_a_race():
    heat = timed(ScoreRace, target=1000, duration=LIMIT)
    place(heat, 1, "H", 100, time=100)
    heat.hear(1, LIMIT, LIMIT)
    heat.give_up(1, "resigned", LIMIT + 10)
    heat.tick(LIMIT + ALLOWANCE)
    assert (heat.over, order(heat)) == (True, [1, 2])


def test_a_cut_counts_late_pieces_from_before_it_and_none_from_after_it():
    heat = timed(LastManStanding, 3, interval=LIMIT)
    heat.wells[1].score, heat.wells[2].score = 1000, 10
    for late in (100, 200):
        place(heat, 2, "H", LIMIT + late, time=LIMIT + late)
    heat.hear(1, LIMIT, LIMIT + 300)
    place(heat, 3, "H", LIMIT + 2000, time=LIMIT - 500)
    heat.hear(3, LIMIT + 2000, LIMIT + 2000)
    assert [well.out for well in heat.wells.values()] == [None, "cut", None]
    assert heat.wells[2].score > heat.wells[3].score


def test_whoever_tops_out_while_a_cut_waits_has_outlasted_those_it_cuts():
    heat = timed(LastManStanding, interval=LIMIT)
    place(heat, 1, "H", 100, time=100)
    heat.hear(1, LIMIT, LIMIT)
    heat.give_up(1, "resigned", LIMIT + 500)
    assert not heat.over
    heat.tick(LIMIT + ALLOWANCE)
    assert (heat.over, order(heat)) == (True, [1, 2])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("mode", "settings"),
    [(TimeTrial, {"duration": 4000}), (LastManStanding, {"interval": 4000})],
)
def test_delays_within_the_allowance_change_no_place(mode, settings, seed):
    random = Random(seed)
    times = {seat: random.sample(range(seat, 12_000, 10), 5 + seat) for seat in range(1, 5)}

    def places(longest_delay):
        heat, arrivals = timed(mode, 4, **settings), []
        for seat, locks in times.items():
            now = 0
            for time in sorted([*locks, 4000, 8000, 12_000]):
                now = max(now, time + random.randint(0, longest_delay))
                arrivals.append((now, time, seat))
        for now, time, seat in sorted(arrivals):
            # Every piece scores alike, and lines break the ties.
            heat.wells[seat].board, heat.wells[seat].lines = board(), seat
            if time % 4000:
                place(heat, seat, "H", now, time=time)
            else:
                heat.hear(seat, time, now)
        assert heat.over
        return order(heat)

    assert places(ALLOWANCE - 1) == places(0)


@pytest.mark.parametrize("mode", ["straight", "championship"])
def test_a_stall_across_the_limit_decides_a_game_at_a_table(start, mode):
    table, (host, guest) = start(mode=mode, goal="time", seconds=5)
    well = guest.last("WELL")
    guest.send("PLAYED", time=0)
    table.advance(well["ends"] + 2000 - table.now)
    assert guest.last("DEADLINE") == {"time": well["ends"], "final": True}
    guest.send("PLACE", epoch=well["epoch"], n=0, path="H", time=well["ends"] - 100)
    guest.send("PLAYED", time=int(table.now))
    assert host.last("ALL_GAME_OVER")["standings"][0]["name"] == "P2"


def test_pieces_played_during_a_restart_are_taken_in_its_countdown(start):
    table, (_host, guest) = start()
    table.advance(5000)
    table.restart()
    piece = {"epoch": guest.connect().welcome["state"]["well"]["epoch"], "n": 0, "path": "H"}
    assert guest.refusal("PLACE", **piece, time=int(table.now)) is None
    assert guest.last("STEP")["step"][0] == "lock"
