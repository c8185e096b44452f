"""What becomes of a player's pieces when the connection stalls or the server dies."""

from playwright.sync_api import expect

from tests.browser.tetris import fly, has_shown, heard, join, seat_sockets, wait_for

BOARD = "String(pilot.game.well.board)"


def begin(server, account, code):
    admin = server.socket("tetris", account)
    admin.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
    admin.expect("TETRIS_GAME_SESSION_DATA")
    admin.send("START_TETRIS_GAME")
    return admin


def was_warned(page):
    return page.evaluate("[...pilot.read].some((text) => text.includes('did not count'))")


def test_pieces_stalled_across_the_limit_count_or_the_player_is_told(server, open_page):
    account = server.account()
    code = account.create_game("tetris", goal="time", seconds=4)
    li, ana = (join(open_page, server, code, name) for name in ("Li", "Ana"))
    for page, past in ((li, 300), (ana, None)):
        page.evaluate("(past) => { pilot.stall(past) }", past)
        fly(page, pieces=3)
    admin = begin(server, account, code)

    counted = {line["name"]: line["pieces"] for line in admin.expect("ALL_GAME_OVER")["standings"]}
    assert counted == {"Li": 3, "Ana": 0}
    has_shown(ana, "Waiting for the server")
    ana.evaluate("pilot.flow()")
    has_shown(ana, "Your last 3 pieces did not count")
    expect(ana.get_by_text("3 of your pieces did not count.")).to_be_visible()
    expect(li.get_by_role("list", name="Podium")).to_be_visible()
    assert not was_warned(li)


def test_pieces_placed_while_the_server_is_down_are_kept(start_server, open_page):
    server = start_server()
    account = server.account()
    code = account.create_game("tetris", goal="time", seconds=600)
    page = join(open_page, server, code, "Li", reduced_motion="reduce")
    seat_sockets(server, code, ["Idle"])
    begin(server, account, code)
    fly(page, pieces=2)
    wait_for(page, "pilot.count('STEP') === 2")

    server.kill()
    fly(page, pieces=12)
    wait_for(page, "pilot.pace === 0")
    # No piece is to fall by itself, however long the restart takes.
    page.evaluate("pilot.game.stop()")
    board = page.evaluate(BOARD)
    server.start()

    wait_for(page, "pilot.heard.some(({data}) => data.step?.[3] === 11)")
    assert (heard(page, "ERROR"), was_warned(page)) == ([], False)
    page.reload()
    wait_for(page, "pilot.count('TETRIS_GAME_SESSION_DATA')")
    assert heard(page, "TETRIS_GAME_SESSION_DATA")[0]["state"]["well"]["board"] == board
