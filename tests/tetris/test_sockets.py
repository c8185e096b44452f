"""Tetris over real sockets."""

import json
import time

import pytest

from tests.tetris.helpers import Client


def enter(socket, event, code, name):
    socket.send(event, roomName=code, userName=name)
    return socket.expect("TETRIS_GAME_SESSION_DATA")


def wait_for_the_start(socket, well):
    while True:
        socket.send("PING", sent=0)
        left = well["starts"] - socket.expect("PONG")["now"]
        if left <= 0:
            return
        time.sleep(left / 1000)


@pytest.fixture
def lobby(server):
    def lobby(**settings):
        account = server.account()
        code = account.create_game("tetris", **settings)
        host = server.socket("tetris", account)
        enter(host, "NEW_TETRIS_GAME_SESSION", code, "Max")
        return account, code, host

    return lobby


def test_a_client_that_knows_only_the_fixed_names_plays_a_game(server, lobby):
    account, code, host = lobby(mode="straight")
    host.send("START_TETRIS_GAME")
    host.expect("TETRIS_GAME_ROOM_SIZE")

    guest = server.socket("tetris")
    guest.send("JOIN_TETRIS_GAME_SESSION", roomName="AAAAAA", userName="Ada")
    guest.expect("INVALID_TETRIS_GAME_ROOM")
    guest.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName=" mAX")
    guest.expect("USERNAME_TAKEN_ERROR")
    assert enter(guest, "JOIN_TETRIS_GAME_SESSION", code, "Ada")["state"]["phase"] == "lobby"
    joined = host.expect("PLAYER_JOIN_GAME_ROOM", lambda news: news["count"] == 2)
    assert [player["name"] for player in joined["players"]] == ["Max", "Ada"]

    for event in ("START_TETRIS_GAME", "DELETE_TETRIS_GAME_SESSION"):
        guest.send(event)
        assert guest.expect("ERROR")["code"] == "forbidden"
    host.send("START_TETRIS_GAME")
    for socket in (host, guest):
        assert socket.expect("UPDATED_GAME_SESSION_DATA")["phase"] == "playing"
        socket.expect("START_TETRIS_GAME_SESSION")
        assert socket.expect("UPDATED_ROOM_MEMBER_STATE")["alive"] == 2

    late = server.socket("tetris")
    late.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName="Bo")
    late.expect("GAME_SESSION_STARTED")

    host.send("USER_GAME_OVER")
    for socket in (host, guest):
        standings = socket.expect("ALL_GAME_OVER")["standings"]
        assert [(line["rank"], line["name"]) for line in standings] == [(1, "Ada"), (2, "Max")]
    assert [player["name"] for player in account.results(code)] == ["Ada", "Max"]
    assert all(isinstance(data, dict) for _event, data in host.events + guest.events)


@pytest.mark.parametrize("mode", ["last_man_standing", "championship"])
def test_the_fixed_names_are_enough_for_the_other_modes_too(server, lobby, mode):
    account, code, host = lobby(mode=mode)
    host.send("START_TETRIS_GAME")
    host.expect("TETRIS_GAME_ROOM_SIZE")
    guests = [server.socket("tetris") for _ in range(2)]
    for guest, name in zip(guests, ["Ada", "Bo"], strict=True):
        enter(guest, "JOIN_TETRIS_GAME_SESSION", code, name)
    host.send("START_TETRIS_GAME")
    for guest in guests:
        guest.expect("START_TETRIS_GAME_SESSION")
        guest.send("USER_GAME_OVER")
    names = [line["name"] for line in host.expect("ALL_GAME_OVER")["standings"]]
    assert (names[0], len(names)) == ("Max", 3)
    assert [player["name"] for player in account.results(code)] == names


@pytest.mark.parametrize("started", [False, True])
def test_deleting_a_game_ends_it_for_all(server, lobby, started):
    account, code, host = lobby()
    guest = server.socket("tetris")
    enter(guest, "JOIN_TETRIS_GAME_SESSION", code, "Ada")
    if started:
        host.send("START_TETRIS_GAME")
    host.send("DELETE_TETRIS_GAME_SESSION")
    ending = guest.expect("ALL_GAME_OVER")
    assert (ending["deleted"], len(ending["standings"])) == (True, 2 * started)
    assert account.request("GET", f"/api/games/{code}/").status_code == 404


def test_forged_scores_unreachable_spots_wrong_order_and_inhuman_rates_are_refused(server, lobby):
    _account, code, host = lobby(goal="time", seconds=600)
    cheat = server.socket("tetris")
    enter(cheat, "JOIN_TETRIS_GAME_SESSION", code, "Eve")
    host.send("START_TETRIS_GAME")
    well = cheat.expect("WELL")
    wait_for_the_start(cheat, well)

    cheat.send("PLACE", epoch=well["epoch"], n=0, path="H", score=999_999)
    error = cheat.expect("ERROR")
    assert (error["code"], "score" in error["message"]) == ("malformed", True)
    for n, path, fault in [(0, "L" * 9 + "H", "unreachable"), (3, "H", "out_of_order")]:
        cheat.send("PLACE", epoch=well["epoch"], n=n, path=path)
        assert cheat.expect("ERROR")["code"] == fault
        well = cheat.expect("WELL")
        assert (well["n"], well["score"], well["board"]) == (0, 0, "")

    client, event = Client(), "WELL"
    client.hear(event, well)
    while event != "ERROR":
        if burst := [{"event": name, "data": data} for name, data in iter(client.move, None)]:
            cheat.socket.send(json.dumps(burst))
        event, data = cheat.receive()
        client.hear(event, data)
    assert data["code"] == "too_fast"

    score = cheat.expect("WELL")["score"]
    host.expect("SCORES", lambda data: data["scores"][0][1] == score)
    assert "ERROR" not in dict(host.events)


def test_anyone_practises_alone_under_the_same_checks(server):
    socket = server.socket("tetris/practice")
    for event, data, code in [
        ("PLACE", {"epoch": 0, "n": 0, "path": "H"}, "out_of_turn"),
        ("PRACTISE", {"goal": "lines", "level": 99}, "malformed"),
        ("START_TETRIS_GAME", {}, "unknown_event"),
    ]:
        socket.send(event, data)
        assert socket.expect("ERROR")["code"] == code

    socket.send("PRACTISE", goal="timed")
    now, well = socket.expect("PRACTICE_STARTED")["now"], socket.expect("WELL")
    assert well["ends"] - well["starts"] == 120_000
    time.sleep((well["starts"] - now) / 1000)
    socket.send("PLACE", epoch=well["epoch"], n=0, path="G")
    assert socket.expect("ERROR")["code"] == "unreachable"
    epoch = socket.expect("WELL")["epoch"]
    socket.send("PLACE", epoch=epoch, n=0, path="H")
    socket.send("USER_GAME_OVER", epoch=epoch)
    result = socket.expect("PRACTICE_OVER")
    assert (result["completed"], result["score"], result["pieces"]) == (False, 38, 1)

    socket.send("PRACTISE", goal="endless", level=19)
    well = socket.expect("WELL")
    assert (well["n"], well["gravity"], well["ends"]) == (0, 0, None)
