"""The life of a game in a room."""

import pytest
from rest_framework.exceptions import ValidationError

from rooms.models import Game, Result
from tests.support.table import Table
from tests.tetris.helpers import play
from tetris import limits
from tetris.rules.championship import BREAK, COUNTDOWN
from tetris.rules.garbage import Committed


def results(table):
    rows = Result.objects.filter(game=table.game).order_by("rank")
    return list(rows.values_list("rank", "participant__name"))


def test_a_race_is_played_to_its_target_and_its_figures_are_stored(start):
    table, (host, guest) = start(target_score=1500)
    play(table, [guest], 60_000)
    winner = guest.last("ALL_GAME_OVER")["standings"][0]
    assert host.all("ALL_GAME_OVER") == guest.all("ALL_GAME_OVER") != []
    assert results(table) == [(1, "P2"), (2, "P1")]
    stored = Result.objects.get(rank=1)
    assert stored.score == winner["score"] >= 1500
    assert stored.details == {key: winner[key] for key in ("lines", "pieces", "pps", "apm")}
    assert winner["pps"] == pytest.approx(4, abs=0.3)
    assert host.last("UPDATED_ROOM_MEMBER_STATE")["members"][0]["score"] == stored.score
    phases = [session["phase"] for session in guest.all("UPDATED_GAME_SESSION_DATA")]
    assert phases == ["playing", "over"]


@pytest.mark.parametrize("mode", ["straight", "last_man_standing", "championship"])
def test_a_game_that_everyone_leaves_still_ends_with_one_result(start, mode):
    table, guests = start(5, mode=mode)
    for guest in guests:
        guest.drop()
    table.advance(200_000)
    assert [rank for rank, _name in results(table)] == [1, 2, 3, 4, 5]
    assert not table.room.timers


def test_settings_out_of_range_name_their_field(owner):
    with pytest.raises(ValidationError) as error:
        Table.create(owner, "tetris", mode="solo", best_of=2, level=0)
    assert set(error.value.detail) == {"mode", "best_of", "level"}


def test_commands_out_of_turn_or_from_the_wrong_person_are_refused(owner):
    table = Table.create(owner, "tetris", max_players=2)
    host, guest, spectator = table.host("Max"), table.join("Ada"), table.watch()
    assert table.join("Bo").last("ERROR")["code"] == "full"
    assert host.refusal("ADD_BOTS", strength="easy") == "full"
    assert guest.refusal("PLACE", epoch=0, n=0, path="H") == "out_of_turn"
    assert guest.refusal("USER_GAME_OVER") == "out_of_turn"
    assert guest.refusal("START_TETRIS_GAME") == "forbidden"
    host.send("START_TETRIS_GAME")
    assert host.refusal("START_TETRIS_GAME") == "out_of_turn"
    assert host.refusal("ADD_BOTS", strength="easy") == "out_of_turn"
    assert host.refusal("DECIDE_MATCH", match=1, winner=1) == "no_bracket"
    assert spectator.refusal("USER_GAME_OVER") == "forbidden"
    for path in ("HH", "H\n", "X", "G" * 257):
        assert guest.refusal("PLACE", epoch=0, n=0, path=path) == "malformed"


def test_last_man_standing_starts_when_full_and_shows_the_drop_zone(owner):
    table = Table.create(owner, "tetris", mode="last_man_standing", max_players=3, cut_seconds=5)
    host = table.host(playing=False)
    ada, bo, cy = (table.join(name) for name in ("Ada", "Bo", "Cy"))
    play(table, [bo, cy], 6000)
    assert host.last("UPDATED_ROOM_MEMBER_STATE")["cut"] == {"at": 8000, "count": 1}
    assert [guest.last("RANK")["danger"] for guest in (ada, bo, cy)] == [True, False, False]
    play(table, [bo, cy], 10_000)
    assert host.all("FEED")[0]["entries"] == [
        {"seat": ada.seat, "name": "Ada", "reason": "cut", "by": None}
    ]
    assert results(table)[2] == (3, "Ada")


def test_a_stand_in_starts_and_steers_but_cannot_delete_or_decide_their_own_match(owner):
    table = Table.create(owner, "tetris", mode="championship")
    host, ada, bo = table.host(playing=False), table.join("Ada"), table.join("Bo")
    host.drop()
    table.advance(5000)
    assert bo.last("UPDATED_GAME_SESSION_DATA")["admin"]["name"] == "Ada"
    assert ada.refusal("START_TETRIS_GAME") is None
    assert ada.refusal("DELETE_TETRIS_GAME_SESSION") == "forbidden"
    assert ada.refusal("DECIDE_MATCH", match=1, winner=ada.seat) == "forbidden"
    host.connect()
    assert bo.last("UPDATED_GAME_SESSION_DATA")["admin"] is None
    assert host.refusal("DECIDE_MATCH", match=1, winner=9) == "no_such_seat"
    assert host.refusal("DECIDE_MATCH", match=1, winner=bo.seat) is None
    assert host.refusal("DECIDE_MATCH", match=1, winner=ada.seat) == "out_of_turn"
    assert (results(table), ada.last("MATCH")["how"]) == ([(1, "Bo"), (2, "Ada")], "decided")


def test_a_late_game_over_does_not_lose_the_next_game_of_a_match(start):
    _table, (_host, guest) = start(mode="championship", best_of=3)
    epoch = guest.last("WELL")["epoch"]
    guest.send("USER_GAME_OVER", epoch=epoch)
    guest.send("USER_GAME_OVER", epoch=epoch)
    assert sorted(guest.last("MATCH")["wins"]) == [0, 1]


@pytest.mark.parametrize("mode", ["straight", "last_man_standing", "championship"])
def test_a_removed_player_leaves_no_gap_in_the_results(start, mode):
    table, (host, second, third) = start(3, mode=mode)
    host.send("REMOVE_PLAYER", seat=second.seat)
    play(table, [third], 200_000, every=1000)
    assert results(table) == [(1, "P3"), (2, "P1")]


def test_topping_out_just_after_winning_a_game_does_not_lose_the_next(start):
    table, guests = start(2, mode="championship", goal="knockout", best_of=3)
    epoch = guests[0].last("WELL")["epoch"]
    guests[1].send("PLAYED", time=epoch)
    table.advance(COUNTDOWN + 1200)
    guests[0].send("USER_GAME_OVER", epoch=epoch, time=epoch + 1000)
    guests[1].send("USER_GAME_OVER", epoch=epoch, time=epoch + 1100)
    assert table.match.play.contest.games_won == {2: 1}


def test_a_bot_that_garbage_has_beaten_plays_its_next_game(owner):
    table = Table.create(owner, "tetris", mode="championship", goal="knockout", best_of=3)
    host = table.host(playing=False)
    host.send("ADD_BOTS", strength="medium", count=2)
    host.send("START_TETRIS_GAME")
    contest = table.match.play.contest
    contest.heat_of[1].wells[1].inbox.batches.append(Committed([0] * 30, 0))
    table.advance(COUNTDOWN + BREAK + 3000)
    assert (contest.games_won[2], contest.heat_of[1].id) == (1, 2)
    assert contest.heat_of[1].wells[1].n > 0


def test_bots_play_a_championship_and_come_back_for_the_rematch(owner):
    table = Table.create(owner, "tetris", mode="championship", target_score=500, attacks=True)
    host = table.host(playing=False)
    assert host.refusal("ADD_BOTS", strength="easy", count=2) is None
    assert host.refusal("ADD_BOTS", strength="hard", count=limits.BOTS) == "too_many_bots"
    host.send("ADD_BOTS", strength="hard")
    host.send("START_TETRIS_GAME")
    table.advance(120_000)
    assert results(table)[0] == (1, "Hard bot")
    assert host.all("FALLING")
    host.send("MOVE_ON")
    rematch = Table(Game.objects.get(code=host.last("FORWARD")["code"]))
    rematch.restart()
    assert sorted(rematch.match.lineup.choices.bots.values()) == ["easy", "easy", "hard"]
