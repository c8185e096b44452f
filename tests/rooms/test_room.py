"""What every game gets from its room, shown on the smallest game."""

from dataclasses import replace

import pytest

from rooms import limits
from rooms.core.lag import ALLOWANCE_MS, Lag
from rooms.core.protocol import Close
from rooms.games import codes, lobby
from rooms.models import Game, Result
from rooms.registry import GAME_TYPES
from rooms.running import store
from rooms.running.store import Written
from tests.support.table import Table


def play(table, *names):
    host, guests = table.host(), [table.join(name) for name in names]
    host.send("START")
    for _ in range(3):
        guests[0].send("TAP")
    return host, guests


def results(table):
    return list(
        table.game.results.order_by("rank").values_list("participant__name", "rank", "score")
    )


def test_a_game_is_played_to_stored_results(table):
    play(table, "Ada", "Bo")
    table.game.refresh_from_db()
    assert results(table) == [("Ada", 1, 3), ("Bo", 2, 0)]
    assert (table.game.status, table.game.players) == ("finished", 2)


def test_removing_the_winner_afterwards_leaves_no_gap_in_the_results(table):
    host, (ada, _bo) = play(table, "Ada", "Bo")
    host.send("REMOVE_PLAYER", seat=ada.seat)
    assert results(table) == [("Bo", 1, 0)]


def test_a_restart_keeps_seats_state_and_the_clock(table):
    host, ada = table.host(), table.join("Ada", about="Counts things")
    host.send("START")
    table.advance(5000)
    ada.send("TAP")
    before = ada.reload().welcome
    table.restart()
    assert ada.connect().welcome == before
    assert before["state"] == {"1": 1}


def test_a_join_that_is_repeated_from_the_same_device_gets_the_same_seat(table):
    first, again = table.join("Ada", device="secret"), table.join("Ada", device="secret")
    assert again.seat == first.seat
    assert table.join("Ada", device="another").last("NAME_TAKEN")


def test_a_token_opens_only_its_own_room(table, owner):
    token = table.join("Ada").token
    other = Table.create(owner, "taps")
    other.join("Bo")
    assert other.join(token=token).last("ERROR")["code"] == "invalid_token"
    assert table.join(token=token[:-1]).last("ERROR")["code"] == "invalid_token"


def test_nobody_joins_a_game_that_has_started_but_anyone_may_watch(table):
    table.host().send("START")
    assert table.join("Late").last("TOO_LATE")
    assert table.watch().welcome["seat"] is None


def test_a_ban_holds_by_device_and_by_name_across_a_restart(table):
    host, troll = table.host(), table.join("Troll", device="phone")
    host.send("REMOVE_PLAYER", seat=troll.seat, ban=True)
    assert troll.closed == Close.REMOVED
    table.restart()
    assert troll.connect().last("ERROR")["code"] == "removed"
    assert table.join("Angel", device="phone").last("ERROR")["code"] == "banned"
    assert table.join("troll").last("ERROR")["code"] == "banned"
    assert table.join("Ada").seat == troll.seat + 1


def test_a_removed_player_may_join_again_unless_banned(table):
    host, ada = table.host(), table.join("Ada")
    host.send("REMOVE_PLAYER", seat=ada.seat)
    assert table.join("Ada").welcome["count"] == 1


def test_a_locked_room_lets_only_its_players_back_in(table):
    host, ada = table.host(), table.join("Ada")
    host.send("SET_ROOM", locked=True)
    table.restart()
    assert table.join("Bo").last("ERROR")["code"] == "locked"
    assert ada.connect().welcome["room"]["locked"] is True


def test_the_name_filter_is_optional(table):
    assert table.join("Big Dick").welcome
    table.host().send("SET_ROOM", nameFilter=True)
    assert table.join("sh1t").last("ERROR")["code"] == "invalid_name"


def test_a_rename_frees_the_old_name_and_is_stored(table):
    host, ada, _ = table.host(), table.join("Ada"), table.join("Bo")
    assert host.refusal("RENAME_PLAYER", seat=ada.seat, name="BO") == "name_taken"
    host.send("RENAME_PLAYER", seat=ada.seat, name="Grace")
    assert ada.last("SEAT")["name"] == "Grace"
    assert table.join("Ada").welcome
    assert table.game.participants.get(seat=ada.seat).name == "Grace"


def test_the_roster_and_its_differences_add_up_to_a_fresh_roster(table, monkeypatch):
    monkeypatch.setattr(limits, "SMALL_ROOM", 3)
    host = table.host()
    guests = [table.join(f"Guest {number}") for number in range(8)]
    table.advance(100)
    guests[0].drop()
    host.send("REMOVE_PLAYER", seat=guests[1].seat)
    host.send("RENAME_PLAYER", seat=guests[2].seat, name="Renamed")
    table.advance(1000)
    roster = {}
    for name, news in host.events:
        if name in ("PLAYER_JOINED", "ROSTER"):
            roster |= {row["seat"]: row for row in news["joined"] + news["changed"]}
            roster = {seat: row for seat, row in roster.items() if seat not in news["left"]}
    assert list(roster.values()) == host.reload().welcome["players"]
    assert guests[-1].welcome["players"] is None
    assert guests[-1].last("ROSTER") == {"count": 7, "joined": [], "changed": [], "left": []}


def test_a_player_stands_in_for_an_absent_host_but_cannot_delete(taps, owner, monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "taps", replace(taps, stand_in=True))
    table = Table.create(owner, "taps")
    ada = table.join("Ada")
    table.advance(10_000)
    assert ada.refusal("START") == "forbidden"
    host = table.host()
    host.drop()
    table.advance(10_000)
    assert ada.refusal("START") is None
    assert ada.refusal("DELETE_GAME") == "forbidden"
    host.connect()
    assert ada.refusal("START") == "forbidden"


def test_a_rematch_carries_profiles_over_and_is_made_once(table):
    host, (ada, _) = play(table, "Ada", "Bo")
    host.send("MOVE_ON")
    host.send("MOVE_ON")
    forward = ada.reload().last("FORWARD")
    rematch = Table(Game.objects.exclude(code=table.code).get(code=forward["code"]))
    assert Game.objects.count() == 2
    assert rematch.join(token=forward["token"]).welcome["seat"]["name"] == "Ada"
    assert rematch.join(token=forward["token"]).welcome["count"] == 1


def test_a_rematch_keeps_bans_and_can_be_started_but_not_made_by_a_stand_in(
    taps, owner, monkeypatch
):
    monkeypatch.setitem(GAME_TYPES, "taps", replace(taps, stand_in=True))
    table = Table.create(owner, "taps")
    troll = table.join("Troll", device="phone")
    host, (ada,) = play(table, "Ada")
    host.send("REMOVE_PLAYER", seat=troll.seat, ban=True)
    host.drop()
    table.advance(10_000)
    assert ada.refusal("MOVE_ON") == "forbidden"
    assert Game.objects.count() == 1
    host.connect().send("MOVE_ON")
    rematch = Table(Game.objects.get(code=ada.last("FORWARD")["code"]))
    assert rematch.join("Angel", device="phone").last("ERROR")["code"] == "banned"
    ada = rematch.join(token=ada.last("FORWARD")["token"])
    rematch.advance(10_000)
    assert ada.refusal("START") is None


def test_deleting_takes_the_guests_data_but_not_the_code(table, owner, monkeypatch):
    host, (ada,) = play(table, "Ada")
    host.send("DELETE_GAME")
    assert ada.closed == Close.DELETED
    assert not Game.objects.exists()
    assert not Result.objects.exists()
    monkeypatch.setattr(codes, "random_code", iter([table.code, "FRESH3"]).__next__)
    assert lobby.create_game(owner, "taps", {}).code == "FRESH3"


def test_a_batch_is_written_once_and_never_from_an_old_epoch(table, taps):
    table.join("Ada")
    table.room.finish()
    batch, _ = table.room.take_batch()
    old = table.lease
    assert store.write(old, taps, batch) is Written.SAVED
    first = table.game.results.get().pk
    assert store.write(old, taps, batch) is Written.SAVED
    table.restart()
    assert store.write(old, taps, replace(batch, number=99)) is Written.LOST
    assert table.game.results.get().pk == first


def test_the_host_sees_round_trips_that_the_server_measured_worst_first(table):
    host, near, far = table.host(), table.join("Near"), table.join("Far")
    for guest, trip in ((near, 10), (far, 300)):
        guest.send("PING", sent=0)
        table.advance(trip)
        guest.send("PING", sent=1, echo=guest.last("PONG")["now"], error=trip / 2)
    near.send("PING", sent=2, echo=-5000)
    host.send("LIST_CONNECTIONS")
    rows = host.last("CONNECTIONS")["worst"]
    assert [(row["name"], row["roundTrip"]) for row in rows] == [("Far", 300), ("Near", 10)]


def test_an_honest_lag_is_refunded_at_every_tap():
    lag = Lag(round_trip=300)
    assert [lag.tap_time(1000, 1150) for _ in range(20)] == [1000] * 20


def test_a_forged_stamp_gains_no_more_than_the_allowance_and_then_only_its_refill():
    lag = Lag(round_trip=4)
    assert 5000 - lag.tap_time(0, 5000) == ALLOWANCE_MS
    assert 5000 - lag.tap_time(0, 5000) == pytest.approx(23)
    assert lag.tap_time(9000, 5000) == 5000
