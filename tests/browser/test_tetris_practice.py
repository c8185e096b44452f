"""Playing alone, and how the controls behave in a real browser."""

from playwright.sync_api import expect

from tests.browser.tetris import (
    TOUCH,
    button,
    figure,
    fly,
    let_pass,
    practise,
    press,
    visit,
    wait_for,
)
from tests.support.browser import assert_accessible, type_into

COLUMN = "pilot.game.well.piece.x"
# A 40 ms tap whose release is delivered after a 200 ms stall and the frame that follows it.
STALLED_TAP = """async () => {
    // From a frame that was on time, since a game that is already behind must catch up.
    const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
    for (let last = -Infinity, now = await frame(); now - last > 30; ) {
        [last, now] = [now, await frame()];
    }
    const key = (type) => new KeyboardEvent(type, {code: "KeyJ"});
    const [down, up] = [key("keydown"), key("keyup")];
    Object.defineProperty(up, "timeStamp", {value: down.timeStamp + 40});
    dispatchEvent(down);
    while (performance.now() < down.timeStamp + 200);
    return new Promise((done) => requestAnimationFrame(() => done(dispatchEvent(up))));
}"""


def test_controls_are_kept_on_the_device_and_a_best_is_remembered(server, open_page):
    page = visit(open_page, server, "/", "laptop")
    page.get_by_role("link", name="Practise alone").click()
    press(page, "Controls")
    type_into(page.get_by_role("textbox", name="ARR (ms)"), "0")
    page.get_by_label("Colour-blind palette").check()
    press(page, "Add a key for Move left")
    page.keyboard.press("KeyJ")
    expect(button(page, "Remove J")).to_be_visible()
    assert_accessible(page)

    page.reload()
    assert_accessible(page)
    practise(page, "Endless")
    assert page.evaluate("pilot.game.handling.arr") == 0
    column = page.evaluate(COLUMN)
    page.evaluate(STALLED_TAP)
    let_pass(page, 200)
    assert page.evaluate(COLUMN) == column - 1

    page.keyboard.down("KeyJ")
    wait_for(page, f"{COLUMN} === 0")
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.keyboard.press("Space")
    let_pass(page, 200)
    assert page.evaluate(COLUMN) >= 3
    expect(figure(page, "Score")).not_to_have_text("0")
    score = figure(page, "Score").inner_text()
    assert_accessible(page)

    press(page, "Stop")
    expect(page.get_by_role("heading", name="A personal best!")).to_be_visible()
    assert_accessible(page)
    page.reload()
    expect(page.get_by_role("button", name="Endless")).to_contain_text(f"Best: {score}")


def test_a_phone_plays_by_gestures_and_buttons_without_scrolling(server, open_page):
    page = visit(open_page, server, "/tetris/practice/", **TOUCH)
    practise(page, "40 lines")
    screen = page.context.new_cdp_session(page)

    def stroke(*points):
        """Each point is x, y and seconds from the start."""
        began = page.evaluate("Date.now()") / 1000
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
        for kind, (x, y, at) in zip(kinds, [*points, points[-1]], strict=True):
            touches = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            event = {"type": kind, "touchPoints": touches, "timestamp": began + at}
            screen.send("Input.dispatchTouchEvent", event)

    column = page.evaluate(COLUMN)
    stroke((150, 250, 0), (175, 250, 0.05), (198, 250, 0.1))
    wait_for(page, f"{COLUMN} === {column + 2}")
    stroke((230, 250, 0))
    wait_for(page, "pilot.game.well.piece.state === 1")
    button(page, "Turn left").tap()
    button(page, "Turn left").tap()
    wait_for(page, "pilot.game.well.piece.state === 3")
    stroke((180, 350, 0), (180, 300, 0.02), (180, 250, 0.04))
    wait_for(page, "pilot.game.well.swapped")
    stroke((180, 200, 0), (182, 260, 0.02), (184, 330, 0.04))
    wait_for(page, "pilot.game.n === 1")
    assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    assert_accessible(page)

    fly(page, 105)
    expect(page.get_by_role("heading", name="A personal best!")).to_be_visible(timeout=90_000)
    expect(page.get_by_role("button", name="40 lines")).to_contain_text("Best: ")
