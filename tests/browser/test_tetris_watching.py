"""A game as the room and a stream see it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tetris import has_shown, seat_sockets, visit, wait_for
from tests.support.browser import assert_accessible
from tests.support.server import until

# The page's clock and its frames stop, and `paint` moves them on.
BY_HAND = """async () => {
    const [requests, request] = [[], requestAnimationFrame];
    window.requestAnimationFrame = (callback) => requests.push(callback);
    await new Promise(request);
    let now = performance.now();
    performance.now = () => now;
    window.paint = (frames, gap) => {
        for (let frame = 0; frame < frames; frame += 1) {
            now += gap;
            for (const callback of requests.splice(0)) callback(now);
        }
    };
    paint(1, 300);
}"""


def test_a_duel_fills_the_projector_and_a_stream_shows_it_without_the_code(server, open_page):
    account = server.account()
    code = account.create_game("tetris", mode="championship", best_of=3, ready_seconds=600)
    host = server.socket("tetris", account)
    host.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
    host.expect("TETRIS_GAME_SESSION_DATA")
    ada, bo = seat_sockets(server, code, ["Ada", "Bo"])
    screen = visit(open_page, server, f"/screen/{code}/", "projector")
    stream = visit(open_page, server, f"/stream/{code}/", "laptop")
    expect(stream.locator(".tetris-lobby")).to_be_attached()
    assert stream.locator("body").inner_text().count(code) == 0
    host.send("START_TETRIS_GAME")
    expect(screen.get_by_text("Waiting for the players to press")).to_be_visible()
    screen.locator(".topbar").hover()
    expect(screen.locator(".topbar")).to_have_css("opacity", "1")
    ada.send("READY")
    bo.send("READY")

    expect(screen.locator(".cabinet")).to_have_count(2)
    expect(screen.locator(".duel-clock")).to_have_text("3:00")
    expect(screen.locator(".bracket")).to_be_hidden()
    assert screen.locator(".duel").bounding_box()["height"] > 1000
    expect(screen.locator(".topbar")).to_have_css("opacity", "0")
    expect(stream.locator(".duel")).to_be_visible()
    expect(stream.locator("html")).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    bo.send("USER_GAME_OVER")
    has_shown(screen, "Winner")
    expect(screen.locator(".duellist", has_text="Ada").get_by_text("Match point")).to_be_visible()
    assert_accessible(screen)


@pytest.mark.parametrize(
    ("players", "scores", "frames", "gap"),
    [(2, ".duel .points, .cabinet .side:last-child dd", 1, 16), (4, ".tile .numeric", 8, 100)],
    ids=["a duel's two scores agree", "a slow screen's captions keep up"],
)
def test_a_watched_score_follows_its_board(server, open_page, players, scores, frames, gap):
    account = server.account()
    code = account.create_game("tetris")
    host = server.socket("tetris", account)
    host.send("NEW_TETRIS_GAME_SESSION", roomName=code, playing=False)
    host.expect("TETRIS_GAME_SESSION_DATA")
    sockets = seat_sockets(server, code, ["Ada", "Bo", "Cy", "Di"][:players])
    host.send("START_TETRIS_GAME")
    screen = visit(open_page, server, f"/screen/{code}/", "laptop")
    expect(screen.locator(scores)).to_have_text(["0"] * 4)
    wells = [socket.expect("WELL") for socket in sockets]
    until(lambda: host.send("PING", sent=0) or host.expect("PONG")["now"] > wells[0]["starts"])

    screen.evaluate(BY_HAND)
    for socket, well in zip(sockets, wells, strict=True):
        socket.send("PLACE", epoch=well["epoch"], n=0, path="H")
    score = sockets[0].expect("STEP")["step"][7]
    wait_for(screen, f"pilot.count('LOCK') === {players}")
    screen.evaluate(f"paint({frames}, {gap})")
    assert screen.locator(scores).all_inner_texts() == [str(score)] * 4
