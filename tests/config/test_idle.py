"""What a server leaves unloaded, since memory and the time to start are mostly imports."""

import json

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from rooms.machine import database

ONLY_WHEN_NEEDED = {
    "PIL",
    "aiortc",
    "av",
    "confusable_homoglyphs",
    "docx",
    "lxml",
    "openpyxl",
    "prompt_toolkit",
    "psycopg",
    "redis",
    "xlsxwriter",
    "zeroconf",
}
START = """
import json, sys
import config.management.commands.serve, config.serving.daphne, config.urls
from rooms.machine import database
assert database.is_current()
print(json.dumps([name for name, module in sys.modules.items() if module]))
"""


def test_starting_loads_no_large_library_and_no_migration(make_server):
    done = make_server(database="sqlite").manage("shell", "--no-imports", "-c", START)
    assert done.returncode == 0, done.stderr
    loaded = json.loads(done.stdout)
    assert "daphne.server" in loaded
    assert ONLY_WHEN_NEEDED.intersection(loaded) == set()
    assert [name for name in loaded if ".migrations.0" in name] == []


@pytest.mark.django_db
def test_a_database_that_lacks_any_one_migration_is_out_of_date(settings):
    settings.EMBEDDED_DATABASE = True
    recorder = MigrationRecorder(connection)
    for migration in MigrationLoader(None).disk_migrations:
        assert database.is_current()
        recorder.record_unapplied(*migration)
        assert not database.is_current()
        recorder.record_applied(*migration)
