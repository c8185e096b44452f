"""Whole championships in which players leave, stay away or are overruled, and the server stops.

The ready check never runs out, so no game is dealt: that leaves time for large fields.
"""

from collections import Counter
from random import Random

import pytest

from tests.tetris.test_championship import GRACE, championship, reloaded
from tetris import limits

NEVER = 10**12
LIVES = {"single": 1, "double": 2}
# Past the small fields: those with the most byes, with one, and with none.
SIZES = [*range(2, 130), 255, 256, 257, 511, 512, 513, 1023, limits.BRACKET]


def play_out(format, players):
    """Returns the championship, and the matches that each leaver had won when they left."""
    contest, random = championship(players, format=format, ready_limit=NEVER), Random(players)
    leaving, crash = random.choice([0.1, 0.3, 0.9]), random.randrange(players)
    now, left = 0, {}
    while not contest.over:
        assert contest.under_way
        seat = random.randint(1, players)
        if not (crash := crash - 1):
            before, contest = contest, reloaded(contest)
            contest.pause(now, until=now)
            assert contest.order() == before.order()
            assert contest.under_way.keys() == before.under_way.keys()
        elif random.random() < leaving and seat not in left:
            left[seat] = contest.matches_won[seat]
            contest.withdraw(seat, now)
        else:
            pairing = contest.pairing_of[seat]
            pairing = pairing if pairing.under_way else next(iter(contest.under_way.values()))
            winner, loser = random.sample(pairing.seats, 2)
            assert left.keys().isdisjoint(pairing.seats)
            if random.randrange(players) < 2:
                contest.attend(loser, now, present=False)
                contest.tick(now := max(now, pairing.called_at) + GRACE)
                contest.attend(loser, now, present=True)
            else:
                contest.decide(pairing, winner, "decided", now)
            assert pairing.winner == winner
    return contest, left


def results(contest, left):
    """Each (winner, loser), once it is checked that a leaver beat only those who left earlier."""
    pairings = contest.bracket.pairings.values()
    assert all(pairing.how for pairing in pairings)
    found = [(each.winner, each.opponent(each.winner)) for each in pairings if each.how != "bye"]
    assert +contest.matches_won == Counter(winner for winner, _loser in found)
    order = {seat: place for place, seat in enumerate(left)}
    over_earlier = Counter(
        winner for winner, loser in found if order.get(loser, NEVER) < order.get(winner, 0)
    )
    assert all(contest.matches_won[seat] <= won + over_earlier[seat] for seat, won in left.items())
    return found


@pytest.mark.parametrize("format", LIVES)
def test_an_elimination_has_one_champion_and_all_others_lose_all_their_lives(format):
    for players in SIZES:
        contest, left = play_out(format, players)
        losses = Counter(loser for _winner, loser in results(contest, left))
        champion, *others = contest.order()
        assert losses.pop(champion, 0) < LIVES[format]
        assert losses == dict.fromkeys(others, LIVES[format])
        assert len(others) == players - 1
        assert champion not in left
        assert set(contest.pairing_of[champion].seats) == {champion, others[0]}


def test_a_round_robin_has_every_result_and_goes_by_wins_then_by_wins_among_equals():
    for players in range(2, limits.ROUND_ROBIN + 1):
        contest, left = play_out("round_robin", players)
        found = results(contest, left)
        assert len(set(map(frozenset, found))) == len(found) == players * (players - 1) // 2
        wins = contest.matches_won
        level = Counter(winner for winner, loser in found if wins[winner] == wins[loser])
        merits = [(wins[seat], level[seat]) for seat in contest.order()]
        assert merits == sorted(merits, reverse=True)
