"""A whole night in real browsers: three games, one code, and a crash in the middle."""

import pytest
from playwright.sync_api import expect

from tests.browser import quiz
from tests.browser.numbergame import join, pick
from tests.browser.quiz import heading, press, sees
from tests.browser.test_tetris_modes import resign
from tests.support.browser import assert_accessible, delayed, type_into

QUIZ = {
    "format": "gamenight-quiz",
    "version": 1,
    "title": "Capitals",
    "rounds": [{"title": "Europe", "questions": [quiz.AUSTRIA]}],
}


def add_game(host, name, mode=None, **fields):
    host.get_by_role("group", name="Add").get_by_role("button", name=name).click()
    dialog = host.get_by_role("dialog", name=name)
    if mode:
        dialog.get_by_text(mode, exact=True).click()
    if fields:
        dialog.get_by_text("More settings").click()
    for field, value in fields.items():
        type_into(dialog.locator(f"[name={field}]"), str(value))
    dialog.get_by_role("button", name="Add to the line-up").click()
    expect(dialog).to_be_hidden()


def play_next(host, title, players, start):
    press(host, f"Play {title}")
    expect(host.locator(".night-programme")).to_be_hidden()
    heading(host, f"{players} players")
    press(host, start)


def standings_are(screen, *rows):
    expect(screen.locator(".night .leaderboard bdi")).to_have_text([name for name, _ in rows])
    expect(screen.locator(".night .leaderboard .numeric")).to_have_text([str(n) for _, n in rows])


def test_pressing_twice_adds_one_game_and_removes_one(server, open_page):
    account = server.account()
    host = open_page(server, f"/host/{account.create_game('night')}/", "laptop", account)
    rows = host.locator(".night-programme li bdi")
    with delayed(host, "**/night/settings/*/", 2):
        press(host, "Number game")
        press(host, "Number game")
    host.get_by_role("button", name="Add to the line-up").click()
    expect(host.locator("dialog")).to_have_count(0)

    add_game(host, "Number game")
    host.get_by_role("button", name="Remove").first.hover()
    for clicks in (1, 2):
        host.mouse.down(click_count=clicks)
        host.mouse.up(click_count=clicks)
        expect(rows).to_have_count(1)
    add_game(host, "Tetris", "Tournament")
    expect(rows).to_have_text(["Number game", "Tetris: Tournament"])


@pytest.mark.timeout(480)
def test_guests_join_once_play_three_games_through_a_crash_and_reach_the_podium(
    start_server, open_page
):
    server = start_server()
    account = server.account()
    account.import_quiz(QUIZ)
    code = account.create_game("night", title="Friday at the Crown")
    host = open_page(server, f"/host/{code}/", "laptop", account)
    screen = open_page(server, f"/screen/{code}/", "projector", color_scheme="dark")
    ann, bob = (join(open_page, server, code, name) for name in ("Ann", "Bob"))
    add_game(host, "Tetris", "Survival")
    add_game(host, "Quiz")
    press(host, "Move Capitals up")
    expect(ann.get_by_role("listitem").filter(has_text="Up next")).to_contain_text("Capitals")
    for page in (host, screen, ann):
        assert_accessible(page)

    play_next(host, "Capitals", 2, "Start the quiz")
    quiz.hurry(host, ".question")
    quiz.answer(ann, "Vienna")
    press(bob, "Graz")
    late = join(open_page, server, code, "Cy")
    sees(late, "Playing now")
    sees(late, "Waiting for the next game")
    press(host, "Final results")
    quiz.hurry(host, ".finale")
    press(host, "Back to the night")
    standings_are(screen, ("Ann", 10), ("Bob", 8), ("Cy", 0))

    play_next(host, "Tetris: Survival", 3, "Start")
    for page in (ann, late):
        expect(page.locator(".cabinet")).to_be_visible()
        resign(page)
        expect(page.locator(".cabinet")).to_be_hidden()
    press(host, "Back to the night")
    standings_are(screen, ("Bob", 18), ("Ann", 16), ("Cy", 8))
    heading(ann, "You’re 2nd")
    add_game(host, "Number game", "Sudden death", round_seconds=300)
    for page in (host, screen, ann):
        assert_accessible(page)

    play_next(host, "Number game", 3, "Start")
    pick(late, 42)
    heading(late, "Safe!")
    server.kill()
    server.start()
    pick(bob, 42)
    heading(bob, "You’re out!")
    pick(ann, 7)
    pick(late, 7)
    pick(ann, 8)
    press(host, "Back to the night")
    standings_are(screen, ("Ann", 26), ("Bob", 24), ("Cy", 16))

    press(host, "End the night")
    press(host, "Show the podium")
    expect(screen.locator(".ceremony")).to_be_visible()
    for rank, name in enumerate(("Ann", "Bob", "Cy"), 1):
        expect(screen.locator(f'.podium [data-rank="{rank}"]')).to_contain_text(name)
    sees(bob, "You came 2nd · 24 points")
    assert_accessible(screen)
    stored = [(row["rank"], row["name"], row["score"]) for row in account.results(code)]
    assert stored == [(1, "Ann", 26), (2, "Bob", 24), (3, "Cy", 16)]

    late.goto(f"/games/{code}/")
    by_game = late.get_by_role("region", name="Game by game")
    expect(by_game.get_by_role("row", name="Cy").get_by_role("cell")).to_have_text(["–", "8", "8"])
    assert_accessible(late)
    assert server.errors() == []
