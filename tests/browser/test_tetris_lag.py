from tests.browser.tetris import fly, heard, join, wait_for

PIECES = 60
NAMES = ("Li", "Ana", "Bo")
LAG = 300
# A little under the rate cap of ten pieces a second.
PACE = 105


def test_honest_players_with_lag_and_jitter_are_never_refused(server, open_page):
    account = server.account()
    code = account.create_game("tetris", goal="time", seconds=600, attacks=True)
    options = {"lag": LAG, "reduced_motion": "reduce"}
    pages = [join(open_page, server, code, name, **options) for name in NAMES]
    admin = server.socket("tetris", account)
    admin.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
    admin.expect("TETRIS_GAME_SESSION_DATA")
    admin.send("START_TETRIS_GAME")
    for seed, page in enumerate(pages, 1):
        # Painting is most of this test's cost, and none of its point.
        page.set_viewport_size({"width": 120, "height": 160})
        fly(page, PACE, seed=seed, pieces=PIECES)

    for page in pages:
        wait_for(page, "pilot.pace === 0")
    placed = [page.evaluate("pilot.game.n") for page in pages]
    for page in pages:
        page.evaluate("pilot.socket.send(JSON.stringify({event: 'USER_GAME_OVER', data: {}}))")
    counted = {line["name"]: line["pieces"] for line in admin.expect("ALL_GAME_OVER")["standings"]}

    assert [counted[name] for name in NAMES] == placed
    assert any(heard(page, "GARBAGE") for page in pages)
    for page in pages:
        wait_for(page, "pilot.count('ALL_GAME_OVER')")
        assert heard(page, "ERROR") == []
        assert len(heard(page, "WELL")) == 1, "The server never overruled the browser."
