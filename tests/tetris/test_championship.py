from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tetris.rules.bracket import MAIN_PART as FINAL
from tetris.rules.championship import BREAK, Championship
from tetris.rules.contest import Ended, Knockout
from tetris.rules.modes import ScoreRace

GRACE = 10_000


def championship(players, best_of=1):
    contest = Championship(ScoreRace(1, 7, 0, duration=60_000, target=1000), best_of, GRACE)
    contest.begin(list(range(1, players + 1)))
    return contest


def news(contest, kind):
    return [item for item in contest.news if isinstance(item, kind)]


@pytest.mark.parametrize("players", [2, 3, 5, 6, 8, 9, 100, 1000, 1024])
def test_everyone_is_drawn_once_and_byes_are_spread_over_both_halves(players):
    openers = Bracket.draw(list(range(1, players + 1))).round(1)
    assert sorted(seat for match in openers for seat in match.seats) == [*range(1, players + 1)]
    byes = [match.how == "bye" for match in openers]
    assert sum(byes) == 2 * len(openers) - players < len(openers)
    assert abs(sum(byes) - 2 * sum(byes[: len(byes) // 2])) <= 1


def test_1024_players_take_ten_rounds_and_1023_games():
    contest = championship(1024)
    while not contest.over:
        for heat in contest.heats():
            contest.give_up(max(heat.wells), "resigned", heat.starts)
    assert (contest.round, len(news(contest, Ended)), contest.order()[0]) == (10, 1023, 1)


def test_a_round_waits_for_all_its_matches():
    contest = championship(4)
    first, second = contest.heats()
    winner, loser = first.wells
    contest.give_up(loser, "resigned", 100)
    assert (contest.heats(), contest.state(winner), contest.state(loser)) == (
        [second],
        "waiting",
        "out",
    )
    contest.give_up(min(second.wells), "resigned", 200)
    (final,) = contest.heats()
    assert (set(final.wells), final.starts) == ({winner, max(second.wells)}, 200 + BREAK)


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


@settings(max_examples=60)
@given(st.integers(2, 13), st.sampled_from([1, 3]), st.integers())
def test_whatever_people_do_one_champion_remains_and_each_heat_has_one_result(
    players, best_of, seed
):
    contest, random, now = championship(players, best_of), Random(seed), 0
    while not contest.over:
        now += random.choice([0, 500, 9000])
        seat = random.randint(1, players)
        pairing = contest.pairing_of[seat]
        match random.randrange(6):
            case 0:
                contest.give_up(seat, "resigned", now)
            case 1:
                contest.withdraw(seat, now)
            case 2:
                contest.attend(seat, now, present=random.random() < 0.3)
            case 3 if len(pairing.seats) == 2 and not pairing.how:
                contest.decide(pairing, seat, "decided", now)
            case _:
                contest.tick(now)
    champion, *others = contest.order()
    assert champion == contest.bracket.pairings[FINAL].winner
    assert sorted(knockout.seat for knockout in news(contest, Knockout)) == sorted(others)
    heats = sorted(ended.heat for ended in news(contest, Ended))
    assert heats == list(range(1, contest.games_begun + 1))


def test_the_grace_time_starts_again_after_a_pause():
    contest = championship(2)
    contest.attend(1, 0, present=False)
    contest.pause(GRACE - 1, until=GRACE + 5000)
    contest.tick(2 * GRACE + 4999)
    assert not contest.over
