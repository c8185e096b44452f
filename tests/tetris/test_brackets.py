"""Brackets alone. Seats are their own seeds: 1 is the best."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tetris import limits
from tetris.rules.elimination import DoubleElimination, SingleElimination
from tetris.rules.round_robin import RoundRobin, schedule

LIVES = {SingleElimination: 1, DoubleElimination: 2}


def drawn(kind, players):
    return kind.draw(list(range(1, players + 1)))


def play_out(bracket, random=None, choose=min):
    """With `random`, matches end in any order, with any winner, and one in four is a forfeit."""
    under_way, played = [], []
    while True:
        while pairing := bracket.call(len(played)):
            under_way.append(pairing)
        if not under_way:
            assert bracket.over
            return played
        dice = random.getrandbits(20) if random else 0
        pairing = under_way.pop((dice >> 3) % len(under_way))
        winner = pairing.players[dice & 1] if random else choose(pairing.players)
        bracket.award(pairing, winner, "forfeit" if dice & 6 == 6 else "played")
        played.append(pairing)


def ranked(bracket):
    return sorted(bracket.seeds, key=bracket.merit, reverse=True)


@pytest.mark.parametrize("kind", LIVES)
def test_at_every_size_all_but_the_champion_lose_just_as_often_as_puts_them_out(kind):
    random, lives = Random(1), LIVES[kind]
    for players in range(2, limits.BRACKET + 1):
        bracket = drawn(kind, players)
        played = play_out(bracket, random)
        losses = Counter([sum(each.players) - each.winner for each in played])
        champion = played[-1].winner
        assert losses.pop(champion, 0) < lives
        assert (len(losses), set(losses.values())) == (players - 1, {lives})
        assert not bracket.is_out(champion)


@pytest.mark.parametrize("kind", LIVES)
@pytest.mark.parametrize("players", [2, 3, 5, 6, 8, 9, 17, 100, 1024])
def test_if_the_better_seed_always_wins_each_gets_as_far_as_their_seed_deserves(kind, players):
    bracket = drawn(kind, players)
    openers = [each for each in bracket.pairings.values() if each.id >> bracket.rounds - 1 == 1]
    byes = sorted(each.winner for each in openers if each.how == "bye")
    assert byes == list(range(1, 2**bracket.rounds - players + 1))
    play_out(bracket)
    order = ranked(bracket)
    assert order[:3] == [1, 2, 3][:players]
    if kind is SingleElimination:
        assert order == bracket.seeds


def test_double_elimination_places_go_by_the_losers_round():
    bracket = drawn(DoubleElimination, 16)
    play_out(bracket, Random(2))
    level = Counter(bracket.merit(seat) for seat in ranked(bracket))
    assert list(level.values()) == [1, 1, 1, 1, 2, 2, 4, 4]


@pytest.mark.parametrize("players", [8, 16, 64])
def test_nobody_meets_the_same_opponent_in_the_first_two_losers_rounds(players):
    bracket = drawn(DoubleElimination, players)
    played = play_out(bracket, Random(3))
    early = [each for each in played if bracket.place_of(each)[1] <= 2 and each.id < bracket.final]
    assert len({frozenset(each.players) for each in early}) == len(early)


@pytest.mark.parametrize("kind", [*LIVES, RoundRobin])
@pytest.mark.parametrize("players", [2, 7, 16, 17, 64, 1024])
def test_every_match_is_in_a_part_that_fits_a_screen(kind, players):
    bracket = drawn(kind, min(players, limits.ROUND_ROBIN) if kind is RoundRobin else players)
    roots = {id: bracket.root_for(pairing) for id, pairing in bracket.pairings.items()}
    parts = {root: {each.id for each in bracket.part(root)} for root in set(roots.values())}
    assert all(id in parts[root] for id, root in roots.items())
    assert max(map(len, parts.values())) <= 32


def test_at_every_size_a_round_robins_round_has_nobody_twice():
    for players in range(2, limits.BRACKET + 1):
        number = Random(players).randint(1, players - 1)
        seeds = [seed for pair in schedule(players, number) for seed in pair]
        assert len(set(seeds)) == len(seeds) == players - players % 2


@pytest.mark.parametrize("players", [*range(2, 18), 33, limits.ROUND_ROBIN])
def test_in_a_round_robin_everyone_plays_everyone_once(players):
    bracket = drawn(RoundRobin, players)
    assert bracket.place_of(next(p for p in bracket.owed_by(1) if 2 in p.players))[2] == 0
    played = play_out(bracket, Random(players))
    assert sorted(tuple(each.players) for each in played) == list(combinations(bracket.seeds, 2))
    wins = Counter(each.winner for each in played)
    assert [wins[seat] for seat in ranked(bracket)] == sorted(map(wins.__getitem__, bracket.seeds))[
        ::-1
    ]


def table_after(*results):
    """Each result is (winner, loser, the loser's games), in matches to two."""
    bracket = drawn(RoundRobin, max(max(result[:2]) for result in results))
    for winner, loser, games in results:
        (pairing,) = (each for each in bracket.owed_by(winner) if loser in each.players)
        pairing.wins = [2 if seat == winner else games for seat in pairing.players]
        bracket.award(pairing, winner, "played")
    return ranked(bracket)


def test_two_who_are_level_go_by_their_own_match_before_game_difference():
    assert table_after((2, 1, 1), (1, 3, 0), (1, 4, 0), (2, 3, 1), (4, 2, 0), (3, 4, 1)) == [
        2,
        1,
        3,
        4,
    ]


def test_three_who_beat_each_other_go_by_game_difference():
    assert table_after((1, 2, 1), (2, 3, 1), (3, 1, 0)) == [3, 2, 1]
