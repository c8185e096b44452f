import shutil
from contextlib import ExitStack, closing
from functools import cache
from importlib import import_module

import pytest
from django.conf import settings
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from benchmarks.services import Postgres, Redis
from rooms.games import guesses
from rooms.registry import GAME_TYPES
from tests.support.disks import Disks
from tests.support.needs import program
from tests.support.server import LiveServer
from tests.support.tiny import TAPS

DATABASE = settings.TEST_DATABASE
# Slow, and about rules or HTTP. What they store, quicker tests store on both databases.
ONCE_IS_ENOUGH = ("tests/machines/", "tests/config/test_downloads.py")

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--server", choices=["daphne", "uvicorn"], default="daphne")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that CI repeats on PostgreSQL. A browser adds nothing to those."""
    for item in items:
        uses = set(item.fixturenames)
        stores = item.get_closest_marker("django_db") or uses & {"django_db_setup", "shared_server"}
        if stores and "browser" not in uses and not item.nodeid.startswith(ONCE_IS_ENOUGH):
            item.add_marker("database")


@pytest.fixture(scope="session", autouse=True)
def _load_the_site():
    """Its addresses and API list the games as they are now, before a test adds one of its own."""
    import_module(settings.ROOT_URLCONF)


@pytest.fixture(scope="session")
def postgres():
    program("initdb")
    with Postgres() as service:
        yield service


@pytest.fixture
def redis():
    program("redis-server")
    with Redis() as service:
        yield service


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request, django_db_modify_db_settings_parallel_suffix):
    if DATABASE == "postgresql":
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgres").port


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """(kind, data folder) -> the environment for a migrated database. Migrations run once."""

    @cache
    def template(kind):
        server = LiveServer(tmp_path_factory.mktemp("template"))
        name = None
        if kind == "postgresql":
            postgres = request.getfixturevalue("postgres")
            server.environment["DATABASE_URL"] = postgres.url(name := postgres.create())
        done = server.manage("migrate")
        assert done.returncode == 0, done.stderr
        return name or server.data / "gamenight.sqlite3"

    def make(kind, data):
        source = template(kind)
        if kind == "sqlite":
            shutil.copy(source, data)
            return {}
        postgres = request.getfixturevalue("postgres")
        return {"DATABASE_URL": postgres.url(postgres.create(source))}

    return make


@pytest.fixture(scope="session")
def make_server(request, tmp_path_factory, new_database):
    def make(*arguments, database=None, **environment):
        data = tmp_path_factory.mktemp("data")
        if "DATABASE_URL" not in environment:
            environment |= new_database(database or DATABASE, data)
        arguments = ["--server", request.config.getoption("server"), *arguments]
        return LiveServer(data, arguments, environment)

    return make


@pytest.fixture(scope="session")
def shared_server(make_server):
    with make_server() as server:
        yield server


@pytest.fixture
def server(shared_server):
    """One running server for all tests. The test fails if the server logs a fault meanwhile."""
    known = len(shared_server.errors())
    yield shared_server
    shared_server.close_sockets()
    assert shared_server.errors()[known:] == []


@pytest.fixture
def start_server(make_server):
    """Starts a server of the test's own, to `kill()`, `stop()` and `start()` again."""
    with ExitStack() as servers:
        yield lambda *args, **options: servers.enter_context(make_server(*args, **options))


@pytest.fixture
def disks():
    with closing(Disks()) as disks:
        yield disks


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_user("owner", password="a long password")


@pytest.fixture(autouse=True)
def _forget_wrong_codes(monkeypatch):
    # However slow the machine, no wrong code is forgiven in the course of a test.
    monkeypatch.setattr(guesses, "_now", lambda: 0)
    guesses._misses.clear()


@pytest.fixture
def taps(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, TAPS.name, TAPS)
    return TAPS


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active in the thread that made it."""
    yield
    translation.deactivate()
