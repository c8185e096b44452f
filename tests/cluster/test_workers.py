"""Several workers on PostgreSQL and Redis."""

import os
import signal
import time
from random import Random

import pytest

from benchmarks.services import Postgres
from rooms.core.protocol import Close
from tests.cluster.conftest import KEY
from tests.cluster.party import RECOVERY_SECONDS, RUNNER, Party
from tests.quiz.playing import choice, quiz_file
from tests.support.needs import program
from tests.support.server import LiveServer, until

KILLS = int(os.environ.get("KILLS", "0"))
# Less than the ten seconds for which a query waits for a connection.
PONG_SECONDS = 8
MARKS = """from rooms.models import Result
result = list(Result.objects.values_list("mark", flat=True))"""


def by_role(cluster, party):
    """The server that runs the quiz, then the other."""
    pid = until(party.runner_pid)
    return sorted(cluster, key=lambda server: server.process.pid != pid)


def wait_for_takeover(party, other):
    started = time.monotonic()
    until(lambda: party.runner_pid() == other.process.pid, RECOVERY_SECONDS)
    print(f"Taken over in {time.monotonic() - started:.1f} s")
    party.play_on()


def kill_the_owner(cluster, party, redis):
    owner, other = by_role(cluster, party)
    owner.kill()
    wait_for_takeover(party, other)
    owner.start()


def kill_the_other(cluster, party, redis):
    owner, other = by_role(cluster, party)
    other.kill()
    party.play_on()
    assert party.runner_pid() == owner.process.pid
    other.start()


def freeze_the_owner(cluster, party, redis):
    owner, other = by_role(cluster, party)
    owner.process.send_signal(signal.SIGSTOP)
    wait_for_takeover(party, other)
    owner.process.send_signal(signal.SIGCONT)
    party.play_on()
    assert party.runner_pid() == other.process.pid


def restart_redis(cluster, party, redis):
    redis.kill()
    redis.start()


def keep_redis_away(cluster, party, redis):
    redis.kill()
    time.sleep(5)
    redis.start()


FAULTS = [restart_redis, keep_redis_away, kill_the_other, kill_the_owner, freeze_the_owner]


def test_games_outlast_the_loss_of_any_worker_and_of_redis(cluster, redis):
    random = Random(8)
    with Party(cluster, questions=1000 + 40 * KILLS) as party:
        for fault in FAULTS + random.choices(FAULTS, k=KILLS):
            time.sleep(random.uniform(0, 1))
            fault(cluster, party, redis)
            party.play_on()
        print(f"{party.finish_and_compare()} acknowledged answers, {party.most_play_lost_ms} ms")
        assert party.most_play_lost_ms <= 2000


def test_a_lock_and_a_ban_in_a_game_reach_its_night_on_another_worker(cluster):
    first, second = cluster
    account = first.account()
    night = account.create_game("night")
    host, ann = first.socket("night", account), first.socket("night")
    host.send("HOST_GAME", roomName=night)
    ann.send("JOIN_GAME", roomName=night, userName="Ann", device="ann's phone")
    ann.expect("WELCOME")
    host.send("ADD_GAME", game="numbergame")
    host.send("PLAY_GAME", id=host.expect("GAME_ADDED")["id"])
    onward = ann.expect("FORWARD")

    inside, player = second.socket("numbergame", account), second.socket("numbergame")
    inside.send("HOST_GAME", roomName=onward["code"])
    player.send("JOIN_GAME", roomName=onward["code"], token=onward["token"])
    seat = player.expect("WELCOME")["seat"]["seat"]
    runners = [first.run(RUNNER.format(code=code)) for code in (night, onward["code"])]
    assert runners == [first.process.pid, second.process.pid]
    inside.send("REMOVE_PLAYER", seat=seat, ban=True)
    inside.send("SET_ROOM", locked=True)

    host.expect("ROOM", lambda room: room["locked"])
    assert ann.close_code() == player.close_code() == Close.REMOVED
    for device, refusal in ("ann's phone", "banned"), ("another phone", "locked"):
        stranger = second.socket("night")
        stranger.send("JOIN_GAME", roomName=night, userName="Angel", device=device)
        assert stranger.expect("ERROR")["code"] == refusal
    assert first.errors() == second.errors() == []


def test_a_worker_with_another_key_refuses_to_start(start_server, redis, tmp_path):
    first = start_server(database="postgresql", REDIS_URL=redis.url, GAMENIGHT_SECRET_KEY=KEY)
    until(lambda: first.run("from rooms.models import Worker; result = Worker.objects.count()"))
    environment = {name: first.environment[name] for name in ("DATABASE_URL", "REDIS_URL")}
    with pytest.raises(RuntimeError, match="same GAMENIGHT_SECRET_KEY"):
        LiveServer(tmp_path, environment=environment).start()


def test_serve_replaces_a_worker_that_dies(start_server, redis):
    server = start_server("--workers", "2", database="postgresql", REDIS_URL=redis.url)
    with Party([server]) as party:
        dead = party.runner_pid()
        os.kill(dead, signal.SIGKILL)
        party.play_on()
        party.finish_and_compare()
    pids = "from rooms.models import Worker; result = [w.pid for w in Worker.objects.all()]"
    until(lambda: len(set(server.run(pids)) - {dead}) == 2)
    children = server.processes()
    server.stop()
    assert server.process.returncode == 0
    until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


def test_writes_catch_up_after_postgresql_has_been_away(make_server):
    program("initdb")
    with Postgres() as postgres:
        server = make_server(DATABASE_URL=postgres.url())
        assert server.manage("migrate").returncode == 0
        with server, Party([server]) as party:
            postgres.stop()
            until(lambda: party.quiz_host.storage_ok is False)
            postgres.start()
            party.play_on()
            assert party.quiz_host.storage_ok
            party.finish_and_compare()
            assert all(well.lost_ms == [0] for well in party.wells)


def test_a_host_between_questions_hears_that_postgresql_is_away_and_loses_no_press(make_server):
    program("initdb")
    with Postgres() as postgres:
        server = make_server(DATABASE_URL=postgres.url())
        assert server.manage("migrate").returncode == 0
        with server:
            account = server.account()
            code = account.create_game("quiz", quiz=account.import_quiz(quiz_file([choice()])))
            host = server.socket("quiz", account)
            host.send("HOST_GAME", roomName=code)
            step = host.expect("WELCOME")["state"]["host"]["step"]
            player = server.socket("quiz")
            player.send("JOIN_GAME", roomName=code, userName="Ada")
            player.expect("WELCOME")
            # On a slow disk, the host has heard of the join's write.
            host.send("PING", sent=0)
            host.expect("PONG")

            postgres.stop()
            assert host.expect("STORAGE") == {"ok": False}
            # The first checks of the login find dead connections. Later ones wait for a new one.
            for _ in range(5):
                host.send("NEXT", step=step)
            host.send("PING", sent=0)
            host.expect("PONG", timeout=PONG_SECONDS)
            postgres.start()
            assert player.expect("OPEN", timeout=RECOVERY_SECONDS)["turn"] == 1
            host.expect("STORAGE", lambda storage: storage["ok"])


def test_homework_is_done_through_one_worker_and_closed_by_it_when_the_other_dies(cluster):
    account = cluster[0].account()
    quiz = account.import_quiz(quiz_file([choice()] * 2))
    code = account.create_game("quiz", quiz=quiz, pace="self", shuffle=False, own_order=False)
    teacher = cluster[0].socket("quiz", account)
    teacher.send("HOST_GAME", roomName=code)
    teacher.expect("WELCOME")
    pid = cluster[0].run(RUNNER.format(code=code))
    owner, other = sorted(cluster, key=lambda server: server.process.pid != pid)
    pupil = other.socket("quiz")
    pupil.send("JOIN_GAME", roomName=code, userName="Ada")
    pupil.expect("WELCOME")
    pupil.send("GO_ON", attempt=1)
    pupil.send("ANSWER", attempt=1, index=0, value=1)
    pupil.expect("WORK", lambda work: work["behind"] == 1)
    teacher.send("END")
    teacher.expect("HOMEWORK")
    owner.kill()
    assert until(lambda: other.run(MARKS)) == [0.5]
