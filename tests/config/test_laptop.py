"""A host with no terminal: double-clicks, a busy port, a closed window and a sleepy machine."""

import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from queue import Queue
from threading import Event

import pytest
import requests
import wakepy
from django.core.management import CommandError

from benchmarks.server import ROOT
from config.environment import command_line
from config.serving import checks
from rooms.machine import awake, ports
from rooms.running.worker import Worker
from tests.support.server import PATIENCE, until
from tests.support.table import Table


def test_double_clicks_open_one_server_logged_in_and_closing_it_saves(make_server, tmp_path):
    server, opened = make_server(database="sqlite"), tmp_path / "opened"
    opened.touch()
    server.environment["BROWSER"] = f"""sh -c 'echo "$0" >> {opened}' %s"""
    click = server.command("serve", "--open", "--host", "127.0.0.1", "--port", str(server.port))
    # As from a desktop, even if the tests run under nohup.
    heed_hangup = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    options = {"env": server.environment, "preexec_fn": heed_hangup}
    windows = [subprocess.Popen(click, **options) for _ in range(2)]
    try:
        until(lambda: len(opened.read_text().split()) == 2)
        until(lambda: [window.poll() for window in windows].count(0) == 1)
        with requests.Session() as host:
            host.trust_env = False
            for url in opened.read_text().split():
                assert "Quick start" in host.get(url, timeout=PATIENCE).text
        for window in windows:
            window.send_signal(signal.SIGHUP)
        assert [window.wait(PATIENCE) for window in windows] == [0, 0]
        assert not list(server.data.glob("serving-*"))
    finally:
        for window in windows:
            window.kill()


def test_a_busy_usual_port_gives_way_but_a_chosen_one_does_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(checks, "PORT", busy)
        with checks.listen("127.0.0.1", None) as ours:
            assert ours.getsockname()[1] != busy
        with pytest.raises(CommandError, match="is in use"):
            checks.listen("127.0.0.1", busy)


def test_a_restart_is_where_the_phones_are_though_the_usual_port_has_come_free(
    monkeypatch, settings, tmp_path
):
    def port_taken():
        with checks.listen("127.0.0.1", None) as ours:
            return ours.getsockname()[1]

    settings.DATA_DIR = tmp_path
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(checks, "PORT", other.getsockname()[1])
        ports.remember(moved := port_taken())
    assert port_taken() == moved
    monkeypatch.setattr(ports, "RECENT_SECONDS", -60)
    assert port_taken() == checks.PORT


def test_commands_are_named_as_they_were_installed(tmp_path, monkeypatch):
    assert command_line(tmp_path) == "gamenight"
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert command_line(ROOT) == "python manage.py"
    monkeypatch.setattr(sys, "prefix", str(ROOT / ".venv"))
    monkeypatch.setattr(sys, "executable", str(ROOT / ".venv/bin/python"))
    assert command_line(ROOT) == ".venv/bin/python manage.py"


def test_the_machine_is_kept_awake_only_while_a_game_is_on(monkeypatch):
    told, game_on = Queue(), Event()

    @contextmanager
    def presenting(on_fail):
        told.put(("awake", game_on.is_set()))
        yield
        told.put(("free", game_on.is_set()))

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.001)
    with awake.whenever(game_on.is_set):
        for _game in range(2):
            game_on.set()
            assert told.get(timeout=PATIENCE) == ("awake", True)
            game_on.clear()
            assert told.get(timeout=PATIENCE) == ("free", False)


def test_a_game_is_on_while_it_has_players_and_someone_is_there(db, django_user_model):
    table = Table.create(django_user_model.objects.create_user("host"), "tetris")
    worker = Worker()
    worker.runners[table.code] = table
    assert not worker.has_game_on()
    ada = table.join("Ada")
    assert worker.has_game_on()
    ada.drop()
    assert not worker.has_game_on()
    ada.connect()
    table.step(table.room.abandon)
    assert not worker.has_game_on()


def test_a_system_that_will_not_stay_awake_costs_one_warning(monkeypatch, caplog):
    monkeypatch.setattr(wakepy.keep, "presenting", lambda on_fail: 1 / 0)
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.001)
    with awake.whenever(lambda: True):
        assert until(lambda: caplog.messages) == ["Cannot keep this machine awake"]
