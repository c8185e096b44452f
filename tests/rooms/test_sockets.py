"""The shared socket protocol, on real sockets, under each server."""

import json
import socket as sockets
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rooms import limits
from rooms.core.protocol import Close


@pytest.fixture(scope="module", params=["daphne", "uvicorn"])
def running(request, make_server):
    with make_server("--server", request.param) as server:
        yield server
        assert server.errors() == []


@pytest.fixture
def server(running):
    yield running
    running.close_sockets()


@pytest.fixture
def account(server):
    return server.account()


@pytest.fixture
def code(account):
    return account.create_game("numbergame")


def join(server, code, name="Ada", **entry):
    client = server.socket("numbergame")
    client.send("JOIN_GAME", roomName=code, userName=name, **entry)
    client.welcome = client.expect("WELCOME")
    return client


def is_served(client):
    client.send("PING", sent=1.5)
    return client.expect("PONG", lambda pong: pong["sent"] == 1.5)


def test_a_code_is_forgiving_of_case_and_spaces(server, code):
    assert join(server, f" {code[:3].lower()} {code[3:]} ").welcome["code"] == code


def test_the_socket_stays_open_for_another_try(server, code):
    join(server, code, "Ada")
    client = server.socket("numbergame")
    client.send("JOIN_GAME", roomName="NOSUCH", userName="Bo")
    client.expect("NO_SUCH_ROOM")
    client.send("JOIN_GAME", roomName=code, userName=" aDA")
    client.expect("NAME_TAKEN")
    client.send("JOIN_GAME", roomName=code, userName="Bo")
    assert client.expect("WELCOME")["seat"]["name"] == "Bo"


def test_a_code_opens_only_its_own_kind_of_game(server, code):
    join(server, code)
    client = server.socket("night")
    client.send("JOIN_GAME", roomName=code, userName="Bo")
    assert client.expect("NO_SUCH_ROOM")["code"] == "no_such_room"


def test_the_newest_socket_takes_the_seat(server, code):
    first = join(server, code)
    second = join(server, code, None, token=first.welcome["token"])
    assert second.welcome["seat"]["seat"] == first.welcome["seat"]["seat"]
    assert first.close_code() == Close.REPLACED


def test_events_sent_right_behind_the_join_keep_their_order(server, code):
    client = server.socket("numbergame")
    entry = {"event": "JOIN_GAME", "data": {"roomName": code, "userName": "Ada"}}
    client.socket.send(json.dumps([entry, {"event": "DELETE_GAME"}]))
    client.expect("WELCOME")
    assert client.expect("ERROR")["code"] == "forbidden"


def test_only_the_games_account_can_host(server, account, code):
    for stranger in (None, server.account()):
        client = server.socket("numbergame", stranger)
        client.send("HOST_GAME", roomName=code)
        assert client.expect("ERROR")["code"] == "forbidden"
    for headers in (
        {"Cookie": f"sessionid={account.session}"},
        {"Authorization": f"Token {account.token}"},
    ):
        client = server.socket("numbergame", additional_headers=headers)
        client.send("HOST_GAME", roomName=code)
        assert client.expect("WELCOME")["owner"] is True


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", "http://["]
)
def test_a_page_from_another_origin_cannot_open_a_socket(server, origin):
    with pytest.raises(InvalidStatus, match=r"40[03]"):
        server.socket("numbergame", origin=origin)


def test_an_unknown_path_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.socket("chess")


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ("not json", "malformed"),
        ('{"data": {}}', "malformed"),
        ('{"event": "PING", "data": {"sent": "soon"}}', "malformed"),
        ('{"event": "PING", "data": {"x": ' + "[" * 8000, "malformed"),
        (b"\x00\x01", "malformed"),
        ('{"event": "DANCE", "data": {}}', "unknown_event"),
        ('{"event": "MOVE_ON", "data": {}}', "forbidden"),
        ("x" * (limits.FRAME_BYTES + 1), "too_large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_message_gets_its_cause_and_the_socket_goes_on(server, code, frame, cause):
    client = join(server, code)
    client.socket.send(frame)
    assert client.expect("ERROR")["code"] == cause
    assert is_served(client)


def test_a_huge_frame_ends_only_its_own_socket(server, code):
    other, client = join(server, code, "Bo"), join(server, code)
    with suppress(ConnectionClosed):
        client.socket.send("x" * (limits.FRAME_BYTES_READ + 1))
    assert client.close_code() in (1006, 1009)
    assert is_served(other)


def test_a_flood_is_told_and_cut_off(server, code):
    other, client = join(server, code, "Bo"), join(server, code)
    client.socket.send(json.dumps([{"event": "X"}] * (limits.EVENT_BURST + 1)))
    assert client.expect("ERROR")["code"] == "too_fast"
    assert client.close_code() == Close.TOO_FAST
    assert is_served(other)


def test_copies_of_an_urgent_event_count_once(server, code):
    client = join(server, code)
    ping = {"event": "PING", "data": {"sent": 7}, "id": 1}
    client.socket.send(json.dumps([ping, ping, ping]))
    assert is_served(client)
    assert [data["sent"] for name, data in client.events if name == "PONG"] == [7, 1.5]


def test_a_client_that_stops_reading_is_cut_off(server, account, code):
    host = server.socket("numbergame", account)
    host.send("HOST_GAME", roomName=code)
    host.expect("WELCOME")
    small = sockets.create_connection((server.host, server.port))
    small.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    stalled = server.socket("numbergame", sock=small, max_queue=1)
    stalled.send("JOIN_GAME", roomName=code, userName="Stalled")
    host.expect("PLAYER_JOINED")
    # Rosters of these long profiles, one for each rename, soon fill the stalled socket.
    long = "👩‍👩‍👧‍👦"
    for number in range(40):
        join(server, code, f"{number}{long * 30}", about=long * 80).close()

    host.expect("PLAYER_JOINED", lambda news: news["count"] == 41)
    for number in range(400):
        host.send("RENAME_PLAYER", seat=3, name=f"Name {number}")
        if not host.expect("ROSTER")["players"][0]["online"]:
            break
    else:
        pytest.fail("The server holds tens of megabytes for a client that reads nothing.")
    assert is_served(host)


def test_deleting_a_game_through_the_api_ends_its_room(server, account, code):
    client = join(server, code)
    assert account.request("DELETE", f"/api/games/{code}/").status_code == 204
    client.expect("GAME_DELETED")
    assert client.close_code() == Close.DELETED


def test_a_large_body_is_refused_before_it_is_sent(server):
    with sockets.create_connection((server.host, server.port), timeout=30) as raw:
        raw.sendall(
            b"POST /api/games/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
            % (limits.REQUEST_BYTES + 1)
        )
        assert raw.recv(4096).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("enters_again", [False, True])
def test_a_hosts_open_socket_loses_its_rights_with_its_login(server, enters_again):
    account = server.account()
    code = account.create_game("numbergame")
    host = server.socket(
        "numbergame", additional_headers={"Cookie": f"sessionid={account.session}"}
    )
    host.send("HOST_GAME", roomName=code)
    host.send("SET_ROOM", locked=True)
    host.expect("ROOM", lambda room: room["locked"])
    server.run(
        "from accounts.models import User\n"
        f"User.objects.filter(pk={account.id}).update(password='another')"
    )
    if enters_again:
        host.send("HOST_GAME", roomName=code)
        assert host.expect("ERROR")["code"] == "already_in"
    host.send("DELETE_GAME")
    assert host.expect("ERROR")["code"] == "forbidden"
    assert host.close_code() == 4000
    assert account.request("GET", f"/api/games/{code}/").status_code == 200
