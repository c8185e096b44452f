"""Quiz Tetris on a phone, on a keyboard and on the projector."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser import quiz
from tests.browser.tetris import (
    TOUCH,
    button,
    has_piece,
    heard,
    host,
    join,
    let_pass,
    press,
    wait_for,
)
from tests.support.browser import assert_accessible
from tests.support.server import until

SAVED = "SELECT state FROM rooms_savedroom"


def make_quiz(account, *questions, media=None):
    file = {"format": "gamenight-quiz", "version": 1, "title": "Capitals", "media": media or {}}
    return account.import_quiz(file | {"rounds": [{"questions": questions}]})


def drop_until_asked(page, drop):
    while not page.evaluate("pilot.game?.waits"):
        wait_for(page, "Boolean(pilot.game?.well.piece || pilot.game?.waits)")
        if page.evaluate("Boolean(pilot.game.well.piece)"):
            drop()
            # Any sooner, and the next drop is taken for a bouncing key.
            let_pass(page, 60)


def takes_answers(page):
    expect(page.locator(".quiz-sheet.asking:not(.guarded)")).to_be_visible()


def resign(page):
    page.evaluate("pilot.socket.send(JSON.stringify({event: 'USER_GAME_OVER', data: {}}))")


def test_a_phone_misses_a_question_and_gets_it_right_while_keys_stray_in_vain(server, open_page):
    account, files = server.account(), quiz.Files()
    why = {
        "explanation": "It lies on the **Danube**.",
        "markup": True,
        "image": files.picture("red"),
    }
    text = "Which of these is the *capital* of the country whose flag is shown here?"
    cities = "Vienna", "Graz", "Linz, further up the same river", "Salzburg"
    asked = quiz.question("choice", text, *cities, correct=[0], **why)
    path = f"/games/new/tetris/?preset=quiz&quiz={make_quiz(account, asked, media=files)}"
    form = open_page(server, path, "laptop", account)
    # The host's own quiz outlasts a look at other cards.
    for card in "Team battle", "Quiz Tetris":
        form.get_by_text(card, exact=True).click()
    press(form, "Create game")
    code = form.url.split("/")[-2]
    form.close()
    laptop = host(open_page, server, account, code, "Max")
    phone = join(open_page, server, code, "Ada", **TOUCH)
    expect(phone.locator(".quiz-rules")).to_contain_text("Every 5 pieces")
    screen = open_page(server, f"/screen/{code}/", "projector")
    press(laptop, "Start")

    has_piece(phone)
    drop_until_asked(phone, phone.locator(".pad .hard").tap)
    takes_answers(phone)
    expect(screen.locator('.well[data-quiz="?"]')).to_have_count(1)
    # Drawing its wells would slow all that follows.
    screen.close()
    expect(phone.locator(".quiz-sheet .option").last).to_be_in_viewport(ratio=1)
    assert phone.locator(".quiz-sheet img").evaluate(
        "(img) => img.decode().then(() => img.naturalWidth)"
    )
    assert_accessible(phone)

    has_piece(laptop)
    # As the question appears, a player who has not seen it yet hits every key that could answer.
    laptop.evaluate("""() => new MutationObserver((_, observer) => {
        const tile = document.querySelector(".quiz-sheet .option");
        if (!tile) return;
        observer.disconnect();
        for (const key of [" ", "Enter", "1"]) {
            const press = new KeyboardEvent("keydown", {key, bubbles: true});
            document.activeElement.dispatchEvent(press);
        }
        tile.click();
    }).observe(document.body, {childList: true, subtree: true})""")
    drop_until_asked(laptop, lambda: laptop.keyboard.press("Space"))
    takes_answers(laptop)
    for key in "Space", "Enter", "ArrowDown":
        laptop.keyboard.press(key)
    assert not laptop.evaluate("pilot.sent.some(({event}) => event === 'ANSWER')")
    laptop.keyboard.press(
        laptop.get_by_role("button", name="Vienna").get_attribute("aria-keyshortcuts")
    )
    has_piece(laptop)
    assert [verdict["credit"] for verdict in heard(laptop, "VERDICT")] == [1]
    resign(laptop)
    laptop.close()

    phone.reload()
    takes_answers(phone)
    phone.get_by_role("button", name="Graz").tap()
    expect(phone.locator(".quiz-sheet .solution")).to_have_text("The answer: Vienna")
    expect(phone.locator(".quiz-sheet .explanation strong")).to_have_text("Danube")
    expect(phone.locator(".quiz-sheet").get_by_alt_text("A red flag")).to_be_in_viewport()
    button(phone, "Back to my well").tap()
    drop_until_asked(phone, phone.locator(".pad .hard").tap)
    takes_answers(phone)
    expect(phone.locator(".quiz-sheet header")).to_contain_text("Try this one again")
    phone.get_by_role("button", name="Vienna").tap()
    has_piece(phone)
    assert heard(phone, "VERDICT")[-1]["effect"]["points"] == 800
    assert heard(phone, "ERROR") == []

    resign(phone)
    expect(phone.locator(".figures")).to_contain_text("0/1")


def test_a_beginner_tops_out_and_types_their_way_back_in_across_a_kill(start_server, open_page):
    server = start_server(database="sqlite")
    account = server.account()
    typed = quiz.question("typed", "Largest city of Brazil?", accepted=["São Paulo"])
    code = account.create_game("tetris", quiz=make_quiz(account, typed), quiz_pieces=30)
    rival = server.socket("tetris", account)
    rival.send("NEW_TETRIS_GAME_SESSION", roomName=code, userName="Max")
    rival.expect("TETRIS_GAME_SESSION_DATA")
    page = join(open_page, server, code, "Ada")
    rival.send("START_TETRIS_GAME")
    drop_until_asked(page, lambda: page.keyboard.press("Space"))
    takes_answers(page)
    expect(page.locator(".quiz-sheet header")).to_contain_text("Answer to get back in!")
    page.keyboard.type("sao ")
    with closing(sqlite3.connect(server.data / "gamenight.sqlite3")) as database:
        until(lambda: b'"down":true' in database.execute(SAVED).fetchone()[0])
    server.kill()
    server.start()
    wait_for(page, "pilot.count('TETRIS_GAME_SESSION_DATA') === 2")
    wait_for(page, "performance.now() > pilot.game.starts")
    takes_answers(page)
    page.keyboard.type("paulo\n")
    has_piece(page)
    assert page.evaluate("String(pilot.game.well.board)") == ""
    assert server.errors() == []
