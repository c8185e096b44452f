from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tetris.live import saving
from tetris.rules.championship import BRACKETS, BREAK, COUNTDOWN, Championship
from tetris.rules.contest import Ended, Knockout
from tetris.rules.garbage import Committed
from tetris.rules.modes import ScoreRace
from tetris.rules.well import Entrant

GRACE, READY, FINAL = 10_000, 8000, 1


def championship(players, best_of=1, entrants=None, **settings):
    model = ScoreRace(1, 7, 0, duration=60_000, target=1000)
    contest = Championship(model, best_of, GRACE, **settings)
    contest.begin(list(range(1, players + 1)), entrants)
    return contest


def playing(contest):
    return sorted(sorted(heat.wells) for heat in contest.heats())


def lose(contest, *seats):
    for seat in seats:
        contest.give_up(seat, "resigned", contest.heat_of[seat].starts)


def reloaded(contest):
    return saving.read(bytes(saving.write(saving.Saved(contest=contest, feed=[])))).contest


def news(contest, kind):
    return [item for item in contest.news if isinstance(item, kind)]


def test_1024_players_take_ten_rounds_and_1023_games():
    contest = championship(1024)
    while not contest.over:
        for heat in contest.heats():
            contest.give_up(max(heat.wells), "resigned", heat.starts)
    assert (contest.bracket.rounds, len(news(contest, Ended)), contest.order()[0]) == (10, 1023, 1)


def test_best_of_three_needs_two_wins_and_deals_each_game_afresh():
    contest, queues = championship(2, best_of=3), set()
    for loser in (1, 2, 1):
        (heat,) = contest.heats()
        queues.add(heat.view(1).queue)
        heat.wells[1].score = 100
        contest.give_up(loser, "resigned", heat.starts + 1000)
    assert (contest.over, contest.order(), len(queues)) == (True, [2, 1], 3)
    assert [ended.game for ended in news(contest, Ended)] == [1, 2, 3]
    assert (contest.tally(1, 0).score, contest.tally(1, 0).played) == (300, 3000)


def test_an_absent_player_forfeits_after_the_grace_time_unless_they_return():
    contest = championship(2, best_of=5)
    contest.attend(1, 0, present=False)
    contest.attend(1, GRACE - 1, present=True)
    contest.attend(2, 500, present=False)
    contest.tick(GRACE + 499)
    assert not contest.over
    contest.tick(GRACE + 500)
    assert (contest.order(), contest.bracket.pairings[FINAL].how) == ([1, 2], "forfeit")


def test_of_two_absent_players_the_one_ahead_goes_on():
    contest = championship(2)
    contest.heat_of[2].wells[2].score = 5
    for seat in (1, 2):
        contest.attend(seat, 0, present=False)
    contest.tick(GRACE)
    assert contest.order() == [2, 1]


def test_a_player_who_leaves_between_rounds_forfeits_their_next_match_at_once():
    contest = championship(3)
    (heat,) = contest.heats()
    (waiting,) = {1, 2, 3} - set(heat.wells)
    contest.withdraw(waiting, 0)
    contest.give_up(max(heat.wells), "resigned", 100)
    assert (contest.over, contest.order()) == (True, [min(heat.wells), waiting, max(heat.wells)])


def test_the_grace_time_starts_again_after_a_pause():
    contest = championship(2)
    contest.attend(1, 0, present=False)
    contest.pause(GRACE - 1, until=GRACE + 5000)
    contest.tick(2 * GRACE + 4999)
    assert not contest.over


def test_a_game_whose_players_both_top_out_in_a_restart_still_has_its_result():
    contest = championship(2)
    heat = contest.heat_of[1]
    for well in heat.wells.values():
        well.inbox.batches.append(Committed([0] * 30, 0))
    contest.pause(1000, until=6000)
    # As the room does, when it has passed them on.
    heat.steps, heat.notices = [], []
    contest.tick(1250)
    assert (contest.over, len(news(contest, Ended))) == (True, 1)


def test_a_match_starts_as_soon_as_its_players_are_free():
    contest = championship(8)
    assert playing(contest) == [[1, 8], [2, 7], [3, 6], [4, 5]]
    contest.give_up(8, "resigned", 100)
    assert (contest.state(1), contest.state(8)) == ("waiting", "out")
    contest.give_up(5, "resigned", 200)
    assert playing(contest) == [[1, 4], [2, 7], [3, 6]]
    assert (contest.heat_of[1].starts, contest.starts) == (200 + BREAK, 0)


def test_only_the_final_is_longer():
    contest = championship(4, final_best_of=3)
    lose(contest, 3, 4, 2)
    assert (contest.over, playing(contest)) == (False, [[1, 2]])
    lose(contest, 2)
    assert (contest.over, contest.games_won[1], contest.matches_won[1]) == (True, 3, 2)


@pytest.mark.parametrize(("losers", "order"), [([2], [1, 2, 3, 4]), ([1, 1], [2, 1, 3, 4])])
def test_whoever_has_not_lost_must_be_beaten_twice_in_the_final(losers, order):
    contest = championship(4, format="double")
    lose(contest, 4, 3, 2, 4, 3)
    for seat in losers:
        assert playing(contest) == [[1, 2]]
        lose(contest, seat)
    assert (contest.over, contest.order()) == (True, order)
    stages = [ended.stage for ended in news(contest, Ended)]
    assert stages[5:] == ["final", "reset"][: len(losers)]


def test_a_match_begins_when_both_are_ready():
    contest = championship(2, best_of=3, ready_limit=READY)
    for _twice in range(2):
        contest.confirm(1, 100)
    assert playing(contest) == []
    contest.confirm(2, 500)
    assert contest.heat_of[1].starts == 500 + COUNTDOWN
    lose(contest, 2)
    assert playing(contest) == [[1, 2]]


def test_a_match_begins_at_the_limit_for_those_who_are_there_but_never_say_so():
    contest = championship(2, ready_limit=READY)
    contest.tick(READY - 1)
    contest.pause(READY - 1, until=READY + 5000)
    contest.tick(2 * READY + 4999)
    assert playing(contest) == []
    contest.tick(2 * READY + 5000)
    assert playing(contest) == [[1, 2]]


def test_an_absent_player_forfeits_without_waiting_out_a_long_ready_check():
    contest = championship(2, ready_limit=10 * GRACE)
    contest.attend(1, 0, present=False)
    contest.tick(GRACE)
    assert (contest.over, contest.order(), news(contest, Ended)) == (True, [2, 1], [])


def test_bots_are_always_ready():
    bots = dict.fromkeys([2, 3, 4], Entrant(bot=True))
    contest = championship(4, entrants=bots, ready_limit=READY)
    assert playing(contest) == [[2, 3]]
    contest.confirm(1, 0)
    assert playing(contest) == [[1, 4], [2, 3]]


def test_a_championship_saved_by_the_first_release_goes_on_and_waits_no_longer():
    """3 and 4 were waiting for the round to end, in which 1 leads 6 by one game."""
    state = Path(__file__).with_name("cases").joinpath("saved-championship-1.json").read_bytes()
    contest = saving.read(state).contest
    contest.pause(14_000, until=19_000)
    assert playing(contest) == [[1, 6], [3, 4]]
    lose(contest, 6, 4, 4, 2, 2, 3, 3)
    assert contest.over
    assert contest.order() == [1, 3, 2, 4, 5, 6]


@settings(max_examples=60)
@given(
    st.integers(2, 13),
    st.sampled_from(sorted(BRACKETS)),
    st.sampled_from([1, 3]),
    st.sampled_from([0, READY]),
    st.integers(),
)
def test_whatever_people_do_it_ends_and_no_free_pair_waits_and_each_heat_has_one_result(
    players, format, best_of, ready_limit, seed
):
    contest = championship(players, best_of, format=format, ready_limit=ready_limit)
    random, now, told = Random(seed), 0, []
    while not contest.over:
        now += random.choice([0, 500, 9000])
        seat = random.randint(1, players)
        match random.randrange(12):
            case 0 | 1 | 2:
                contest.give_up(seat, "resigned", now)
            case 3:
                contest.withdraw(seat, now)
            case 4:
                contest.attend(seat, now, present=random.random() < 0.3)
            case 5 if owed := contest.bracket.owed_by(seat):
                contest.decide(random.choice(owed), seat, "decided", now)
            case 6 | 7:
                contest.confirm(seat, now)
            case 8:
                told += contest.news
                before, contest = contest, reloaded(contest)
                assert (contest.order(), contest.games_won) == (before.order(), before.games_won)
                contest.pause(now, until=now + 5000)
            case _:
                contest.tick(now)
        busy = [seat for pairing in contest.under_way.values() for seat in pairing.seats]
        assert len(busy) == len(set(busy))
        assert {seat for heat in contest.heats() for seat in heat.wells} <= set(busy)
        assert set(busy).isdisjoint(contest.withdrawn)
        for pairing in contest.bracket.pairings.values():
            assert pairing.how or None in pairing.players or set(pairing.seats) & set(busy)
    contest.news += told
    heats = sorted(ended.heat for ended in news(contest, Ended))
    assert heats == list(range(1, contest.games_begun + 1))
    assert sum(contest.matches_won.values()) == len(news(contest, Knockout))
    if format != "round_robin":
        champion, *others = contest.order()
        assert [seat for seat in (champion, *others) if contest.bracket.is_out(seat)] == others
