"""Players who never place a piece: they resign, sit still or vanish."""

import pytest

from rooms.models import Result
from tests.tetris.helpers import begun, place
from tetris.rules.championship import BREAK
from tetris.rules.modes import LastManStanding

MODES = ["straight", "last_man_standing", "championship"]


def ranking(table, guest):
    """The names in the one ALL_GAME_OVER, which the stored results must match."""
    (ending,) = guest.all("ALL_GAME_OVER")
    lines = [(line["rank"], line["name"]) for line in ending["standings"]]
    stored = Result.objects.filter(game=table.game).order_by("rank")
    assert list(stored.values_list("rank", "participant__name")) == lines
    assert [rank for rank, _name in lines] == list(range(1, len(table.room.seats) + 1))
    return [name for _rank, name in lines]


def states(guest):
    members = guest.last("UPDATED_ROOM_MEMBER_STATE")["members"]
    return {member["seat"]: member["state"] for member in members}


@pytest.mark.parametrize(
    "settings", [{}, {"goal": "time"}, {"mode": "last_man_standing"}], ids=repr
)
def test_those_who_resign_during_the_countdown_rank_in_the_order_that_they_lasted(start, settings):
    table, guests = start(4, **settings)
    for guest in guests:
        assert guest.refusal("USER_GAME_OVER") is None
    assert ranking(table, guests[0]) == ["P4", "P3", "P2", "P1"]


@pytest.mark.parametrize("mode", ["straight", "championship"])
@pytest.mark.parametrize("quitter", [0, 1])
def test_on_time_whoever_resigns_loses_to_an_equal_score(start, mode, quitter):
    table, guests = start(mode=mode, goal="time", seconds=5)
    guests[quitter].send("USER_GAME_OVER")
    table.advance(9000)
    assert ranking(table, guests[0])[1] == f"P{quitter + 1}"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("how", ["resign", "vanish"])
def test_the_one_who_stays_is_champion(start, players, how):
    table, (*others, stayer) = start(players, mode="championship")
    for guest in others:
        if how == "vanish":
            guest.drop()
        else:
            assert guest.refusal("USER_GAME_OVER") is None
    for _round in range(4):
        table.advance(BREAK + 30_000)
        for guest in others if how == "resign" else ():
            assert guest.refusal("USER_GAME_OVER") is None
    assert ranking(table, stayer)[0] == f"P{players}"


def test_a_player_who_resigns_while_waiting_for_a_match_is_shown_as_out(start):
    table, guests = start(3, mode="championship")
    (waiting,) = [guest for guest in guests if states(guest)[guest.seat] == "waiting"]
    waiting.send("USER_GAME_OVER")
    table.advance(1000)
    assert sorted(states(waiting).values()) == ["out", "playing", "playing"]


def test_an_empty_seat_earns_nothing_and_is_cut_before_a_slow_player():
    heat = begun(LastManStanding, pieces="O", interval=45_000)
    place(heat, 2, "D" + "G" * 18, now=20_000)
    for now in (32_000, 40_000, 45_000):
        heat.tick(now)
    assert [(well.n, well.score, well.out) for well in heat.wells.values()] == [
        (2, 0, "cut"),
        (1, 1, "ended"),
    ]


@pytest.mark.parametrize("mode", MODES)
def test_the_default_room_lets_a_crowd_in_and_waits_for_the_admin(start, mode):
    table, guests = start(25, mode=mode)
    assert all(guest.last("START_TETRIS_GAME_SESSION") for guest in guests)
    assert table.join("Late").last("GAME_SESSION_STARTED")
