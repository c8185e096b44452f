"""Real key presses around the edges of a game: its start, its end and the page about it."""

from playwright.sync_api import expect

from tests.browser.tetris import (
    TOUCH,
    button,
    has_piece,
    host,
    join,
    let_pass,
    practise,
    press,
    seat_sockets,
    visit,
    wait_for,
)

DROPPED = "pilot.sent.filter(({data}) => data.path?.endsWith('H')).length"


def space(page, *edges):
    """Space goes down and up in turn, at these milliseconds by the events' own timestamps."""
    keyboard, began = page.context.new_cdp_session(page), page.evaluate("Date.now()")
    for index, at in enumerate(edges):
        key = {"code": "Space", "key": " ", "timestamp": (began - edges[-1] + at) / 1000}
        keyboard.send("Input.dispatchKeyEvent", {"type": ("keyDown", "keyUp")[index % 2], **key})
    let_pass(page, 300)


def test_a_bouncing_key_drops_one_piece_and_a_held_one_leaves_the_result(server, open_page):
    page = visit(open_page, server, "/tetris/practice/", "laptop")
    practise(page, "Endless")
    space(page, 0, 5, 15, 80, 85, 90)
    assert page.evaluate(DROPPED) == 1
    space(page, 0, 40, 80, 120)
    assert page.evaluate(DROPPED) == 3

    page.keyboard.down("Space")
    press(page, "Stop")
    result = page.get_by_role("heading", name="A personal best!")
    expect(result).to_be_visible()
    page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert page.evaluate("pilot.sent.filter(({event}) => event === 'PRACTISE').length") == 1
    page.keyboard.press("Space")
    expect(result).to_be_hidden()


def test_a_game_takes_the_keys_from_dialogs_and_buttons_until_escape(server, open_page):
    account = server.account()
    code = account.create_game("tetris", mode="last_man_standing", max_players=2, cut_seconds=600)
    page = host(open_page, server, account, code, "Max")
    press(page, "Controls")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.down("ArrowLeft")
    (ana,) = seat_sockets(server, code, ["Ana"])
    has_piece(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    wait_for(page, "pilot.game.well.points.some(([x]) => x === 0)")
    page.keyboard.up("ArrowLeft")

    page.keyboard.press("Tab")
    expect(page.locator("#toasts")).to_contain_text("Esc")
    space(page, 0, 40)
    with page.expect_popup() as projector:
        page.get_by_role("link", name="Projector").click()
    projector.value.close()
    space(page, 0, 40)
    button(page, "Menu").focus()
    space(page, 0, 40)
    assert page.evaluate(DROPPED) == 3
    expect(page.get_by_role("dialog")).to_have_count(0)

    for key in ("Escape", "Shift+Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="The game goes on")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("application")).to_be_focused()
    space(page, 0, 40)
    assert page.evaluate(DROPPED) == 4

    ana.send("USER_GAME_OVER")
    expect(page.get_by_text("Places go by who lasted longest")).to_be_visible()


def test_settings_are_stored_as_typed_or_refused_and_two_tabs_keep_both(server, open_page):
    first = visit(open_page, server, "/tetris/practice/", "laptop")
    second = first.context.new_page()
    second.goto(first.url)
    for page in (first, second):
        press(page, "Controls")

    def enter(page, name, text):
        field = page.get_by_role("textbox", name=name)
        field.select_text()
        field.press_sequentially(text)
        return field

    enter(first, "DAS (ms)", "500")
    expect(first.get_by_role("dialog")).to_contain_text("The most is 400.")
    enter(first, "ARR (ms)", "٢٥")
    enter(second, "Soft drop (ms)", "0")
    for page, command, key in ((first, "Move left", "KeyJ"), (second, "Move right", "KeyL")):
        press(page, f"Add a key for {command}")
        page.keyboard.press(key)
        expect(button(page, f"Remove {key[-1]}")).to_be_visible()
        expect(button(second, "Remove J")).to_be_visible()

    first.reload()
    expect(first.get_by_role("list", name="How to play")).to_contain_text("J Move leftL Move right")
    practise(first, "Endless")
    handling = first.evaluate("pilot.game.handling")
    assert [handling[name] for name in ("das", "arr", "softDrop")] == [133, 25, 0]


def test_a_narrow_phone_keeps_its_controls_and_its_words_whole(server, open_page):
    account = server.account()
    code = account.create_game("tetris", attacks=True, seconds=3600, target_score=10_000_000)
    admin = host(open_page, server, account, code)
    page = join(open_page, server, code, "Li", **TOUCH)
    rivals = seat_sockets(server, code, [f"Guest {number}" for number in range(11)])
    press(page, "Controls")
    page.get_by_label("On-screen buttons").uncheck()
    page.get_by_label("Gestures").uncheck()
    expect(page.get_by_label("On-screen buttons")).to_be_checked()

    press(admin, "Start")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for _ in range(4):
        page.locator(".target").tap()
        expect(button(page, "Menu")).to_be_in_viewport(ratio=1)
    assert broken_words(page) == []

    has_piece(page)
    well = rivals[0].expect("WELL")
    rivals[0].send("PLACE", epoch=well["epoch"], n=0, path="H")
    for rival in rivals:
        rival.send("USER_GAME_OVER")
    for screen in (page, admin):
        expect(screen.get_by_text("The winner was the last one still playing.")).to_be_visible()
    assert broken_words(page) == []
    page.goto(f"/games/{code}/replay/")
    expect(button(page, "Watch…")).to_be_visible()
    assert broken_words(page) == []


def broken_words(page):
    return page.evaluate("""() => {
        const main = document.querySelector("main");
        const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
        const broken = [];
        while (texts.nextNode()) {
            for (const {0: word, index} of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(texts.currentNode, index);
                range.setEnd(texts.currentNode, index + word.length);
                const hidden = texts.currentNode.parentElement.closest(".visually-hidden");
                const lines = new Set([...range.getClientRects()].map(({top}) => top));
                if (!hidden && lines.size > 1) broken.push(word);
            }
        }
        return broken;
    }""")
