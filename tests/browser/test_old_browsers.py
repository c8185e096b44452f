"""A page works, or says in plain words why it does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.quiz import heading, press
from tests.support.browser import assert_accessible, type_into

IOS_14 = "CSS.supports = () => false"
IOS_15 = """delete window.HTMLDialogElement; delete window.structuredClone;
delete window.BroadcastChannel; delete AbortSignal.timeout; delete Array.prototype.at;
CSS.supports = (feature) => feature === "aspect-ratio";
const Real = WebSocket;
window.WebSocket = class extends Real { constructor(url) { window.socket = super(url); } };"""
SECURE = """window.held = 0;
navigator.wakeLock = {request: async () => (held += 1, {release: () => (held -= 1)})};"""


@pytest.fixture
def account(server):
    return server.account()


@pytest.fixture
def code(account):
    return account.create_game("numbergame")


def visit(open_page, server, path, script):
    page = open_page(server, "about:blank")
    page.add_init_script(script)
    page.goto(path)
    return page


def sit_down(page):
    type_into(page.get_by_label("Your name"), "Ada")
    press(page, "Join")
    heading(page, "You’re in!")


def says_only(page, text):
    expect(page.get_by_role("heading")).to_have_text([text])


def test_a_page_that_cannot_start_says_why(server, open_page, code):
    path = f"/play/{code}/"
    old = visit(open_page, server, path, IOS_14)
    says_only(old, "This browser is too old")
    assert_accessible(old)
    open_page.expected("The page has no #door")

    says_only(open_page(server, path, java_script_enabled=False), "JavaScript is off")

    page = open_page(server, "about:blank")
    page.route("**/built/chunk-*", lambda route: route.abort())
    page.goto(path)
    says_only(page, "The page did not load")
    page.unroute("**/built/chunk-*")
    page.get_by_role("link", name="Try again").click()
    sit_down(page)


def test_a_script_that_never_comes_is_given_up_on(server, open_page, code):
    page = open_page(server, "about:blank")
    page.clock.install()
    held = []
    page.route("**/built/*.js", lambda route: held.append(route))
    page.goto(f"/play/{code}/", wait_until="commit")
    page.locator("#starting:not([hidden])").wait_for(state="attached")
    page.clock.fast_forward(20_000)
    says_only(page, "The page did not load")
    page.unroute("**/built/*.js")


def test_dialogs_and_reconnecting_do_without_what_ios_15_lacks(server, open_page, code):
    page = visit(open_page, server, f"/play/{code}/", IOS_15)
    sit_down(page)
    page.evaluate("window.first = socket; socket.close()")
    page.wait_for_function("() => socket !== first && socket.readyState === WebSocket.OPEN")
    expect(page.locator("#connection")).to_be_hidden()

    page.locator("#you").click()
    expect(page.locator(".backdrop + dialog")).to_be_visible()
    page.locator("#theme").focus()
    assert page.evaluate("Boolean(document.activeElement.closest('dialog'))")
    page.keyboard.press("Escape")
    expect(page.locator("dialog, .backdrop")).to_have_count(0)
    expect(page.locator("#you")).to_be_focused()


def test_a_wake_lock_is_held_from_joining_until_the_game_is_gone(server, open_page, account, code):
    page = visit(open_page, server, f"/play/{code}/", SECURE)
    assert page.evaluate("held") == 0
    sit_down(page)
    assert page.evaluate("held") == 1
    expect(page.locator("video")).to_have_count(0)
    account.request("DELETE", f"/api/games/{code}/")
    page.wait_for_function("() => held === 0")
