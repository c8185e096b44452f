"""One process on SQLite: kills, a locked database, and a second server on the same data."""

import os
import sqlite3
import time
from contextlib import closing, contextmanager
from random import Random

from tests.cluster.party import Party, quiz_file
from tests.support.server import LiveServer, until

# docs/contributing.md has the command for a longer run.
KILLS = int(os.environ.get("KILLS", "2"))


def test_kills_lose_no_acknowledged_answer_and_little_play(start_server):
    server, random = start_server(database="sqlite"), Random(8)
    with Party([server], questions=400 + 20 * KILLS) as party:
        for _ in range(KILLS):
            time.sleep(random.uniform(0, 1.5))
            server.kill()
            server.start()
            party.play_on()
        print(f"{party.finish_and_compare()} acknowledged answers, {party.most_play_lost_ms} ms")
        assert party.most_play_lost_ms <= 2000
    assert server.errors() == []


def test_sigterm_loses_nothing(start_server):
    server = start_server(database="sqlite")
    with Party([server]) as party:
        server.stop()
        assert server.process.returncode == 0
        server.start()
        party.play_on()
        party.finish_and_compare()
        assert all(well.lost_ms == [0] for well in party.wells)
    assert server.errors() == []


def open_question(server):
    account = server.account()
    code = account.create_game("quiz", quiz=account.import_quiz(quiz_file(3)))
    host, player = server.socket("quiz", account), server.socket("quiz")
    host.send("HOST_GAME", roomName=code)
    player.send("JOIN_GAME", roomName=code, userName="Ada")
    token = player.expect("WELCOME")["token"]
    host.expect("WELCOME")
    host.send("NEXT")
    return code, host, player, token, player.expect("OPEN")


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data / "gamenight.sqlite3", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def test_a_locked_database_delays_the_acknowledgement_and_tells_the_host(start_server):
    server = start_server(database="sqlite")
    code, host, player, token, opening = open_question(server)
    with locked(server):
        player.send("ANSWER", turn=opening["turn"], value=2, stamp=opening["at"])
        assert host.expect("STORAGE") == {"ok": False}
        player.send("PING", sent=0)
        asked = player.expect("PONG")["now"]
        player.send("PING", sent=1)
        assert player.expect("PONG")["now"] == asked, "The clock runs on while nobody can hear."
        assert "ANSWERED" not in dict(player.events)
    assert player.expect("ANSWERED")["value"] == 2
    assert host.expect("STORAGE") == {"ok": True}

    server.kill()
    server.start()
    player = server.socket("quiz")
    player.send("JOIN_GAME", roomName=code, token=token)
    state = player.expect("WELCOME")["state"]
    assert state["me"]["answer"]["value"] == 2
    assert opening["at"] - 100 <= state["timer"]["paused_at"] <= asked + 30_000


def test_two_servers_on_one_database_never_both_run_a_room(start_server):
    first = start_server(database="sqlite")
    code, _, _, token, _ = open_question(first)
    with LiveServer(first.data) as second:
        player = second.socket("quiz")
        player.send("JOIN_GAME", roomName=code, token=token)
        assert player.expect("ERROR")["code"] == "elsewhere"
        first.stop()
        player.send("JOIN_GAME", roomName=code, token=token)
        assert player.expect("WELCOME")["state"]["phase"] == "open"


def test_abandoned_games_expire_with_their_standings(start_server):
    server = start_server()
    code, *_ = open_question(server)
    server.stop()
    server.run(
        "from datetime import timedelta; from django.db.models import F;"
        "from rooms.models import SavedRoom;"
        "SavedRoom.objects.update(active=F('active') - timedelta(days=31))"
    )
    server.start()
    until(lambda: server.request("GET", f"/api/games/{code}/").json()["status"] == "expired")
    assert server.run("from rooms.models import Result; result = Result.objects.count()") == 1
