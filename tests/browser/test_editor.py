import base64
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from benchmarks.server import HOST_NAME
from tests.browser.quiz import hurry, press
from tests.quiz.authoring import choice, clip, picture, quiz_file
from tests.support.browser import assert_accessible, delayed
from tests.support.server import until

PASTE = """(target, data) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "pasted.png", {type: "image/png"}));
    target.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""

# The test, and not the clock, says when a request has taken too long.
PATIENT = """AbortSignal.timeout = () => {
    window.patience = new AbortController();
    return patience.signal;
}"""
LIST = "1. Capital of Peru?\na) Quito\n*b) Lima\n\n2. Capital of Chile?\n*a) Santiago\nb) Arica"


@pytest.fixture
def author(server):
    return server.account()


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text)


def field(page, label):
    return page.get_by_label(label, exact=True)


def choose_file(page, button, data):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(
        {"name": "file", "mimeType": "application/octet-stream", "buffer": data}
    )


def add(page, kind, text):
    press(page, "Add question")
    press(page, re.compile(f"^{kind}"))
    page.keyboard.type(text)


def drag_down(page, places, finger=False):
    """Drags the first question by its grip, and lets go once the list has made room for it."""
    rows = page.locator(".question-row")
    start, end = rows.first.locator(".grip").bounding_box(), rows.nth(places).bounding_box()
    x, top, bottom = start["x"] + 10, start["y"] + 10, end["y"] + end["height"] - 5
    screen = page.context.new_cdp_session(page)

    def touch(kind, *heights):
        points = [{"x": x, "y": y} for y in heights]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    if finger:
        touch("touchStart", top)
    else:
        page.mouse.move(x, top)
        page.mouse.down()

    def move(y):
        touch("touchMove", y) if finger else page.mouse.move(x, y)

    def has_room():
        # A move during the list's animation is not heard, and no hand holds quite still.
        move(bottom - next(tremor))
        return "dragged" in rows.nth(places).get_attribute("class")

    for step in range(1, 11):
        move(top + (bottom - top) * step / 10)
        if step == 5:
            expect(page.locator("#outline .dragged")).to_be_visible()
    tremor = cycle([1, 0])
    until(has_room)
    touch("touchEnd") if finger else page.mouse.up()


def has_status(page, text):
    expect(page.locator("#status")).to_have_text(text)


def save(page):
    """Only spares the test the pause after which the editor saves by itself."""
    page.keyboard.press("Control+s")
    has_status(page, "Saved")


def quizzes(author):
    return author.request("GET", "/api/quizzes/").json()["results"]


def lose_reply(route):
    # Playwright's own client does not know the made-up host name.
    route.fetch(
        url=route.request.url.replace(HOST_NAME, "127.0.0.1"),
        headers=route.request.all_headers()
        | {"origin": route.request.url.split("/api")[0].replace(HOST_NAME, "127.0.0.1")},
    )
    route.abort()


def stored(author, page):
    return author.request("GET", f"/api/quizzes/{page.url.split('/')[-2]}/").json()


def texts(quiz):
    return [[question["text"] for question in round_["questions"]] for round_ in quiz["rounds"]]


def test_a_quiz_is_written_with_every_type_and_with_pictures(server, open_page, author):
    page = open_page(server, "/quizzes/new/", "laptop", author)
    field(page, "Quiz title").fill("<b>Colours</b>")
    field(page, "Question").fill("Which is red?")
    field(page, "Question").evaluate(PASTE, base64.b64encode(picture("blue")).decode())
    field(page, "Alt text").fill("A blue box")
    field(page, "Option 1").fill("Grass")
    choose_file(page, "Picture for option 2", picture())
    field(page, "Alt text of option 2").fill("A tomato")
    field(page, "Right answer: option 2").check()
    press(page, "Move option 2 up")
    choose_file(page, "Add a clip", b"not a clip")
    expect(page.locator(".save-bar")).to_contain_text("This is not")
    choose_file(page, "Add a clip", clip(1000))
    page.wait_for_function("() => document.querySelector('audio')?.duration > 0")
    page.get_by_text("Play only a part").click()
    page.get_by_role("slider", name="Start").press("ArrowRight")
    page.get_by_role("slider", name="End").press("ArrowLeft")
    press(page, "Listen to this part")
    page.wait_for_function("() => document.querySelector('.clip-player audio')?.currentTime >= 0.1")
    field(page, "Explanation").fill("Ripe ones are.")
    assert_accessible(page)
    press(page, "Preview")
    expect(page.get_by_role("dialog").get_by_role("button", name="A tomato")).to_be_visible()
    page.keyboard.press("Escape")

    add(page, "True or false", "Snow is white.")
    add(page, "Typed", "Colour of coal?")
    field(page, "Accepted answers").fill("black\n\nnoir")
    field(page, "Accents count").check()
    add(page, "Number", "Colours of the rainbow?")
    field(page, "The answer").press_sequentially("7")
    press(page, "Add round")
    page.keyboard.type("Last")
    for kind in ("Multi", "Order", "Poll"):
        add(page, kind, kind)
        field(page, "Option 1").fill("Red")
        field(page, "Option 2").fill("Blue")
    add(page, "Slide", "Goodbye")

    press(page, "Play")
    sees(page, "2 questions are unfinished")
    press(page, "Show what is unfinished")
    expect(field(page, "Question")).to_have_value("Snow is white.")
    expect(page.locator("#outline").get_by_text("Unfinished")).to_have_count(2)
    expect(page.locator("#part")).to_contain_text("Mark a right answer.")
    assert_accessible(page)
    field(page, "Right answer: option 1").check()
    save(page)
    press(page, "Show 1 unfinished")
    field(page, "Right answer: option 2").check()
    save(page)
    open_page.expected("400")

    quiz = stored(author, page)
    first, _, typed, number = quiz["rounds"][0]["questions"]
    assert (quiz["title"], texts(quiz)[1]) == (
        "<b>Colours</b>",
        ["Multi", "Order", "Poll", "Goodbye"],
    )
    assert (first["image"]["alt"], first["explanation"]) == ("A blue box", "Ripe ones are.")
    assert first["options"][0]["image"]["alt"] == "A tomato"
    assert (first["audio_start"], first["audio_end"]) == (0.1, 0.9)
    assert (len(first["options"]), first["correct"]) == (2, [0])
    assert author.request("GET", f"/api/quizzes/media/{first['audio']}/").content == clip(1000)
    assert (typed["accepted"], typed["match"]) == (["black", "noir"], "accents")
    assert (number["answer"], number["nearest"]) == (7, False)


def test_questions_are_rearranged_by_drag_keyboard_and_buttons(server, open_page, author):
    quiz_id = author.import_quiz(quiz_file(*map(choice, "abc")))
    page = open_page(server, f"/quizzes/{quiz_id}/", "laptop", author, color_scheme="dark")
    rows = page.locator("#outline .excerpt")
    drag_down(page, 2)
    expect(rows).to_have_text(["Europe", "b", "c", "a"])
    page.locator("#outline [aria-current]").press("ArrowUp")
    page.keyboard.press("Alt+ArrowUp")
    expect(rows).to_have_text(["Europe", "c", "b", "a"])
    expect(page.locator("#outline [aria-current]")).to_be_focused()
    press(page, "Duplicate")
    field(page, "Question").fill("d")
    press(page, "Move down")
    press(page, "Delete")
    expect(rows).to_have_text(["Europe", "c", "b", "a"])
    press(page, "Undo")
    assert_accessible(page)
    has_status(page, "Saved")
    assert texts(stored(author, page)) == [["c", "b", "d", "a"]]

    press(page, "Delete")
    save(page)
    page.reload()
    press(page, "Add question")
    press(page, "Deleted questions")
    page.get_by_role("dialog").get_by_role("checkbox").first.check()
    press(page, "Add 1 question")
    expect(rows).to_have_text(["Europe", "c", "d", "b", "a"])


def test_a_draft_reaches_the_library_through_every_kind_of_failed_save(server, open_page, author):
    page = open_page(server, "/quizzes/", "phone", author)
    page.get_by_role("link", name="Write a quiz").click()
    add(page, "Poll", "")
    page.get_by_role("link", name="Back to your quizzes").click()
    page.get_by_role("link", name="Write a quiz").click()
    assert quizzes(author) == []

    def fails(text, cause):
        field(page, "Question").fill(text)
        page.keyboard.press("Control+s")
        cause()
        has_status(page, "Not saved")
        expect(page.locator(".save-bar [role=alert]")).to_be_in_viewport()

    page.on("dialog", lambda leaving: leaving.accept())
    page.route("**/drafts/", lose_reply)
    fails("The reply is lost", lambda: None)
    assert len(quizzes(author)) == 1
    page.unroute("**/drafts/")
    page.reload()
    has_status(page, "Saved")

    page.context.set_offline(True)
    fails("Offline", lambda: page.mouse.wheel(0, 2000))
    assert_accessible(page)
    page.context.set_offline(False)
    has_status(page, "Saved")

    page.evaluate(f"() => {{ {PATIENT} }}")
    page.route("**/draft/", lambda route: None)
    fails("Hung", lambda: page.evaluate("patience.abort()"))
    page.unroute("**/draft/")
    save(page)

    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    fails("Logged out", lambda: sees(page, "You are logged out."))
    page.context.add_cookies(cookies)
    has_status(page, "Saved")
    open_page.expected("401")
    assert texts(stored(author, page)) == [["Logged out"]]

    field(page, "Quiz title").fill("At the last moment")
    page.go_back()
    expect(page.locator(".quiz-card h2")).to_have_text(["At the last moment"])
    sees(page, "Draft: 1 unfinished")

    page.get_by_role("link", name="Write a quiz").click()
    page.route("**/drafts/", lambda route: route.abort())
    fails("Never sent", lambda: None)
    page.go_back()
    sees(page, "This browser has work on “Untitled quiz” that may not be saved.")
    page.unroute("**/drafts/")
    page.reload()
    expect(page.locator(".quiz-card h2")).to_have_text(["Untitled quiz", "At the last moment"])
    expect(page.locator("#unsent")).to_be_empty()


def test_two_tabs_never_overwrite_each_other_and_an_old_draft_is_offered(server, open_page, author):
    quiz_id = author.import_quiz(quiz_file())
    path = f"/quizzes/{quiz_id}/"
    first = open_page(server, path, "laptop", author)
    # As release 0.1.0 kept it.
    old = {
        "quiz": quiz_file(choice("Old")) | {"description": ""},
        "revision": 0,
        "row": 1,
        "time": 1,
    }
    first.evaluate(
        """([id, old]) => localStorage.setItem(
            `gamenight:drafts:${JSON.parse(setup.text).user}:${id}`,
            JSON.stringify({"1-2": old}))""",
        [quiz_id, old],
    )
    field(first, "Question").fill("First")
    save(first)

    second = first.context.new_page()
    second.goto(path)
    expect(field(second, "Question")).to_have_value("First")
    press(second, "Restore it")
    has_status(second, "Not saved")
    press(second, "Choose…")
    expect(second.get_by_role("dialog")).to_be_visible()
    assert_accessible(second)
    press(second, "Save mine as a new quiz")
    has_status(second, "Saved")
    assert [texts(stored(author, page)) for page in (first, second)] == [[["First"]], [["Old"]]]

    author.request("PUT", f"/api{path}", json=stored(author, first) | {"title": "Elsewhere"})
    field(first, "Question").fill("Third")
    press(first, "Choose…")
    press(first, "Replace the other version with mine")
    has_status(first, "Saved")
    assert texts(stored(author, first)) == [["Third"]]
    open_page.expected("409")


def test_a_long_quiz_is_edited_on_a_phone(server, open_page, author):
    quiz_id = author.import_quiz(quiz_file(*(choice(f"Number {n}.") for n in range(5000))))
    page = open_page(server, f"/quizzes/{quiz_id}/", "phone", author, has_touch=True)
    press(page, "All questions")
    drag_down(page, 1, finger=True)
    expect(page.locator(".question-row .excerpt").first).to_have_text("Number 1.")
    assert page.locator("#outline li").count() < 200
    field(page, "Find a question").fill("number 4321.")
    assert_accessible(page)
    press(page, "Number 4321.", exact=False)
    field(page, "Question").fill("سؤال " * 60)
    press(page, "Move to…")
    field(page, "Position").fill("2")
    press(page, "Move")
    sees(page, "Round 1, question 2")
    assert_accessible(page)
    save(page)
    [questions] = texts(stored(author, page))
    assert (len(questions), questions[1]) == (5000, "سؤال " * 60)


def test_a_quiz_is_copied_found_shared_and_deleted(server, open_page, author):
    friend = server.account()
    page = open_page(server, "/quizzes/", "phone", author)
    page.get_by_role("button", name="Copy to my library").first.dblclick()
    sees(page, "is in your library")
    page.get_by_role("searchbox").fill("cote d’ivoire")
    press(page, "Search")
    page.wait_for_url(re.compile("search="))
    assert_accessible(page)
    page.get_by_role("link", name="Share").click()
    field(page, "Their username").fill(friend.name)
    press(page, "Share")
    sees(page, "Not accepted yet")
    assert_accessible(page)

    theirs = open_page(server, "/quizzes/", "laptop", friend, color_scheme="dark")
    assert_accessible(theirs)
    press(theirs, "Accept")
    theirs.get_by_role("link", name="View").click()
    sees(theirs, f"This quiz belongs to {author.name}.")
    field(theirs, "Quiz title").fill("Mine now")
    save(theirs)

    page.goto("/quizzes/")
    page.get_by_role("link", name="Delete").click()
    press(page, "Delete")
    sees(page, "Your library is empty.")
    assert [quiz["mine"] for quiz in friend.request("GET", "/api/quizzes/").json()["results"]] == [
        True
    ]


def test_a_new_host_puts_a_question_on_a_phone_within_five_clicks(server, open_page, author):
    host = open_page(server, "/", "laptop", author)
    host.get_by_role("link", name="My quizzes").click()
    host.get_by_role("button", name="Play").first.click()
    host.wait_for_url(re.compile("/host/"))
    guest = open_page(server, host.url.replace("/host/", "/play/"))
    guest.get_by_label("Your name").fill("Li")
    press(guest, "Join")
    press(host, "Start the quiz")
    hurry(host, ".question")
    sees(guest, "What is the capital of Australia?")


def test_numbers_are_read_as_typed_and_a_doubtful_one_is_not_played(server, open_page, author):
    page = open_page(server, "/quizzes/new/", "phone", author)
    field(page, "Quiz title").fill("Estimates")
    field(page, "Question").fill("How far?")
    field(page, "Type").select_option("number")
    field(page, "The nearest guess").check()
    typed = {"The answer": "12.000", "Tolerance": "2 1/2", "Seconds": "٤٥", "Points": "1 500"}
    for label, text in typed.items():
        field(page, label).clear()
        field(page, label).press_sequentially(text)
    press(page, "Play")
    sees(page, "Mend this number.")
    assert_accessible(page)
    page.locator(".reading").get_by_role("button").first.click()
    save(page)
    [question] = stored(author, page)["rounds"][0]["questions"]
    names = ("answer", "tolerance", "seconds", "points", "nearest")
    assert [question[name] for name in names] == [12_000, 2.5, 45, 1500, True]


def test_a_slow_upload_finds_its_question_and_leaves_the_author_typing(server, open_page, author):
    path = f"/quizzes/{author.import_quiz(quiz_file(choice('Which?')))}/"
    page = open_page(server, path, "laptop", author)
    with delayed(page, "**/api/quizzes/media/", 2):
        choose_file(page, "Add a picture", picture())
        choose_file(page, "Picture for option 2", picture())
        field(page, "Type").select_option("poll")
        field(page, "Explanation").press_sequentially("No wrong")
        has_status(page, "Saving…")
    expect(field(page, "Alt text")).to_be_visible()
    expect(field(page, "Alt text of option 2")).to_be_visible()
    page.keyboard.type(" answers")
    expect(field(page, "Explanation")).to_have_value("No wrong answers")

    with delayed(page, "**/api/quizzes/media/", 1):
        choose_file(page, "Picture for option 1", picture("blue"))
        press(page, "Play")
    page.wait_for_url(re.compile("/host/"))
    [question] = author.request("GET", f"/api{path}").json()["rounds"][0]["questions"]
    assert all(holder["image"] for holder in (question, *question["options"]))


def test_a_move_to_the_same_place_is_no_change_and_a_missing_number_is_asked_for(
    server, open_page, author
):
    page = open_page(server, f"/quizzes/{author.import_quiz(quiz_file())}/", "laptop", author)
    press(page, "Move to…")
    press(page, "Move")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#status")).to_have_text("Saved")
    field(page, "Type").select_option("number")
    field(page, "Seconds").clear()
    expect(field(page, "Seconds")).to_have_accessible_error_message("Type a number.")
    save(page)
    assert stored(author, page)["rounds"][0]["questions"][0]["seconds"] is None
    field(page, "Seconds").fill("5")
    press(page, "Play")
    expect(field(page, "The answer")).to_have_accessible_error_message("Type a number.")
    assert "answer" not in stored(author, page)["rounds"][0]["questions"][0]


def test_questions_are_pasted_taken_from_other_quizzes_and_timed_at_once(server, open_page, author):
    author.import_quiz(quiz_file(choice("Côte d’Ivoire?"), choice("Chad?")))
    page = open_page(server, "/quizzes/new/", "laptop", author)
    field(page, "Explanation").fill(LIST)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+x")
    field(page, "Question").press("Control+v")
    expect(field(page, "Question")).to_have_value(LIST)
    press(page, "Turn it into questions")
    expect(field(page, "Paste your questions")).to_have_attribute("spellcheck", "false")
    press(page, "Add to this quiz")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Add question")
    press(page, "From my other quizzes")
    page.keyboard.type("cote")
    expect(page.locator(".found-questions li")).to_have_count(1)
    press(page, "Tick all")
    assert_accessible(page)
    press(page, "Add 1 question")
    press(page, "Time and points…")
    field(page, "Points").last.fill("50")
    press(page, "Set")
    expect(field(page, "Points")).to_have_value("50")
    save(page)
    quiz = stored(author, page)
    assert texts(quiz) == [["Capital of Peru?", "Capital of Chile?", "Côte d’Ivoire?"]]
    assert {(each["points"], each["seconds"]) for each in quiz["rounds"][0]["questions"]} == {
        (50, 20)
    }
