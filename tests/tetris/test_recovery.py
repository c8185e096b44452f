import pytest

from rooms.models import Result
from tests.support.table import Table
from tests.tetris.helpers import painted, play
from tetris import replays
from tetris.models import Replay


@pytest.mark.parametrize("mode", ["straight", "last_man_standing", "championship"])
def test_a_crash_is_a_countdown_that_loses_under_two_seconds_and_no_replay_step(start, mode):
    table, guests = start(4, mode=mode, attacks=True, goal="time", seconds=12, cut_seconds=10)
    play(table, guests, 8750)
    before = guests[0].reload().welcome["state"]["well"]
    crashed = table.now

    table.restart()
    for guest in guests:
        guest.connect()
    after = guests[0].welcome["state"]["well"]
    assert crashed - table.now < 2000
    assert before["n"] - 8 <= after["n"] <= before["n"]
    assert after["starts"] > table.now
    assert after["epoch"] != before["epoch"]
    if after["ends"]:
        assert after["ends"] - after["starts"] == before["ends"] - table.now

    play(table, guests, 60_000)
    assert sorted(Result.objects.values_list("rank", flat=True)) == [1, 2, 3, 4]
    last = Replay.objects.order_by("heat").last()
    wells = {seat: heat.wells[seat] for seat, heat in table.match.play.contest.heat_of.items()}
    boards = painted(replays.read_page(last, wells, 0)["steps"])
    assert boards == {seat: str(well.board) for seat, well in wells.items()}


def test_a_finished_game_comes_back_with_its_standings(start):
    table, (host, guest) = start()
    guest.send("USER_GAME_OVER")
    standings = host.last("UPDATED_ROOM_MEMBER_STATE")
    table.restart()
    state = guest.connect().welcome["state"]
    assert (state["phase"], state["standings"]) == ("over", standings)
    assert state["well"]["out"] == state["feed"][0]["reason"] == "resigned"


def test_bots_play_on_after_a_crash(owner):
    table = Table.create(owner, "tetris", target_score=1000)
    host = table.host("Max")
    host.send("ADD_BOTS", strength="hard")
    host.send("START_TETRIS_GAME")
    table.advance(5000)
    table.restart()
    table.advance(60_000)
    assert Result.objects.get(rank=1, participant__bot=True).score >= 1000


def test_a_chosen_target_outlives_a_restart(start):
    table, (host, _guest) = start(attacks=True)
    host.send("TARGET", strategy="leader")
    table.advance(1000)
    table.restart()
    assert host.connect().welcome["state"]["well"]["strategy"] == "leader"
