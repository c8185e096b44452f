"""People at a Tetris game, for browser tests."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import type_into
from tests.support.server import until

PILOT = Path(__file__).with_name("tetris_pilot.js")
TOUCH = {"has_touch": True, "is_mobile": True}


def visit(open_page, server, path, size="phone", **options):
    """A page with the pilot aboard."""
    page = open_page(server, "/join/", size, **options)
    page.add_init_script(path=PILOT)
    page.goto(path)
    return page


def join(open_page, server, code, name, size="phone", lag=0, **options):
    page = visit(open_page, server, f"/play/{code}/", size, **options)
    page.evaluate("(lag) => Object.assign(pilot, {lag, jitter: lag / 3})", lag)
    type_into(page.get_by_label("Your name"), name)
    press(page, "Join")
    expect(page.get_by_text("You’re in!")).to_be_visible()
    return page


def host(open_page, server, account, code, name=None, **options):
    """The host, who plays if given a name."""
    page = visit(open_page, server, f"/host/{code}/", "laptop", account=account, **options)
    type_into(page.get_by_label("Your name"), name or "")
    press(page, "Host and play" if name else "Only host")
    expect(button(page, "Start")).to_be_visible()
    return page


def seat_sockets(server, code, names):
    """Players without a browser, who never place a piece."""
    sockets = [server.socket("tetris") for _ in names]
    for socket, name in zip(sockets, names, strict=True):
        socket.send("JOIN_TETRIS_GAME_SESSION", roomName=code, userName=name)
        socket.expect("TETRIS_GAME_SESSION_DATA")
    return sockets


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def wait_for(page, expression):
    """Playwright's own wait_for_function needs eval, which the pages' policy forbids."""
    return until(lambda: page.evaluate(expression))


def has_piece(page):
    wait_for(page, "Boolean(pilot.game?.well.piece)")


def practise(page, goal):
    page.get_by_role("button", name=goal).click()
    has_piece(page)


def let_pass(page, milliseconds):
    """Wait until the simulation has run this much further."""
    then = page.evaluate("performance.now()") + milliseconds
    wait_for(page, f"pilot.game.now > {then}")


def fly(page, pace=130, **options):
    page.evaluate("([pace, options]) => { pilot.fly(pace, options) }", [pace, options])


def heard(page, event):
    return [each["data"] for each in page.evaluate("pilot.heard") if each["event"] == event]


def has_shown(page, text):
    until(lambda: any(text in line for line in page.evaluate("[...pilot.read]")))


def figure(page, name):
    return page.locator(".cabinet dl div", has_text=name).locator("dd")
