"""The commands that an operator runs, as real processes."""

import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.templatetags.static import static

from benchmarks.server import ROOT
from tests.support.server import LiveServer


@pytest.fixture
def idle(make_server):
    """A migrated data folder, with no server running."""
    return make_server(database="sqlite")


def serve(server, *arguments):
    return server.manage("serve", "--host", "127.0.0.1", "--port", str(server.port), *arguments)


def test_a_first_start_prepares_everything_safely(tmp_path):
    with LiveServer(tmp_path / "new") as server:
        greeting = server.log.read_text()
        home = server.request("GET", "/")
        assert "default-src 'self'" in home.headers["Content-Security-Policy"]
        assert server.request("GET", "/", headers={"Host": "evil.test"}).status_code == 400
        assert server.request("GET", "/metrics").status_code == 404
        assert "URLconf" not in server.request("GET", "/nowhere").text
    assert f"Guests join at {server.url}/join/" in greeting
    assert "█" in greeting
    assert "first-admin" in greeting
    assert stat.S_IMODE((server.data / "secret-key").stat().st_mode) == 0o600
    assert not list(server.data.glob("before-upgrade-*"))
    assert server.process.returncode == 0


def test_a_busy_port_gets_one_clear_line(server):
    done = serve(server)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        f"CommandError: Port {server.port} is in use. "
        f"Stop what is using it, or add --port {server.port + 1}."
    ]


def test_workers_without_redis_are_refused_with_a_hint(idle):
    assert "Set REDIS_URL" in serve(idle, "--workers", "2").stderr


def test_the_embedded_database_is_copied_before_an_upgrade(idle):
    assert idle.manage("migrate", "numbergame", "zero").returncode == 0
    with idle:
        (copy,) = idle.data.glob("before-upgrade-*.sqlite3")
        assert idle.request("GET", "/numbergame/").status_code == 200
    with closing(sqlite3.connect(copy)) as old:
        apps = {app for (app,) in old.execute("SELECT app FROM django_migrations")}
    assert "rooms" in apps
    assert "numbergame" not in apps


def test_a_database_named_by_url_is_not_migrated_unasked(tmp_path):
    server = LiveServer(tmp_path, environment={"DATABASE_URL": f"sqlite:///{tmp_path}/own.db"})
    assert " manage.py migrate`" in serve(server).stderr


def test_an_https_deployment_passes_djangos_checks(tmp_path):
    server = LiveServer(tmp_path, environment={"GAMENIGHT_PUBLIC_URL": "https://games.example"})
    done = server.manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr


def test_hsts_binds_only_the_sites_own_name(tmp_path):
    server = LiveServer(tmp_path, environment={"GAMENIGHT_PUBLIC_URL": "https://games.example"})
    script = (
        "from django.test import Client\n"
        "page = Client().get('/metrics', secure=True, HTTP_HOST='games.example')\n"
        "print(page['Strict-Transport-Security'])"
    )
    assert server.manage("shell", "-v0", "-c", script).stdout.strip() == "max-age=31536000"


def test_a_backup_taken_while_serving_restores_elsewhere(start_server, tmp_path):
    server, file = start_server(database="sqlite"), tmp_path / "backup.zip"
    account = server.account()
    code = account.create_game("tetris")
    (server.data / "media/quiz").mkdir(parents=True)
    (server.data / "media/quiz/picture").write_bytes(b"pixels")
    assert server.manage("backup", str(file)).returncode == 0
    assert "Stop the server" in server.manage("restore", str(file)).stderr

    restored = LiveServer(tmp_path / "elsewhere")
    assert restored.manage("restore", str(file)).returncode == 0
    with restored:
        assert restored.api("GET", "/api/games/", account.token)["results"][0]["code"] == code
    assert (restored.data / "media/quiz/picture").read_bytes() == b"pixels"
    assert (restored.data / "secret-key").read_text() == (server.data / "secret-key").read_text()


def test_a_damaged_backup_replaces_nothing(idle, tmp_path):
    before = (idle.data / "gamenight.sqlite3").read_bytes()
    with ZipFile(tmp_path / "bad.zip", "w") as archive:
        archive.writestr("gamenight.sqlite3", "not a database")
    assert "not a usable backup" in idle.manage("restore", str(tmp_path / "bad.zip")).stderr
    assert (idle.data / "gamenight.sqlite3").read_bytes() == before


def test_the_doctor_names_what_keeps_guests_out(idle):
    idle.environment["REDIS_URL"] = f"redis://127.0.0.1:{idle.port}"
    done = idle.manage("doctor", "--host", "127.0.0.1", "--port", str(idle.port))
    problems = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("PROBLEM")]
    assert {"Address:", "Redis:"} <= set(problems)
    assert "ok       Database" in done.stdout
    assert done.returncode == 1


def test_metrics_need_staff_or_the_token(client, admin_client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "scraper"
    text = client.get("/metrics", headers={"Authorization": "Bearer scraper"}).text
    for name in ("rooms", "sockets", "loop_lag_seconds", "write_lag_seconds"):
        assert f"gamenight_{name}" in text
    assert admin_client.get("/metrics").status_code == 200


class Installed(LiveServer):
    def command(self, *arguments):
        return ["env", "-C", str(self.data), str(self.data / "site/bin/gamenight"), *arguments]


def test_the_wheel_serves_from_another_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    copy = f"git ls-files -co --exclude-standard | tar -cT - | tar -xC {source}"
    source.mkdir()
    subprocess.run(copy, shell=True, cwd=ROOT, check=True)
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--wheel", "--no-isolation", source], check=True)
    (wheel,) = source.glob("dist/*.whl")
    subprocess.run([*python, "pip", "install", "--no-deps", "--target", site, wheel], check=True)
    with Installed(tmp_path, environment={"PYTHONPATH": str(site)}) as server:
        for path in (
            "/",
            "/accounts/login/",
            "/manual/guides/class",
            "/static/manual/images/lobby.webp",
            "/static/tetris/rules.json",
            static("quiz/play/main.js"),
        ):
            assert server.request("GET", path).status_code == 200, path
        assert server.account().request("GET", "/api/schema/").status_code == 200
        assert server.run("import quiz; result = quiz.__file__").startswith(str(site))
    shipped = set(ZipFile(wheel).namelist())
    apps = [path.parent.name for path in source.glob("*/__init__.py")]
    for app in {*apps, "docs", "templates"} - {"benchmarks", "distribution", "tests"}:
        files = (path for path in (source / app).rglob("*") if path.is_file())
        assert {path.relative_to(source).as_posix() for path in files} <= shipped


class RunServer(LiveServer):
    def command(self, name, *arguments):
        if name == "serve":
            return super().command("runserver", f"127.0.0.1:{self.port}", "--noreload")
        return super().command(name, *arguments)


def test_the_usual_django_way_serves_pages_files_and_sockets(idle):
    with RunServer(idle.data) as server:
        assert server.request("GET", "/static/rooms/net/room.js").status_code == 200
        code = server.account().create_game("tetris")
        first, second = server.socket("tetris"), server.socket("tetris")
        first.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName="Ada")
        token = first.expect("TETRIS_GAME_SESSION_DATA")["token"]
        second.send("JOIN_TETRIS_GAME_SESSION", roomName=code, token=token)
        assert second.expect("TETRIS_GAME_SESSION_DATA")["seat"]["name"] == "Ada"
        assert first.close_code() == 4101
