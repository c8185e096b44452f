"""Each mode played to its end by a host and several guests."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.tetris import (
    TOUCH,
    button,
    figure,
    fly,
    has_piece,
    has_shown,
    heard,
    host,
    join,
    press,
    seat_sockets,
    visit,
    wait_for,
)
from tests.support.browser import assert_accessible, type_into

LONG_NAME = "Wolfeschlegelsteinhausen"


def resign(page):
    # The end of the count closes every dialog.
    expect(page.locator(".count-in")).to_have_count(0)
    press(page, "Menu")
    press(page, "Resign")
    page.get_by_role("dialog", name="Give up this game?").get_by_text("Resign").click()


def test_a_race_is_played_watched_replayed_and_played_again(server, open_page):
    account = server.account()
    code = account.create_game("tetris", target_score=1500, seconds=600, attacks=True)
    max_ = host(open_page, server, account, code, "Max", color_scheme="dark")
    press(max_, "Start")
    has_shown(max_, "at least two players")
    li = join(open_page, server, code, "Li", **TOUCH)
    sara = join(open_page, server, code, "سارة", "landscape", **TOUCH)
    assert_accessible(max_)
    assert_accessible(li)

    press(li, "Practise while you wait")
    li.get_by_role("button", name="Endless").click()
    expect(li.get_by_role("heading", name="Endless")).to_be_visible()
    press(max_, "Start")
    expect(li.locator(".tile")).to_have_count(2)

    has_piece(sara)
    button(sara, "Hard drop").tap()
    expect(figure(sara, "Score")).not_to_have_text("0")
    score, board = figure(sara, "Score").inner_text(), "String(pilot.game?.well.board)"
    expect(max_.locator(".tile", has_text="سارة")).to_contain_text(score)
    before = sara.evaluate(board)
    sara.reload()
    expect(figure(sara, "Score")).to_have_text(score)
    wait_for(sara, f"{board} === '{before}'")
    wait_for(max_, "pilot.count('FALLING')")

    press(li, "Target: Random")
    expect(button(li, "Target: Attackers")).to_be_visible()
    for page in (max_, li, sara):
        assert_accessible(page)
    assert sara.evaluate("document.documentElement.scrollHeight <= innerHeight")

    resign(max_)
    expect(max_.get_by_text("Your game is over.")).to_be_visible()
    fly(li)
    for page in (max_, li, sara):
        expect(page.get_by_role("heading", name=re.compile("Li.* wins"))).to_be_visible()
    assert_accessible(li)
    assert heard(li, "ERROR") == []
    figures = heard(li, "ALL_GAME_OVER")[0]["standings"][0]
    results = account.results(code)
    assert [player["name"] for player in results] == ["Li", "سارة", "Max"]
    winning = f"{results[0]['score']:,}"
    expect(li.get_by_text("You came 1st ·")).to_contain_text(winning)

    press(max_, "Play again")
    expect(sara.get_by_text("You’re in!")).to_be_visible()
    press(max_, "Hard")
    expect(sara.get_by_text("Hard bot")).to_be_visible()
    assert code not in sara.url

    li.goto(f"/games/{code}/")
    expect(li.get_by_role("row", name="Li").last).to_contain_text(f"{figures['pps']:.2f}")
    assert_accessible(li)
    with li.expect_download() as download:
        li.get_by_role("link", name="Download CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[1][:3] == ["1", "Li", str(results[0]["score"])]

    li.get_by_role("link", name="Watch the replay").click()
    press(li, "Pause")
    shown = li.locator(".tile", has_text="Li").locator(".numeric")
    li.get_by_label("Position").press("End")
    expect(shown).to_have_text(winning)
    assert_accessible(li)
    li.get_by_label("Position").press("Home")
    expect(shown).to_have_text("0")
    li.get_by_label("Speed").select_option("8")
    press(li, "Play")
    expect(shown).to_have_text(winning)


def test_last_man_standing_warns_of_the_drop_zone_and_cuts_down_to_one(server, open_page):
    account = server.account()
    code = account.create_game("tetris", mode="last_man_standing", cut_seconds=3)
    max_ = host(open_page, server, account, code, "Max")
    projector = visit(open_page, server, f"/screen/{code}/", "projector")
    li = join(open_page, server, code, "Li", **TOUCH)
    seat_sockets(server, code, ["Ana", "Bo"])
    fly(li)
    idle = join(open_page, server, code, LONG_NAME, reduced_motion="reduce")
    press(max_, "Start")

    expect(projector.locator(".tile")).to_have_count(5)
    has_shown(idle, "Drop zone!")
    has_shown(projector, f"{LONG_NAME}\u2069 was cut")
    has_shown(idle, "You are out, in 5th place.")
    assert_accessible(projector)
    assert_accessible(idle)

    for page in (max_, li, idle, projector):
        expect(page.get_by_role("heading", name=re.compile("Li.* wins"))).to_be_visible()
    names = [player["name"] for player in account.results(code)]
    assert (len(names), names[0], names[-1]) == (5, "Li", LONG_NAME)


def test_a_championship_is_played_decided_and_followed_to_its_final(server, open_page):
    account = server.account()
    code = account.create_game("tetris", mode="championship", target_score=100, seconds=600)
    admin = host(open_page, server, account, code)
    pages = {name: join(open_page, server, code, name) for name in ("Li", "Ana", "Bo")}
    press(admin, "Start")

    semi = admin.locator("button.playing-match")
    semi.wait_for()
    winner, loser = semi.locator("bdi").all_inner_texts()
    (rested,) = pages.keys() - {winner, loser}
    expect(pages[rested].get_by_text("You have a bye.")).to_be_visible()
    assert_accessible(pages[rested])
    assert_accessible(admin)

    spectator = visit(open_page, server, f"/watch/{code}/")
    press(spectator, "Watch…")
    type_into(spectator.get_by_label("Name"), loser.lower())
    spectator.get_by_role("dialog").get_by_role("button", name=loser, exact=True).click()
    expect(spectator.locator(".duel")).to_contain_text(loser)
    assert_accessible(spectator)

    semi.click()
    assert_accessible(admin)
    admin.get_by_role("button", name=re.compile(f"Give the match to .{winner}")).click()
    expect(pages[loser].get_by_text("You are out. For now you are 3rd.")).to_be_visible()
    expect(pages[rested].locator(".place")).to_have_text("Final")
    expect(pages[rested].locator(".tile")).to_contain_text(winner)
    fly(pages[rested])

    for page in (admin, spectator, *pages.values()):
        expect(page.get_by_role("heading", name=re.compile(f"{rested}.* wins"))).to_be_visible()
    assert [player["name"] for player in account.results(code)] == [rested, winner, loser]
    press(spectator, "Bracket")
    expect(spectator.locator("[data-match='1'] .victor")).to_contain_text(rested)

    admin.goto(f"/games/{code}/replay/?name={rested}")
    assert_accessible(admin)
    expect(admin.get_by_role("link", name="game 1")).to_have_count(1)
    admin.get_by_role("link", name="Final, game 1").click()
    expect(admin.locator(".duel .cabinet")).to_have_count(2)


def test_a_large_bracket_is_shown_in_parts_and_finds_a_player(server, open_page):
    account = server.account()
    code = account.create_game("tetris", mode="championship")
    admin = host(open_page, server, account, code)
    seat_sockets(server, code, [f"Guest {number:02}" for number in range(40)])
    press(admin, "Start")

    expect(admin.get_by_label("Part of the bracket").locator("option")).to_have_count(4)
    expect(admin.locator(".match")).to_have_count(15)
    admin.get_by_label("Part of the bracket").select_option(label="Part 4 of 4")
    expect(admin.locator("[data-match='63']")).to_be_visible()
    admin.get_by_label("From round").select_option(label="Round 3")
    expect(admin.get_by_role("heading", name="Final", exact=True)).to_be_visible()
    press(admin, "Find a player")
    type_into(admin.get_by_label("Name", exact=True), "33")
    press(admin, "Guest 33")
    expect(admin.locator(".match .you").first).to_contain_text("Guest 33")
    assert_accessible(admin)
    assert account.request("DELETE", f"/api/games/{code}/").ok
