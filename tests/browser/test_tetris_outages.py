"""What becomes of a player's pieces when the connection stalls or the server dies."""

from playwright.sync_api import expect

from tests.browser.tetris import has_piece, has_shown, heard, join, let_pass, seat_sockets, wait_for

BOARD = "String(pilot.game.well.board)"


def begin(server, open_page, names, **settings):
    account = server.account()
    code = account.create_game("tetris", goal="time", **settings)
    pages = [join(open_page, server, code, name, reduced_motion="reduce") for name in names]
    seat_sockets(server, code, ["Idle"])
    admin = server.socket("tetris", account)
    admin.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
    admin.expect("TETRIS_GAME_SESSION_DATA")
    admin.send("START_TETRIS_GAME")
    for page in pages:
        has_piece(page)
    return admin, pages


def drop(page, pieces):
    for _ in range(pieces):
        page.keyboard.press("Space")
        let_pass(page, 60)


def test_pieces_stalled_across_the_limit_count_or_the_player_is_told(server, open_page):
    admin, pages = begin(server, open_page, ["Li", "Ana"], seconds=6)
    li, ana = pages
    li.evaluate("pilot.stall(); setTimeout(pilot.flow, pilot.game.starts + 6500 - pilot.game.now)")
    ana.evaluate("pilot.stall()")
    for page in pages:
        drop(page, 3)

    counted = {line["name"]: line["pieces"] for line in admin.expect("ALL_GAME_OVER")["standings"]}
    assert (counted["Li"], counted["Ana"]) == (3, 0)
    ana.evaluate("pilot.flow()")
    has_shown(ana, "Your last 3 pieces did not count")
    expect(ana.get_by_text("3 of your pieces did not count.")).to_be_visible()
    expect(li.get_by_role("list", name="Podium")).to_be_visible()
    assert not li.evaluate("[...pilot.read].some((text) => text.includes('did not count'))")


def test_pieces_placed_while_the_server_is_down_are_kept(start_server, open_page):
    server = start_server()
    _admin, (page,) = begin(server, open_page, ["Li"], seconds=600)
    drop(page, 2)
    server.kill()
    page.keyboard.press("KeyC")
    drop(page, 3)
    board = page.evaluate(BOARD)
    server.start()

    wait_for(page, "pilot.count('TETRIS_GAME_SESSION_DATA') === 2")
    assert page.evaluate(BOARD) == board
    wait_for(page, "pilot.heard.some(({data}) => data.step?.[3] === 4)")
    assert heard(page, "ERROR") == []
    page.reload()
    wait_for(page, "Boolean(pilot.game)")
    assert page.evaluate(BOARD) == board
