import os
from datetime import datetime
from zipfile import ZipFile
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.cluster.party import quiz_file
from tests.support.browser import assert_accessible


def titles(account):
    return [quiz["title"] for quiz in account.request("GET", "/api/quizzes/").json()["results"]]


def test_a_backup_is_made_on_the_site_and_restored_there(start_server, open_page, tmp_path):
    server = start_server(database="sqlite")
    admin = server.account(staff=True)
    admin.import_quiz(quiz_file(2) | {"title": "Kept"})
    zone = "Pacific/Kiritimati"
    page = open_page(server, "/accounts/", account=admin, timezone_id=zone)
    page.get_by_role("link", name="Backups").click()
    before = datetime.now(ZoneInfo(zone))
    page.get_by_role("button", name="Make a backup").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    hours = {f"gamenight-{time:%Y-%m-%d-%H}" for time in (before, datetime.now(ZoneInfo(zone)))}
    assert download.value.suggested_filename[:-6] in hours
    download.value.save_as(file := tmp_path / "Frau Müller (1).zip")
    with ZipFile(file, "a") as archive:
        archive.writestr("more than one piece", os.urandom(9_000_000))
    assert_accessible(page)

    admin.import_quiz(quiz_file(2) | {"title": "Later"})
    (wrong := tmp_path / "holiday.zip").write_text("no zip")
    page.locator("[type=file]").set_input_files(wrong)
    expect(page.get_by_role("alert")).to_contain_text("holiday.zip is not a usable backup")
    open_page.expected("400")
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_text("uploaded-frau-muller-1.zip")).to_be_visible()
    expect(page.get_by_text("1 quiz", exact=True)).to_be_visible()
    assert_accessible(page)

    # Another command is using the data, so the first restore fails, and says so.
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("heading", name="The backup was not restored")).to_be_visible()
    expect(page.get_by_text("every other command that is using")).to_be_visible()
    assert titles(admin) == ["Later", "Kept"]

    server.end_errands()
    page.goto("/backups/uploaded-frau-muller-1/restore/")
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("heading", name="The backup is restored")).to_be_visible()
    assert titles(admin) == ["Kept"]
    page.get_by_role("link", name="Backups").click()
    page.get_by_role("link", name="Restore").first.click()
    expect(page.get_by_text("before-restore-")).to_be_visible()
    expect(page.get_by_text("2 quizzes")).to_be_visible()
    assert list(server.data.glob("before-restore-*")) == []
    assert server.errors() == []
