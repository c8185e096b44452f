"""A host's own look, on a night whose number game has three lives."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.numbergame import join, pick
from tests.browser.quiz import heading, press
from tests.browser.test_night import add_game, play_next
from tests.support.browser import assert_accessible, type_into

BLUE = "rgb(0, 64, 160)"


def fits(screen):
    assert_accessible(screen)
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_pub_looks_like_itself_and_shows_a_collision(server, open_page):
    account, logo = server.account(), BytesIO()
    Image.new("RGB", (600, 200), "gold").save(logo, "PNG")
    host = open_page(server, "/accounts/look/", "laptop", account)
    type_into(host.get_by_label("Name"), "The <Crown>")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    host.get_by_label("Logo").set_input_files(file)
    host.get_by_label("Colour", exact=True).fill("#0040a0")
    expect(host.locator(".sample .room-bar").last).to_have_css("background-color", BLUE)
    expect(host.locator(".sample img.own")).to_have_count(2)
    assert_accessible(host)
    press(host, "Save")
    expect(host.get_by_role("status")).to_contain_text("Saved")

    code = account.create_game("night")
    host.goto(f"/host/{code}/")
    screen = open_page(server, f"/screen/{code}/", "projector", color_scheme="dark")
    ann, bob = (join(open_page, server, code, name) for name in ("Ann", "Bob"))
    for page in (screen, ann):
        expect(page.locator(".room-bar")).to_have_css("background-color", BLUE)
        expect(page.locator(".lobby .signature")).to_have_text("The <Crown>")
    fits(screen)

    add_game(host, "Number game", round_seconds=300, lives=2)
    play_next(host, "Number game", 2, "Start")
    pick(ann, 71)
    heading(ann, "Safe!")
    pick(bob, 71)
    heading(bob, "1 life left")
    for page in (screen, ann):
        expect(page.locator(".collision")).to_have_text("71Ann had it firstBob")
    pick(bob, 71)
    expect(bob.locator(".number-verdict")).to_contain_text("You’re out!")
    fits(screen)
    assert_accessible(bob)
    pick(ann, 8)
    expect(screen.locator(".finale h1")).to_contain_text("Ann")
    fits(screen)
