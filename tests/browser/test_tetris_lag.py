from playwright.sync_api import expect

from tests.browser.tetris import fly, heard, join, wait_for
from tests.support.server import until

PIECES = 1000
NAMES = ("Li", "Ana", "Bo", "Sam", "Kim")
LAG = 300
# A little under the rate cap of ten pieces a second.
PACE = 105


def test_honest_players_with_lag_and_jitter_are_never_refused(server, open_page):
    account = server.account()
    placed = raised = 0
    while placed < PIECES:
        code = account.create_game("tetris", goal="time", seconds=600, attacks=True)
        options = {"lag": LAG, "reduced_motion": "reduce"}
        pages = [join(open_page, server, code, name, **options) for name in NAMES]
        admin = server.socket("tetris", account)
        admin.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
        admin.expect("TETRIS_GAME_SESSION_DATA")
        admin.send("START_TETRIS_GAME")
        for page in pages:
            # Painting is most of this test's cost, and none of its point.
            page.set_viewport_size({"width": 120, "height": 160})
            fly(page, PACE)

        play(pages, PIECES - placed)

        for page in pages:
            assert heard(page, "ERROR") == []
            assert len(heard(page, "WELL")) == 1, "The server never overruled the browser."
            raised += len(heard(page, "GARBAGE"))
            page.close()
        placed += sum(line["pieces"] for line in admin.expect("ALL_GAME_OVER")["standings"])
    assert raised > 0


def play(pages, pieces):
    """Until that many are placed or all have topped out, and then to the results."""

    def done():
        games = [page.evaluate("[pilot.game?.n ?? 0, pilot.game?.stopped]") for page in pages]
        return sum(n for n, _ in games) >= pieces or all(n and out for n, out in games)

    until(done, seconds=300)
    for page in pages:
        page.evaluate("pilot.pace = 0")
        page.evaluate("pilot.socket.send(JSON.stringify({event: 'USER_GAME_OVER', data: {}}))")
    for page in pages:
        wait_for(page, "pilot.count('ALL_GAME_OVER')")
    expect(pages[0].get_by_role("list", name="Podium")).to_be_visible()
