"""Phones in different languages, in one room."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, type_into
from tests.support.languages import said


def knock(page, language, name, action="Join"):
    type_into(page.get_by_label(said(language, "Your name")), name)
    page.get_by_role("button", name=said(language, action), exact=True).click()


def is_in(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_role("heading", name=said(language, "You’re in!"))).to_be_visible()


def switch(page, name):
    with page.expect_event("load"):
        page.locator(".language select:visible").last.select_option(label=name)


def test_each_phone_reads_its_own_language_and_the_projector_its_host_s(server, open_page):
    account = server.account()
    code = account.create_game("tetris")
    projector = open_page(server, f"/screen/{code}/", "projector", locale="en-GB")
    expect(projector.locator("html")).to_have_attribute("data-connection", "online")
    host = open_page(server, f"/host/{code}/", "laptop", account, locale="de-AT")
    knock(host, "de", "Max", "Host and play")
    expect(projector.locator("html")).to_have_attribute("lang", "de")

    spanish = open_page(server, f"/play/{code}/", locale="es-MX")
    knock(spanish, "es", "Ana")
    is_in(spanish, "es")
    arabic = open_page(server, f"/play/{code}/", locale="ar-EG")
    expect(arabic.locator("html")).to_have_attribute("dir", "rtl")
    knock(arabic, "ar", "Ana")
    expect(arabic.locator("#door")).to_contain_text(
        said("ar", "Someone here has that name. Choose another.")
    )
    knock(arabic, "ar", "ليلى")
    is_in(arabic, "ar")

    host.get_by_role("button", name=said("de", "Easy"), exact=True).click()
    for page, language in (spanish, "es"), (arabic, "ar"), (projector, "de"):
        expect(page.locator("#stage")).to_contain_text(said(language, "Easy bot"))
    assert_accessible(spanish)

    switch(host, "简体中文")
    expect(projector.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(projector.locator("#stage")).to_contain_text(said("zh-hans", "Easy bot"))
    is_in(spanish, "es")


def test_a_guest_switches_with_no_session_and_keeps_seat_and_name(server, open_page):
    code = server.account().create_game("numbergame")
    phone = open_page(server, "/join/")
    switch(phone, "Français")
    expect(phone.get_by_role("heading", name=said("fr", "Join a game"))).to_be_visible()
    phone.goto(f"/play/{code}/")
    knock(phone, "fr", "Amélie")
    is_in(phone, "fr")
    # The name needs its room.
    expect(phone.locator(".room-bar .language")).to_be_hidden()

    phone.locator("#you").click()
    switch(phone, "Italiano")
    is_in(phone, "it")
    expect(phone.locator("#you")).to_contain_text("Amélie")
    assert "sessionid" not in {cookie["name"] for cookie in phone.context.cookies()}


def test_the_switch_keeps_the_whole_address(server, open_page):
    """A pupil's own link has their seat after the #."""
    phone = open_page(server, "/join/?code=#seat")
    address = phone.url
    switch(phone, "Deutsch")
    expect(phone.locator("html")).to_have_attribute("lang", "de")
    assert phone.url == address


def test_a_projector_reloads_only_for_a_new_language_and_misses_none(server, open_page):
    account = server.account()
    code = account.create_game("numbergame")
    tablet = open_page(server, f"/host/{code}/", "laptop", account, locale="fr")
    host = open_page(server, f"/host/{code}/", "laptop", account, locale="de")
    projector = open_page(server, f"/screen/{code}/", "projector")
    expect(projector.locator("html")).to_have_attribute("data-connection", "online")
    with projector.expect_response(f"**/screen/{code}/") as asked:
        knock(tablet, "fr", "Max", "Host and play")
    assert not asked.value.request.is_navigation_request()

    projector.context.set_offline(True)
    expect(projector.locator("#connection")).to_be_visible()
    switch(host, "Italiano")
    projector.context.set_offline(False)
    expect(projector.locator("html")).to_have_attribute("lang", "it")
