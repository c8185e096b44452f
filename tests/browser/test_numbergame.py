from playwright.sync_api import expect

from tests.browser.numbergame import join, pick
from tests.support.browser import assert_accessible


def heading(page, name):
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    assert_accessible(page)


def test_three_phones_and_a_projector_play_to_the_podium(server, open_page):
    account = server.account()
    code = account.create_game("numbergame", round_seconds=300)
    host = open_page(server, f"/host/{code}/", "laptop", account)
    host.get_by_role("button", name="Only host").click()
    screen = open_page(server, f"/screen/{code}/", "projector")
    ann = join(open_page, server, code, "Ann")
    bob = join(open_page, server, code, "محمد", color_scheme="dark")
    cy = join(open_page, server, code, "<i>Cyrilla Montgomery-Smyth</i>")
    host.get_by_role("button", name="Start").click()

    heading(ann, "Pick a fresh number")
    pick(ann, 71)
    heading(ann, "Safe!")
    ann.reload()
    expect(ann.locator(".number-ball")).to_have_text("71")
    pick(cy, 71)
    heading(cy, "You’re out!")
    expect(screen.get_by_role("listitem").filter(has_text="<i>Cyrilla")).to_contain_text("Taken!")
    expect(screen.locator(".number-stock")).to_have_text("99 numbers left")
    heading(screen, "Round 1")
    assert "71" not in screen.locator("#stage").inner_text()
    heading(bob, "Pick a fresh number")
    for typed, reading in (("109", "The most is 100."), ("3,5", "Type a whole number.")):
        bob.keyboard.type(typed)
        expect(bob.locator(".reading")).to_have_text(reading)
        expect(bob.get_by_role("button", name="Go")).to_be_disabled()
        bob.get_by_label("Your number").clear()
    bob.keyboard.type("٩")
    expect(bob.locator(".reading")).to_have_text("= 9")
    bob.keyboard.press("Enter")

    pick(ann, 100)
    heading(ann, "Safe!")
    pick(bob, 9)
    for page in (ann, screen):
        heading(page, "wins!")
    expect(bob.locator(".finale")).to_contain_text("You came 2nd")
    expect(screen.locator(".hundred .used")).to_have_text(["9", "71", "100"])
    results = [(row["rank"], row["name"], row["score"]) for row in account.results(code)]
    assert results[:2] == [(1, "Ann", 2), (2, "محمد", 1)]


def test_the_overview_follows_a_game_played_over_udp(server, open_page):
    play = (
        "from tests.numbergame.bench import Bench; Bench().start('Ann', 'Bob'){}.recorder.write()"
    )
    server.run(play.format(".play(5, 6).play(7, 5)"))
    page = open_page(server, "/numbergame/")
    server.run(play.format(".play(5, 6)"))
    heading(page, "Round 2")
    page.get_by_role("region", name="Past games").get_by_role("link").first.click()
    heading(page, "Numbers used")
    expect(page.locator(".hundred .used")).to_have_text(["5", "6", "7"])
