"""Other users of the machine can read nothing that the server keeps."""

import os

import pytest

from tests.released.stored import Release, releases
from tests.support.server import LiveServer


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.usefixtures("usual_umask")
def test_an_upgrade_in_an_open_folder_leaves_only_others_files_open(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    Release(releases()[0]).unpack(data)
    for name in "before-upgrade-20200101-000000.sqlite3", "notes.txt":
        (data / name).touch()
    with LiveServer(data) as server:
        assert server.account().request("GET", "/api/quizzes/").ok
        server.manage("backup", str(data / "backup.zip")).check_returncode()
        # An open connection keeps the -wal and -shm files there.
        script = """
from django.conf import settings
from accounts.models import User
User.objects.count()
result = {path.name: path.stat().st_mode & 0o077 for path in settings.DATA_DIR.iterdir()}
"""
        modes = server.run(script)
    assert {"gamenight.sqlite3-wal", "gamenight.sqlite3-shm", "media", "secret-key"} < set(modes)
    assert {name for name, mode in modes.items() if mode} - {server.log.name} == {"notes.txt"}
