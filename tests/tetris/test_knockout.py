"""The last one standing, growing garbage, handicaps and teams, in a heat."""

import pytest

from tests.tetris.duels import duel
from tests.tetris.helpers import board, clear_four, place, told
from tetris.rules import handicaps, teams
from tetris.rules.bots import RATINGS
from tetris.rules.handicaps import Handicap
from tetris.rules.heat import ALLOWANCE
from tetris.rules.knockout import BEAT, CALM_BEATS, LastStanding
from tetris.rules.messages import Deadline, Pressure
from tetris.rules.modes import LastManStanding, ScoreRace, TimeTrial
from tetris.rules.well import Entrant

MARGIN = 5000


def heat_of(*entrants, mode=LastStanding, **settings):
    settings = {"margin": MARGIN} if mode is LastStanding else settings
    heat = mode(1, 1, 0, pieces="I" * 700, attacks=True, **settings)
    entrants = dict(enumerate(entrants or [Entrant()] * 2, 1))
    heat.begin(list(entrants), entrants)
    return heat


def in_teams(*numbers, **settings):
    return heat_of(*map(Entrant, numbers), **settings)


def top_out(heat, seat, now, time=None):
    heat.wells[seat].board = board(*["GGGGGGGGG."] * 20)
    assert place(heat, seat, "H", now, time=time) is None


def order(heat):
    return [well.seat for well in heat.order()]


def waiting(heat):
    return [well.inbox.waiting for well in heat.wells.values()]


def test_the_survivor_wins_whatever_the_scores_and_the_rest_go_by_how_long_they_lasted():
    heat = heat_of(*[Entrant()] * 3)
    heat.wells[1].score, heat.wells[2].score = 10**8, 500
    top_out(heat, 1, 1000)
    assert not heat.over
    top_out(heat, 2, 2000)
    assert (heat.over, order(heat)) == (True, [3, 2, 1])


@pytest.mark.parametrize(
    ("time", "score", "winner"), [(990, 900, 1), (1010, 0, 2), (1000, 900, 2), (1000, 0, 1)]
)
def test_two_who_top_out_together_go_by_their_own_clocks_and_then_by_score(time, score, winner):
    heat = heat_of()
    heat.hear(2, 0, 0)
    heat.wells[1].score, heat.wells[2].score = 500, score
    top_out(heat, 1, now=1020, time=1000)
    assert (heat.over, told(heat, 2, Deadline)) == (False, [Deadline(1001, final=True)])
    top_out(heat, 2, now=1300, time=time)
    assert (heat.over, order(heat)[0]) == (True, winner)


def test_a_silent_survivor_is_waited_for_only_so_long():
    heat = heat_of()
    heat.hear(2, 0, 0)
    top_out(heat, 1, now=1000, time=1000)
    heat.tick(1001 + ALLOWANCE)
    assert (heat.over, order(heat)) == (True, [2, 1])


def test_attacks_grow_after_the_margin_and_then_come_waves():
    heat = heat_of()
    heat.tick(MARGIN - 1)
    assert told(heat, 1, Pressure) == []
    for beat in range(CALM_BEATS + 2):
        for well in heat.wells.values():
            well.due = 10**9
        heat.tick(MARGIN + beat * BEAT)
    assert told(heat, 1, Pressure)[2:] == [Pressure(160, 0), Pressure(180, 1), Pressure(200, 2)]
    assert (waiting(heat), heat.view(1).pressure) == ([3, 3], 200)
    clear_four(heat, 1, now=50_000)
    assert waiting(heat) == [0, 3 + 8 - 3]


@pytest.mark.parametrize("handicap", [Handicap(), Handicap(sent=800, taken=10, speed=10)])
def test_even_two_strong_players_are_parted(handicap):
    heat = duel({1: "hard", 2: "hard"}, 1, {1: handicap, 2: handicap}, margin_seconds=1)
    assert heat.duration < 10 * 60_000


def test_handicaps_multiply_and_lose_no_part_of_a_row():
    heat = heat_of(Entrant(handicap=Handicap(sent=150)), Entrant(handicap=Handicap(taken=25)))
    clear_four(heat, 1)
    assert waiting(heat) == [0, 1]
    heat.wells[1].difficult = False
    clear_four(heat, 1)
    assert waiting(heat) == [0, 3]


def test_a_speed_handicap_changes_gravity_and_not_the_points():
    heat = heat_of(Entrant(handicap=Handicap(speed=50)), Entrant())
    assert [(heat.view(n).gravity, heat.view(n).limit) for n in (1, 2)] == [
        (2000, 50_000),
        (1000, 29_000),
    ]
    for seat in (1, 2):
        clear_four(heat, seat)
    assert heat.wells[1].score == heat.wells[2].score


def test_an_attack_too_large_for_a_crowd_is_not_lost_whole():
    heat = heat_of(Entrant(handicap=Handicap(sent=800)), Entrant(), Entrant())
    clear_four(heat, 1)
    assert sum(waiting(heat)) == 12


def test_near_equals_get_no_automatic_handicap():
    assert handicaps.automatic({1: 1450, 2: 1550}) == {}


def test_with_automatic_handicaps_an_easy_bot_wins_about_half_its_duels_with_a_medium_one():
    bots, duels = {1: "easy", 2: "medium"}, 40
    given = handicaps.automatic({seat: RATINGS[bot] for seat, bot in bots.items()})
    wins = sum(order(duel(bots, seed, given))[0] == 1 for seed in range(duels))
    assert 0.35 <= wins / duels <= 0.65


@pytest.mark.parametrize("strategy", ["random", "attackers", "leader", "nearly_out"])
def test_garbage_goes_only_to_other_teams_even_from_a_far_larger_one(strategy):
    heat = in_teams(*[1] * 40, 2, 3)
    for seat in range(1, 5):
        heat.wells[seat].inbox.strategy = strategy
        clear_four(heat, seat)
    assert (sum(waiting(heat)[:40]), sum(waiting(heat))) == (0, 16)


@pytest.mark.parametrize(
    "settings",
    [{}, {"mode": LastManStanding, "interval": 9000}, {"mode": ScoreRace, "target": 10**6}],
)
def test_the_last_team_standing_wins_with_those_of_it_who_fell(settings):
    heat = in_teams(1, 1, 1, 2, 2, **settings)
    heat.wells[4].score = 5000
    for now, seat in enumerate([1, 4, 5], 1):
        assert not heat.over
        top_out(heat, seat, now)
    assert (heat.over, list(heat.team_scores())) == (True, [1, 2])


def test_a_team_scores_its_average():
    heat = in_teams(1, 1, 1, 2, mode=TimeTrial, duration=1000)
    for seat, score in enumerate([900, 300, 0, 500], 1):
        heat.wells[seat].score = score
    assert list(heat.team_scores().items()) == [(2, 500), (1, 400)]


def test_a_team_wins_a_race_when_its_average_reaches_the_target():
    heat = in_teams(1, 1, 2, mode=ScoreRace, target=600)
    clear_four(heat, 1)
    assert not heat.over
    clear_four(heat, 2)
    assert (heat.over, list(heat.team_scores())) == (True, [1, 2])


def test_teams_are_dealt_evenly_around_those_who_chose():
    ratings = {1: 2000, 2: 1900, 3: 1100, 4: 1000}
    assert teams.deal(ratings, 2, {}) == {1: 1, 2: 2, 3: 2, 4: 1}
    assert teams.deal(ratings, 2, {1: 2, 2: 2, 9: 1}) == {1: 2, 2: 2, 3: 1, 4: 1}
