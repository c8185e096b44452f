from random import Random

import pytest

from tests.tetris.helpers import begun, board, clear_four, place
from tetris.rules.bots import Bot
from tetris.rules.modes import LastManStanding, ScoreRace, Sprint, TimeTrial


def order(heat):
    return [well.seat for well in heat.order()]


def with_scores(heat, *scores):
    for well, score in zip(heat.wells.values(), scores, strict=True):
        well.score = score
    return heat


def race(*scores):
    heat = begun(ScoreRace, len(scores), "I", target=800, duration=60_000)
    return with_scores(heat, *scores)


def test_the_first_to_the_target_wins_and_nothing_counts_afterwards():
    heat = race(700, 0, 50)
    clear_four(heat, 2)
    place(heat, 1, "H")
    assert (heat.over, order(heat), heat.wells[1].score) == (True, [2, 1, 3], 700)


def test_the_survivor_wins_a_race_with_the_lowest_score():
    heat = race(500, 0, 700)
    heat.give_up(3, "resigned", 10)
    assert not heat.over
    heat.give_up(1, "resigned", 20)
    assert (heat.over, order(heat)) == (True, [2, 3, 1])


def test_the_highest_score_wins_at_the_limit_and_a_late_piece_does_not_count():
    heat = race(10, 20)
    place(heat, 1, "H", now=60_000)
    assert (heat.over, order(heat)) == (True, [2, 1])


def test_of_those_who_top_out_together_the_higher_score_wins():
    heat = race(10, 20)
    for well in heat.wells.values():
        well.board = board(*["GGGGGGGGG."] * 20)
    heat.tick(40_000)
    assert [(well.seat, well.out) for well in heat.order()] == [
        (2, "topped_out"),
        (1, "topped_out"),
    ]


def test_equal_scores_go_by_lines_then_by_who_got_there_first_then_by_seat():
    heat = begun(players=5, pieces="O")
    for seat, now in [(4, 100), (5, 100), (3, 200), (2, 300), (1, 400)]:
        place(heat, seat, "H", now)
    heat.wells[1].lines = 1
    assert order(heat) == [1, 4, 5, 3, 2]


def test_on_time_a_player_who_tops_out_keeps_their_score_and_can_win():
    heat = with_scores(begun(TimeTrial, duration=5000), 900, 100)
    heat.give_up(1, "resigned", 10)
    heat.tick(4999)
    assert not heat.over
    heat.tick(5000)
    assert (heat.over, order(heat)) == (True, [1, 2])


def test_each_cut_removes_the_lowest_score_and_places_go_by_survival():
    heat = with_scores(begun(LastManStanding, 4, interval=1000), 30, 10, 99, 20)
    heat.give_up(3, "resigned", 500)
    heat.tick(1000)
    assert [well.out for well in heat.wells.values()] == [None, "cut", "resigned", None]
    heat.tick(2000)
    assert (heat.over, order(heat)) == (True, [1, 4, 2, 3])


@pytest.mark.parametrize(("players", "cuts"), [(2, 1), (20, 19), (1000, 20), (5000, 20)])
def test_any_room_finishes_within_twenty_cuts(players, cuts):
    heat = begun(LastManStanding, players, interval=1000)
    heat.tick(25_000)
    winner, *others = heat.order()
    assert (winner.out, winner.out_at) == ("ended", cuts * 1000)
    assert {well.out for well in others} == {"cut"}


def test_a_pause_moves_the_time_limit_and_voids_what_was_in_flight():
    heat = begun(duration=10_000)
    heat.pause(4000, until=9000)
    assert (heat.ends, place(heat, 1, "H", now=9000, epoch=0), heat.wells[1].n) == (15_000, None, 0)
    place(heat, 1, "H", now=9500)
    assert heat.steps[-1].at == 4500


def test_the_strongest_bot_clears_500_lines_through_the_same_checks():
    heat = begun(Sprint, players=1, target=500)
    for n in range(1400):
        if not heat.over:
            heat.place(1, Bot(heat.view(1), "hard", Random(0)).play(), n * 400)
    well = heat.wells[1]
    assert (well.out, well.epoch) == ("ended", 0)
    assert well.lines >= 500


def test_stronger_bots_score_more_from_the_same_pieces():
    heat, random = begun(players=3), Random(0)
    for n in range(150):
        for seat, strength in enumerate(("easy", "medium", "hard"), 1):
            if placement := Bot(heat.view(seat), strength, random).play():
                heat.place(seat, placement, n * 400)
    assert order(heat) == [3, 2, 1]
