"""A duel made from its card, with a handicap and a ready check, and a battle between teams."""

import re

from playwright.sync_api import expect

from tests.browser.tetris import (
    TOUCH,
    button,
    has_shown,
    host,
    join,
    press,
    seat_sockets,
)
from tests.support.browser import assert_accessible


def fall(page):
    """Lose the game at once, even during its countdown."""
    expect(page.locator(".cabinet")).to_be_visible()
    page.evaluate("pilot.socket.send(JSON.stringify({event: 'USER_GAME_OVER', data: {}}))")


def test_a_duel_has_a_handicap_a_ready_check_and_a_winner(server, open_page):
    account = server.account()
    form = open_page(server, "/games/new/tetris/", "laptop", account)
    form.get_by_role("radio", name="Tournament", exact=True).check()
    double = form.get_by_label("Double elimination: lose twice")
    double.check()
    form.get_by_role("radio", name="Duel", exact=True).check()
    expect(double).to_be_hidden()
    form.get_by_label("Each match").select_option("First to 2")
    press(form, "Create game")
    form.wait_for_url(re.compile("/host/"))
    code = form.url.split("/")[-2]
    form.close()
    max_ = host(open_page, server, account, code, "Max")
    li = join(open_page, server, code, "Li", **TOUCH)

    press(max_, "Handicaps")
    row = max_.get_by_role("dialog").get_by_role("listitem").filter(has_text="Li")
    press(row, "No handicap")
    press(row, "Beginner")
    expect(row.get_by_label("Garbage sent")).to_have_value("200")
    row.get_by_label("Falling speed").select_option("100%")
    expect(li.locator(".terms")).to_have_text("LiSends 200% · Takes 50%")
    assert_accessible(max_)
    press(max_, "Done")

    press(max_, "Start")
    press(li, "I’m ready")
    expect(max_.locator(".versus li", has_text="Li")).to_contain_text("Takes 50%Ready")
    assert_accessible(li)
    press(max_, "I’m ready")
    fall(max_)
    has_shown(li, "You took that game: 1–0")
    expect(li.locator(".status")).to_contain_text("Match point")
    press(li, "Menu")
    expect(li.get_by_role("dialog")).to_contain_text("Your handicap: Sends 200%")
    fall(max_)
    expect(li.get_by_text("You came 1st · 2 wins")).to_be_visible()


def test_teams_are_chosen_in_the_lobby_and_win_together(server, open_page):
    account = server.account()
    code = account.create_game("tetris", goal="knockout", teams=2)
    max_ = host(open_page, server, account, code)
    li = join(open_page, server, code, "Li", **TOUCH)
    al, bo = seat_sockets(server, code, ["Al", "Bo"])
    circles = li.locator(".teams .card", has_text="Circles")
    press(circles, "Join")
    expect(circles.get_by_text("Your team")).to_be_visible()
    expect(button(circles, "Join")).to_be_hidden()
    press(max_, "Teams and handicaps")
    max_.get_by_label("Team of Al").select_option("Circles")
    expect(circles.locator("bdi")).to_have_text(["Li", "Al"])
    assert_accessible(li)
    press(max_, "Done")

    press(max_, "Start")
    expect(li.locator(".status")).to_contain_text("Circles 2–1")
    fall(li)
    expect(li.get_by_text("You are out, but the Circles play on.")).to_be_visible()
    bo.send("USER_GAME_OVER")
    al.expect("ALL_GAME_OVER")
    expect(li.get_by_role("heading", name="Circles win!")).to_be_visible()
    expect(li.get_by_text("Your team came 1st ·")).to_be_visible()
