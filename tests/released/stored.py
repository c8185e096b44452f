"""What a release stored and what it answered, and how to open that today."""

import csv
import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZipFile

import psycopg
from openpyxl import load_workbook

from tests.support.server import Account

HERE = Path(__file__).parent
DATABASE = "gamenight.sqlite3"
MIGRATE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({targets!r})
"""
MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


class Release:
    """Its evening is moved to an hour ago, since a server ends old games and drops old pictures."""

    def __init__(self, folder):
        self.backup, self.quiz_file = folder / "backup.zip", folder / "quiz.json"
        text = (folder / "expected.json").read_text("utf-8")
        made = datetime.fromisoformat(json.loads(text)["made"])
        self.age = datetime.now(UTC) - timedelta(hours=1) - made
        self.expected = json.loads(MOMENT.sub(lambda old: self._in_json(old[0]), text))

    def unpack(self, data):
        """Make `data` the data folder that the release left behind."""
        with ZipFile(self.backup) as archive:
            archive.extractall(data)
        self.make_recent(data)

    def move_to_postgresql(self, server):
        """Put the unpacked rows into the server's empty database, in the release's own tables."""
        url = server.environment["DATABASE_URL"]
        with closing(sqlite3.connect(server.data / DATABASE)) as source:
            latest = source.execute("SELECT app, max(name) FROM django_migrations GROUP BY app")
            script = MIGRATE.format(targets=latest.fetchall())
            server.manage("shell", "--no-imports", "-c", script).check_returncode()
            with psycopg.connect(url, options="-c TimeZone=UTC") as target:
                _copy_rows(source, target)
        (server.data / DATABASE).unlink()

    def make_recent(self, data):
        with closing(sqlite3.connect(data / DATABASE)) as database, database:
            database.create_function("recent", 1, self._in_sqlite)
            for table, column in database.execute(
                "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
                " WHERE t.type = 'table' AND c.type = 'datetime'"
            ).fetchall():
                database.execute(f'UPDATE "{table}" SET "{column}" = recent("{column}")')

    def _in_sqlite(self, moment):
        return moment and str(datetime.fromisoformat(moment) + self.age)

    def _in_json(self, moment):
        return (datetime.fromisoformat(moment) + self.age).isoformat().replace("+00:00", "Z")


def _copy_rows(source, target):
    tables = {name for [name] in source.execute("SELECT tbl_name FROM sqlite_master")}
    tables -= {"django_migrations", "sqlite_sequence"}
    for table in tables:
        rows = source.execute(f'SELECT * FROM "{table}"')
        columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
        with target.cursor().copy(f'COPY "{table}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq"):
        if table in tables:
            target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


class StoredAccount(Account):
    def __init__(self, server, name, token, session):
        self.server, self.name, self.token, self.session = server, name, token, session


def releases():
    return sorted(file.parent for file in HERE.glob("*/backup.zip"))


def read(account, path):
    """An answer as plain data: a table's rows go by their headings, and other files by a hash."""
    response = account.request("GET", path)
    assert response.status_code == 200, (path, response.text)
    kind = response.headers["Content-Type"]
    if "json" in kind:
        return response.json()
    if "csv" in kind:
        return list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"))))
    if "spreadsheet" in kind:
        return {
            sheet.title: [dict(zip(headings, row, strict=True)) for row in rows]
            for sheet in load_workbook(BytesIO(response.content))
            for headings, *rows in [list(sheet.values)]
        }
    return sha256(response.content).hexdigest()


def known_part(found, expected):
    """`found` without the fields that have been added since `expected` was recorded."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: known_part(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(known_part, found, expected))
    return found
