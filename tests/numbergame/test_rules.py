import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbergame.rules.events import (
    Ended,
    Ending,
    Fate,
    Fell,
    LostLife,
    RoundClosed,
    RoundOpened,
    Verdict,
)
from numbergame.rules.game import Claim, NumberGame, Phase

ROUND, PAUSE = 60_000, 500


def playing(players, **options):
    game = NumberGame(round_ms=ROUND, pause_ms=PAUSE, **options)
    for player in range(1, players + 1):
        game.join(player)
    game.start(-PAUSE)
    game.advance(0)
    return game


def verdict(game, player, number, now=0, **options):
    return game.submit(player, number, now, **options)[0].verdict


def test_one_player_cannot_start():
    game = NumberGame(round_ms=ROUND, pause_ms=PAUSE)
    game.join(1)
    assert game.start(0) == []
    assert game.phase is Phase.LOBBY


def test_a_round_ends_early_once_all_have_answered():
    game = playing(2)
    game.submit(1, 5, 10)
    assert game.submit(2, 6, 20)[1:] == [RoundClosed(1, players_left=2, numbers_left=98)]
    assert game.advance(20 + PAUSE - 1) == []
    assert game.advance(20 + PAUSE) == [RoundOpened(2, [1, 2])]


def test_the_first_to_arrive_keeps_a_number():
    game = playing(2)
    game.submit(2, 5, 0)
    assert game.submit(1, 5, 0)[1:] == [
        Fell(1, Fate.USED),
        RoundClosed(1, 1, 99),
        Ended(Ending.LAST_PLAYER, [2]),
    ]


def test_ones_own_number_is_harmless_in_its_round_and_fatal_in_the_next():
    game = playing(2)
    game.submit(1, 5, 0)
    assert verdict(game, 1, 5) is Verdict.REPEATED
    game.submit(2, 6, 0)
    assert verdict(game, 1, 5) is Verdict.REPEATED
    game.advance(PAUSE)
    assert verdict(game, 1, 5, PAUSE, for_round=1) is Verdict.REPEATED
    assert verdict(game, 1, 5, PAUSE) is Verdict.USED


def test_a_second_number_in_one_round_uses_nothing_up():
    game = playing(2)
    game.submit(1, 5, 0)
    assert verdict(game, 1, 6) is Verdict.OUT_OF_TURN
    assert verdict(game, 2, 6) is Verdict.ACCEPTED


def test_a_number_for_another_round_does_not_count():
    game = playing(2)
    assert verdict(game, 1, 5, for_round=2) is Verdict.OUT_OF_TURN
    assert game.used == set()


@pytest.mark.parametrize("number", [None, 0, 101, -1, 10**30])
def test_an_invalid_submission_eliminates_unless_the_game_is_lenient(number):
    assert Fell(1, Fate.INVALID) in playing(2).submit(1, number, 0)
    lenient = playing(2, lenient=True)
    assert verdict(lenient, 1, number) is Verdict.INVALID
    assert verdict(lenient, 1, 100) is Verdict.ACCEPTED


def test_missing_the_deadline_eliminates():
    game = playing(2)
    game.submit(1, 5, ROUND - 1)
    assert verdict(game, 2, 6, ROUND) is Verdict.OUT_OF_TURN
    assert game.advance(ROUND)[0] == Fell(2, Fate.TIMEOUT)


def test_grace_holds_the_round_open_for_that_player_alone():
    game = NumberGame(round_ms=ROUND, pause_ms=0)
    game.join(1, grace=300)
    game.join(2)
    game.start(0)
    game.advance(0)
    assert game.advance(ROUND) == [Fell(2, Fate.TIMEOUT)]
    assert game.due == ROUND + 300
    assert game.submit(1, 5, ROUND + 299)[-1] == Ended(Ending.LAST_PLAYER, [1])


def test_nobody_wins_when_all_fall_in_one_round():
    game = playing(2)
    game.join(3)
    game.submit(1, None, 0)
    assert game.advance(ROUND)[-1] == Ended(Ending.ALL_FELL, [])


def test_the_last_number_ends_the_game_for_everyone_still_in():
    game = playing(3)
    for number in range(99):
        game.submit(number % 3 + 1, number + 1, game.deadline - 1)
        if game.phase is Phase.PAUSE:
            game.advance(game.due)
    game.join(4)
    assert game.submit(2, 100, game.deadline - 1)[-1] == Ended(Ending.ALL_USED, [1, 2, 3])


def test_a_newcomer_plays_from_the_next_round_and_keeps_the_game_going():
    game = playing(2)
    game.join(3)
    assert verdict(game, 3, 9) is Verdict.OUT_OF_TURN
    game.submit(1, 5, 0)
    game.submit(2, 5, 0)
    assert game.advance(PAUSE) == [RoundOpened(2, [1, 3])]


def test_the_last_player_wins_at_once_when_the_others_leave():
    assert playing(2).leave(1, 0)[-1] == Ended(Ending.LAST_PLAYER, [2])


def test_who_left_may_return_and_who_was_eliminated_may_not():
    game = playing(4)
    game.leave(1, 0)
    game.submit(2, None, 0)
    game.join(1)
    assert game.still_in == {1, 3, 4}
    with pytest.raises(ValueError, match="may not join"):
        game.join(2)


def test_those_who_fall_in_the_same_round_share_a_rank():
    game = playing(4)
    for player, number in [(1, 1), (2, 2), (3, 3), (4, 3)]:
        game.submit(player, number, 0)
    game.advance(PAUSE)
    for player, number in [(1, 9), (2, 1), (3, 2)]:
        game.submit(player, number, PAUSE)
    assert game.ranks(among=game.players) == {1: 1, 2: 2, 3: 2, 4: 4}


def test_a_collision_costs_a_life_and_the_round_however_often_it_is_sent():
    game = playing(3, lives=3, replay_ms=100)
    game.submit(1, 5, 0)
    assert game.submit(2, 5, 0)[1:] == [LostLife(2, Fate.USED)]
    assert [verdict(game, 2, 5), verdict(game, 2, 6)] == [Verdict.REPEATED, Verdict.OUT_OF_TURN]
    assert game.advance(ROUND) == [LostLife(3, Fate.TIMEOUT), RoundClosed(1, 3, 99)]
    assert (game.collisions, game.claims) == ({5: [2]}, {5: Claim(1, 1)})
    assert game.due == ROUND + PAUSE + 100
    game.advance(game.due)
    assert verdict(game, 2, 5, game.deadline - 1, for_round=1) is Verdict.REPEATED
    assert [game.lives_left(player) for player in (1, 2, 3)] == [3, 2, 2]


def test_with_lives_whoever_lasts_longer_ranks_higher():
    game = playing(3, lives=2)
    for picks in ([1, 2, 1], [3, 1, 1], [4, 1]):
        for player, number in enumerate(picks, 1):
            game.submit(player, number, game.deadline - 1)
        game.advance(game.deadline)
    assert game.ranks(among=game.players) == {1: 1, 2: 2, 3: 3}
    assert game.ending is Ending.LAST_PLAYER


MOVES = st.tuples(
    st.sampled_from(["join", "leave", "submit", "submit", "submit", "wait"]),
    st.integers(1, 5),
    st.integers(0, 30),
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(MOVES, min_size=20, max_size=80), st.booleans(), st.integers(1, 3))
def test_any_play_keeps_the_books_straight_and_can_be_saved(moves, lenient, lives):
    game, now, happened = playing(4, lenient=lenient, lives=lives), 0, []
    for move, player, number in moves:
        if move == "join" and game.may_join(player):
            game.join(player)
        elif move == "leave":
            happened += game.leave(player, now)
        elif move == "submit" and player in game.players:
            happened += game.submit(player, number, now)
        elif move == "wait" and game.due is not None:
            happened += game.advance(now := game.due)
        assert game.awaited <= game.still_in
        assert game.claims.keys() == game.used >= game.collisions.keys()
        for seat, each in game.players.items():
            slips = [e for e in happened if isinstance(e, LostLife | Fell) and e.player == seat]
            assert each.lives_lost == sum(slip != Fell(seat, Fate.LEFT) for slip in slips)
            assert (each.lives_lost == lives) == (each.fate not in (None, Fate.WON, Fate.LEFT))
            assert each.score + each.lives_lost <= game.round
        assert len(game.used) == sum(player.score for player in game.players.values())
        assert (game.due is None) == (game.phase is Phase.OVER)
        assert game.phase is not Phase.ROUND or game.awaited
    assert msgspec.json.decode(msgspec.json.encode(game), type=NumberGame) == game
    assert sum(isinstance(event, Ended) for event in happened) == (game.phase is Phase.OVER)


def test_with_a_limit_on_rounds_whoever_has_kept_the_most_numbers_wins():
    game = NumberGame(round_ms=1000, pause_ms=0, lives=3, most_rounds=3)
    for player in (1, 2, 3):
        game.join(player)
    game.start(0)
    for picks in ([10, 10, 10], [11, 12, 12], [13, 14, 15]):
        assert game.ending is None
        game.advance(0)
        for player, number in enumerate(picks, 1):
            game.submit(player, number, 0)
    assert game.ending == "most_kept"
    assert game.ranks(among=game.players) == {1: 1, 2: 2, 3: 3}
