"""What the browser test of backups does not reach."""

import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from config.backups import orders, restoring, shelf
from rooms.machine.data_folder import DATABASE


@pytest.fixture
def data(settings, tmp_path):
    settings.DATA_DIR, settings.EMBEDDED_DATABASE = tmp_path, True
    return tmp_path


@pytest.fixture
def backup(data, new_database):
    """The bytes of a backup, after some SQL."""
    new_database("sqlite", data)

    def make(sql=""):
        with closing(sqlite3.connect(data / DATABASE)) as database:
            database.executescript(sql)
        with ZipFile(file := BytesIO(), "w") as archive:
            archive.write(data / DATABASE, DATABASE)
        return file.getvalue()

    return make


def send(client, whole, start=0, end=None, name="a.zip"):
    query = {"upload": "1-2", "name": name, "offset": start, "size": len(whole)}
    return client.post(
        "/backups/upload/", whole[start:end], "application/octet-stream", query_params=query
    )


def test_pieces_may_come_twice_but_none_may_be_missing(admin_client, backup):
    whole = backup()
    assert send(admin_client, whole, 0, 100).json() == send(admin_client, whole, 0, 100).json()
    assert "did not arrive" in send(admin_client, whole, 200).json()["detail"]
    reply = send(admin_client, whole, 100, name="../../été.zip").json()
    assert reply == {"next": "/backups/uploaded-ete/restore/"}
    assert admin_client.get("/backups/uploaded-ete.zip").getvalue() == whole
    admin_client.post("/backups/uploaded-ete/delete/")
    assert list(shelf.folder().iterdir()) == []


def test_a_backup_from_a_newer_release_is_refused(admin_client, backup):
    newer = backup("INSERT INTO django_migrations VALUES (NULL, 'quiz', '9999_future', '2040')")
    assert "made by a newer Game Night" in send(admin_client, newer).json()["detail"]
    assert list(shelf.folder().iterdir()) == []


def test_a_server_that_cannot_restart_itself_names_the_command(admin_client, backup):
    page = admin_client.post(send(admin_client, backup()).json()["next"])
    assert "cannot restart itself" in page.text
    assert orders.latest() is None


def test_a_restore_that_was_cut_short_is_not_taken_up_later(client, db, data):
    order = orders.place(shelf.Backup(data / "a.zip"))
    assert client.get(f"/backups/restored/{order.ticket}/").status_code == 202
    order.started = True
    order.save()
    assert not orders.carry_out(pytest.fail)
    assert "stopped partway" in client.get(f"/backups/restored/{order.ticket}/").text


def test_staff_who_are_no_superusers_get_no_backup(client, owner, data):
    owner.is_staff = True
    owner.save()
    client.force_login(owner)
    assert client.get("/backups/").status_code == 403


def test_a_backup_that_a_mac_unpacked_and_zipped_again_is_restored(data, backup, tmp_path_factory):
    file = data / "again.zip"
    with ZipFile(file, "w") as archive:
        archive.writestr(f"__MACOSX/party/._{DATABASE}", "")
        archive.write(data / DATABASE, f"party/{DATABASE}")
        for name in ("", "secret-key", "media/", "media/.DS_Store", "media/ab/abcd"):
            archive.writestr(f"party/{name}", name)
    assert restoring.look_into(file, called="again.zip").games == 0
    new = tmp_path_factory.mktemp("new")
    restoring._unpack(file, new, media := tmp_path_factory.mktemp("media"))
    assert sorted(path.name for path in new.iterdir()) == [DATABASE, "secret-key"]
    assert [path.name for path in media.rglob("*")] == ["media", "ab", "abcd"]
