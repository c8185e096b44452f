"""Wrong codes from a shared address stop a guesser, and nobody who scanned the QR code."""

import os

import pytest
import segno
from django.test import Client

from accounts.models import User
from benchmarks.server import ROOT
from rooms import limits, views
from rooms.core import tokens
from rooms.games import lobby


@pytest.fixture
def barred(db, client, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_PER_MINUTE", 1)
    client.get("/play/WRONG/")
    return client


@pytest.fixture
def game(owner, taps):
    return lobby.create_game(owner, "taps", {})


def test_the_qr_code_leads_past_the_limit_and_is_no_denser_for_it(barred, game, monkeypatch):
    drawn, make = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda text: drawn.append(text) or make(text))
    monkeypatch.setattr(views, "guest_origins", lambda request: ["http://192.168.100.100:8000"])
    Client(REMOTE_ADDR="192.0.2.1").get(f"/games/{game.code}/qr.svg")
    [address] = drawn
    plain = address.partition("?")[0]
    assert make(address).version == make(plain).version == 3
    assert "Scan the QR code" in barred.get(f"/play/{game.code}/").text
    assert barred.get(address.partition(":8000")[2]).status_code == 200


def test_a_key_tells_nothing_about_any_other_code(barred, owner, game):
    other = lobby.create_game(owner, "taps", {})
    barred.force_login(User.objects.create_user("pupil"))
    for key in tokens.key_for(other.code), "", "A" * 8, "\u00e9":
        for code in game.code, "WRONG":
            assert barred.get(f"/play/{code}/", {"k": key}).status_code == 429


def test_a_player_the_host_and_a_listed_game_pass_too(barred, owner, game):
    hosted, listed = (lobby.create_game(owner, "taps", {}, public=each) for each in (False, True))
    barred.cookies[f"seat-{game.code}"] = tokens.sign(tokens.SeatToken(game.code, 1))
    assert [barred.get(f"/play/{each.code}/").status_code for each in (game, listed)] == [200, 200]
    barred.force_login(owner)
    assert barred.get(f"/host/{hosted.code}/").status_code == 200


# The allowance comes back by the second, so the server's own limit is set to nothing.
def test_a_scanned_key_works_on_the_socket_and_on_into_a_nights_game(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from rooms import limits\nlimits.WRONG_CODES_PER_MINUTE = 0"
    )
    server = start_server(PYTHONPATH=f"{tmp_path}{os.pathsep}{ROOT}")
    account, pupil = server.account(), server.account()
    night, other = account.create_game("night"), account.create_game("night")

    def knock(event, code, game="night", account=None, **entry):
        socket = server.socket(game, account)
        socket.send(event, roomName=code, **entry)
        return socket

    assert server.request("GET", "/play/WRONG/").status_code == 404
    for event, who in ("JOIN_GAME", None), ("HOST_GAME", pupil):
        refused = knock(event, night, account=who, userName="Eve", key="A" * 8)
        assert refused.expect("ERROR")["code"] == "too_many_guesses"
    assert knock("HOST_GAME", other, account=account).expect("WELCOME")["owner"]

    key = server.run(f"from rooms.core.tokens import key_for\nresult = key_for({night!r})")
    screen = knock("WATCH_GAME", night, key=key)
    screen.expect("WELCOME")
    host = knock("HOST_GAME", night, account=account)
    host.send("ADD_GAME", game="numbergame")
    host.send("PLAY_GAME", id=host.expect("GAME_ADDED")["id"])
    onward = screen.expect("FORWARD")
    page = f"/screen/{onward['code']}/"
    assert server.request("GET", page).status_code == 429
    assert f'"key": "{onward["key"]}"' in server.request("GET", f"{page}?k={onward['key']}").text
