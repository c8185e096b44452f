"""Whole games over real UDP sockets, with the real commands."""

import os
import pty
import select
import signal
import socket
import subprocess
import sys

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from numbergame.models import Game, Player, Submission
from rooms.machine import discovery
from tests.numbergame.processes import PATIENCE, Process, Student


@pytest.fixture
def run(tmp_path):
    started = []

    def run(*arguments, **environment):
        started.append(Process({"GAMENIGHT_DATA_DIR": str(tmp_path), **environment}, *arguments))
        return started[-1]

    yield run
    for process in started:
        process.process.kill()
        process.finish()


@pytest.fixture
def serve(run, transactional_db):
    """Starts a server that writes to the test's own database."""
    urls = {"sqlite": "sqlite:///{NAME}", "postgresql": "postgres://{USER}@{HOST}:{PORT}/{NAME}"}
    url = urls[connection.vendor].format(**connection.settings_dict)

    def serve(*options, url=url, **environment):
        command = ["run_numbergame", "--host=127.0.0.1", "--port=0", *options]
        server = run(*command, DATABASE_URL=url, **environment)
        server.port = int(server.expect(r"started on 127.0.0.1:(\d+)")[1])
        return server

    return serve


def fates():
    return dict(Player.objects.values_list("name", "fate"))


def test_a_first_run_prepares_its_database_and_shows_the_whole_game(serve, tmp_path):
    server = serve(url="")
    ann, bob = Student(server.port, "Ann"), Student(server.port, "Bob")
    ann.play(5)
    bob.play(5, "ELIMINATED")
    ann.expect("1 player and 99 numbers").expect("WINNER").expect("GAME OVER")
    ann.expect("Server shutting down")
    bob.expect("Server shutting down")
    assert not any("WINNER" in line for line in bob.heard)
    status, console = server.finish()
    assert status == 0
    assert console.splitlines()[1:] == [
        f"Ann ({ann.address}) joined.",
        f"Bob ({bob.address}) joined.",
        "Broadcast: Game started with 2 players.",
        "Broadcast: New round started! Round 1: send a number from 1 to 100 within 60 s.",
        f'Ann ({ann.address}) submitted "5" in round 1: accepted.',
        f'Bob ({bob.address}) submitted "5" in round 1: used.',
        f"Bob ({bob.address}) is eliminated: that number was already used.",
        "Broadcast: Round 1 is over: 1 player and 99 numbers remain.",
        "Broadcast: GAME OVER. The last player left wins: Ann.",
        f"Winners: Ann ({ann.address}).",
        "Broadcast: Server shutting down.",
        "Server stopped.",
    ]
    assert (tmp_path / "gamenight.sqlite3").exists()


def test_forever_plays_on_through_every_ending(serve):
    server = serve("--forever", "--pause-seconds=0.01")

    def pair(*names):
        return [Student(server.port, name) for name in names]

    ann, bob = pair("Ann", "Bob")
    for number in range(1, 101, 2):
        ann.play(number)
        bob.play(number + 1)
    ann.expect("WINNER")
    bob.expect("WINNER")
    cy, di = pair("Cy", "Di")
    cy.play("five", "ELIMINATED")
    di.play(101, "ELIMINATED").expect("nobody wins")
    ed, flo = pair("Ed", "Flo")
    ed.send("EXIT")
    flo.expect("WINNER")
    gus, _ = pair("Gus", "Hal")
    gus.play(1)
    server.process.send_signal(signal.SIGTERM)
    gus.expect("interrupted").expect("Server shutting down")
    assert server.finish()[0] == 0
    endings = Game.objects.order_by("opened_at").values_list("ending", flat=True)
    assert list(endings) == ["all_used", "all_fell", "last_player", "interrupted"]
    assert Submission.objects.count() == 103
    assert fates() == {
        **{"Ann": "won", "Bob": "won", "Cy": "invalid", "Di": "invalid"},
        **{"Ed": "left", "Flo": "won", "Gus": "", "Hal": ""},
    }


def test_a_name_that_the_console_cannot_show_does_not_stop_the_game(serve):
    server = serve(PYTHONIOENCODING="cp1252")
    ann, mo = Student(server.port, "Ann"), Student(server.port, "محمد")
    mo.play(5)
    ann.play(5, "ELIMINATED").expect("wins: محمد")
    assert "Winners: ????" in server.finish()[1]
    assert fates() == {"Ann": "used", "محمد": "won"}


def test_a_locked_database_delays_no_round_and_loses_no_row(serve):
    server = serve("--lenient")
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor != "sqlite":  # SQLite's transactions lock from their start.
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("LOCK TABLE numbergame_game")
        ann, bob = Student(server.port, "Ann"), Student(server.port, "Bob")
        ann.play("oops", "INVALID NUMBER").send(5).expect("OK")
        bob.play(6)
        server.process.send_signal(signal.SIGINT)
        ann.expect("Server shutting down")
        server.expect("Waiting for the database")
        server.process.send_signal(signal.SIGTERM)
    assert server.finish()[0] == 0
    assert Game.objects.get().status == "interrupted"
    assert list(Submission.objects.values_list("text", "verdict")) == [
        *(("oops", "invalid"), ("5", "accepted"), ("6", "accepted"))
    ]


def test_silence_runs_into_the_deadline_and_a_busy_port_gets_one_line(serve, run):
    server = serve("--round-seconds=0.2")
    second = run("run_numbergame", "--host=127.0.0.1", f"--port={server.port}", DATABASE_URL="")
    status, complaint = second.finish()
    assert (status, complaint.count("\n")) == (1, 1)
    assert f"Cannot listen on 127.0.0.1, UDP port {server.port}" in complaint
    for student in [Student(server.port, "Ann"), Student(server.port, "Bob")]:
        student.expect("ELIMINATED: missed the deadline").expect("GAME OVER")
    assert server.finish()[0] == 0
    assert fates() == {"Ann": "timeout", "Bob": "timeout"}


def test_our_client_plays_from_a_pipe_and_from_a_terminal_with_no_database(serve, run, tmp_path):
    server = serve()
    piped = run("play_numbergame", "127.0.0.1", "--port", server.port)
    piped.type("42\nAnn\n5O\n\n5\n7\n")
    piped.expect("You are connected")

    master, slave = pty.openpty()
    command = ["manage.py", "play_numbergame", f"127.0.0.1:{server.port}", "--name=Bob"]
    environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    terminal = subprocess.Popen(
        [sys.executable, *command],
        cwd=settings.BASE_DIR,
        env=environment | {"DJANGO_SETTINGS_MODULE": "config.settings"},
        stdin=slave,
        stdout=slave,
    )

    def see(text):
        screen = b""
        while text.encode() not in screen:
            assert select.select([master], [], [], PATIENCE)[0], screen
            screen += os.read(master, 4096)

    try:
        see("s left. Your number")
        os.write(master, b"6")
        cy = Student(server.port, "Cy")
        see("Player Cy joined.")
        os.write(master, b"6\r")
        see("your number 66 is accepted")
        cy.play(66, "ELIMINATED")
        terminal.send_signal(signal.SIGTERM)
        assert terminal.wait(PATIENCE) == 0
    finally:
        terminal.kill()
        os.close(master)
        os.close(slave)
    status, printed = piped.finish()
    assert status == 0
    for line in ("is not a name", "Invalid number, not sent", "number 5 is accepted", "WINNER"):
        assert line in printed
    assert printed.endswith("Server shutting down.\n")
    assert server.finish()[0] == 0
    assert fates() == {"Ann": "won", "Bob": "left", "Cy": "used"}
    assert not (tmp_path / "gamenight.sqlite3").exists()


def test_our_client_says_so_when_no_server_answers(run):
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        status, printed = run("play_numbergame", f"127.0.0.1:{port}", "--name=Ann").finish()
    assert status == 1
    assert f"No answer from a server at 127.0.0.1:{port}" in printed


@pytest.mark.parametrize(
    ("ports", "advice"), [([], "No server was found"), ([1, 2], "127.0.0.1:1, 127.0.0.1:2")]
)
def test_our_client_asks_for_an_address_unless_it_finds_exactly_one(monkeypatch, ports, advice):
    servers = [discovery.Found("numbergame.local", "127.0.0.1", port) for port in ports]
    monkeypatch.setattr(discovery, "find", lambda service, seconds: servers)
    with pytest.raises(CommandError, match=advice):
        call_command("play_numbergame")
