"""Party now in real browsers, from the home page's button to the awards."""

from playwright.sync_api import expect

from tests.browser.numbergame import join
from tests.browser.quiz import heading, press, sees
from tests.support.browser import assert_accessible, type_into

# A teaching card, or a question that nobody answers.
ROUND_MS = 90_000


def test_one_button_starts_a_party_that_teaches_itself_and_that_the_host_steers(server, open_page):
    host = open_page(server, "/", "phone", server.account())
    host.get_by_label("40 min").check()
    host.get_by_label("Children are playing").check()
    press(host, "Party now")
    type_into(host.get_by_label("Your name"), "Max")
    press(host, "Host and play")
    sees(host, "40 minutes")
    code = host.url.split("/")[-2]
    ann = join(open_page, server, code, "Ann")

    press(host, "Start the party")
    expect(ann.locator(".party-card")).to_contain_text("Answer on your phone")
    press(host, "Pause")
    heading(ann, "We’ll be right back")
    assert_accessible(host)
    press(host, "Skip")
    sees(host, "Next: Tetris")
    press(host, "Skip")
    expect(ann.locator(".party-card")).to_contain_text("Fill a whole row to clear it")
    assert_accessible(ann)
    for page in (host, ann):
        expect(page.locator(".cabinet")).to_be_visible()

    press(host, "Pause")
    expect(ann.locator(".cabinet")).to_be_hidden()
    late = open_page(server, f"/play/{code}/")
    type_into(late.get_by_label("Your name"), "Cy")
    press(late, "Join")
    heading(late, "Tap the odd shape")
    assert_accessible(late)
    shapes = late.locator(".pastime .tiles button")
    names = shapes.evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    shapes.nth(names.index(min(names, key=names.count))).click()
    sees(late, "Best: 1")
    press(host, "Back to the show")
    expect(ann.locator(".cabinet")).to_be_visible()

    for page in (ann, host):
        while page.locator(".cabinet").is_visible():
            page.keyboard.press("Space", delay=100)
    expect(ann.locator(".night .leaderboard bdi")).to_have_count(3)
    press(host, "Pause")
    heading(ann, "We’ll be right back")
    expect(ann.locator(".night .leaderboard")).to_be_visible()
    press(host, "End the party")
    press(host, "On to the awards")
    expect(late.locator(".party-award .winner")).to_contain_text("pieces placed")
    assert server.errors() == []


def test_a_playing_host_may_take_their_time_over_skipping_a_round(server, open_page):
    host = open_page(server, "/", "phone", server.account())
    press(host, "Party now")
    type_into(host.get_by_label("Your name"), "Max")
    press(host, "Host and play")
    sees(host, "20 minutes")
    party = host.url
    press(host, "Start the party")
    expect(host.locator("html")).to_have_attribute("data-party", "play", timeout=ROUND_MS)
    press(host, "Skip")
    expect(host.locator("#stage")).to_contain_text("Question 2", timeout=ROUND_MS)
    press(host, "Skip it")
    host.wait_for_url(party)
