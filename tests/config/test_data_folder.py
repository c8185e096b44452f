"""The data folder's lock, restoring, and disks that are full, read-only or mounted."""

import errno
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection

from benchmarks.server import ROOT
from config.backups import restoring
from rooms.machine import data_folder, network
from tests.support.disks import contents
from tests.support.server import LiveServer

DAPHNE = [sys.executable, "-m", "daphne", "-b", "127.0.0.1", "-p", "0", "config.asgi:application"]


@pytest.fixture
def data(tmp_path, new_database):
    folder = tmp_path / "data"
    (folder / "media/quiz").mkdir(parents=True)
    (folder / "media/quiz/old").write_bytes(b"old")
    (folder / "secret-key").write_text("old key")
    (folder / "lock").touch()
    new_database("sqlite", folder)
    return folder


@pytest.fixture
def backup(tmp_path, data):
    with ZipFile(tmp_path / "backup.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(data / "gamenight.sqlite3", "gamenight.sqlite3")
        archive.writestr("secret-key", "new key")
        archive.writestr("media/quiz/new", bytes(3_000_000))
    return str(tmp_path / "backup.zip")


def one_line(done):
    assert done.returncode == 1, done.stdout
    [line] = done.stderr.splitlines()
    return line


def test_restore_waits_for_whatever_uses_the_folder_even_if_that_is_killed(data, backup):
    server = LiveServer(data)
    command = server.command("run_numbergame", "--host", "127.0.0.1", "--port", "0")
    with subprocess.Popen(command, env=server.environment, stdout=subprocess.PIPE) as game:
        try:
            assert b"started" in game.stdout.readline()
            assert "Stop the server" in one_line(server.manage("restore", backup))
        finally:
            game.kill()
    assert server.manage("restore", backup).returncode == 0
    [replaced] = data.glob("before-restore-*")
    assert (replaced / "media/quiz/old").read_bytes() == b"old"
    assert list(contents(data / "media")) == ["quiz/new"]


def test_nothing_starts_during_a_restore(data):
    server = LiveServer(data)
    options = {"env": server.environment, "capture_output": True, "text": True, "cwd": ROOT}
    with data_folder.alone(data):
        for command in DAPHNE, server.command("runserver", "127.0.0.1:0"):
            assert "being restored" in one_line(subprocess.run(command, **options))


def test_media_on_a_mount_point_is_replaced_and_kept_on_its_own_disk(data, backup, disks):
    media = disks.mount(data / "media", 8)
    (media / "lost+found").mkdir()
    (media / "old").write_bytes(b"old")
    server = disks.server(data)
    done = server.manage("restore", backup)
    [replaced] = media.glob("before-restore-*")
    assert str(data / "media" / replaced.name) in done.stdout
    assert {path.name for path in media.iterdir()} == {"lost+found", "quiz", replaced.name}
    assert contents(replaced) == {"old": b"old"}

    assert server.manage("backup", f"{backup}.2").returncode == 0
    assert ZipFile(f"{backup}.2").namelist()[2:] == ["media/quiz/new"]


def test_a_full_disk_is_named_by_restore_backup_and_doctor_and_nothing_changes(data, backup, disks):
    disk = disks.mount(data, 3)
    shutil.copytree(data, disk, dirs_exist_ok=True)
    before, server = contents(disk), disks.server(data)
    assert "The disk is full" in one_line(server.manage("restore", backup))
    assert contents(disk) == before

    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - 500_000))
    assert "too full" in one_line(server.manage("backup", str(data / "here.zip")))
    (disk / "last").write_bytes(bytes(shutil.disk_usage(disk).free))
    report = server.manage("doctor", "--host", "127.0.0.1", "--port", "0").stdout
    assert "PROBLEM  Disk: Almost full" in report
    assert "PROBLEM  Database: a disk is full" in report


@pytest.mark.parametrize("failing", range(6))
def test_a_restore_that_fails_at_any_move_changes_nothing(
    data, backup, settings, monkeypatch, failing
):
    settings.DATA_DIR, settings.MEDIA_ROOT, settings.EMBEDDED_DATABASE = data, data / "media", True
    before, rename, moves = (sorted(data.rglob("*")), contents(data)), Path.rename, iter(range(99))

    def rename_or_fail(path, target):
        if next(moves) == failing:
            raise OSError(errno.EIO, os.strerror(errno.EIO), str(path))
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", rename_or_fail)
    with pytest.raises(CommandError, match=r"Input/output error\. Nothing was changed"):
        restoring.restore(Path(backup), print)
    assert (sorted(data.rglob("*")), contents(data)) == before


def test_a_read_only_folder_gets_one_line(data, disks):
    shutil.copytree(data, disks.mount(data, 3), dirs_exist_ok=True)
    disks.make_read_only(data)
    for folder, command in (data, "serve"), (data, "migrate"), (data / "new", "doctor"):
        line = one_line(disks.server(folder).manage(command))
        assert line.startswith(f"Cannot write to the data folder {folder}: Read-only file system.")


def test_a_server_is_known_to_run_by_the_lock_on_its_note(tmp_path, settings):
    settings.DATA_DIR, listeners = tmp_path, network.listeners.__wrapped__
    running, killed = (network.Listener(socket.gethostname(), port) for port in (1, 2))
    killed.save()
    with running.noted():
        assert listeners() == listeners() == [running]
    assert list(tmp_path.iterdir()) == []


def test_a_commit_reaches_the_drive_itself_on_a_mac(db):
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)
    else:
        assert "init_command" not in connection.settings_dict["OPTIONS"]
