"""Answers typed key by key, as `fill` would hide a field that drops keys."""

from playwright.sync_api import expect

from tests.browser.quiz import Party, has_total, heading, press, question, sees
from tests.support.browser import assert_accessible

THOUSANDS = question("number", "A dozen thousand?", answer=12000, nearest=False)
CITY = question("typed", "Largest city of Brazil?", accepted=["São Paulo"])
READINGS = {"3,5": "3.5", "−40": "−40", "3/4": "0.75", "2 million": "2 000 000", "١٩٤٥": "1945"}


def retype(field, text):
    field.clear()
    field.press_sequentially(text)
    expect(field).to_have_value(text)


def test_a_number_is_read_as_it_is_typed_and_a_doubtful_one_is_asked_about(server, open_page):
    party = Party(open_page, server, {"Sums": [THOUSANDS]})
    ann = party.guest("Ann")
    party.steer("Start the quiz")
    field, reading = ann.get_by_label("Your answer"), ann.locator(".reading")
    expect(field).to_have_attribute("inputmode", "text")
    for typed, read in READINGS.items():
        retype(field, typed)
        expect(reading).to_have_text(f"= {read}")
    for typed, problem in (("12 km", "Type just a number."), ("12.000", "Which do you mean?")):
        retype(field, typed)
        field.press("Enter")
        expect(reading).to_contain_text(problem)
    expect(reading.get_by_role("button").first).to_be_focused()
    assert_accessible(ann)
    reading.get_by_role("button").first.click()
    ann.reload()
    expect(reading).to_contain_text("= 12 000")
    press(ann, "Lock it in")
    heading(ann, "Locked in!")
    party.steer("Show the answer")
    has_total(ann, 1000)


def test_what_was_not_locked_in_outlasts_a_reload_and_is_sent_at_the_close(server, open_page):
    primes = question("multi", "Primes?", "Two", "Four", "Five", correct=[0, 2])
    sizes = question("order", "Smallest first", "Ant", "Cat", "Elk")
    party = Party(open_page, server, {"Mixed": [CITY, primes, sizes]})
    ann = party.guest("Ann")
    party.steer("Start the quiz")
    retype(ann.get_by_label("Your answer"), "sao pau")
    ann.reload()
    expect(ann.get_by_label("Your answer")).to_be_focused()
    ann.keyboard.type("lo")
    expect(ann.get_by_label("Your answer")).to_have_value("sao paulo")
    party.steer("Show the answer")
    has_total(ann, 1000)
    for total, picks in ((2000, ["Two", "Five"]), (3000, ["Ant", "Cat"])):
        party.steer("Next question")
        for pick in picks:
            ann.get_by_role("button", name=pick).click()
        ann.reload()
        expect(ann.locator(".option[aria-pressed=true]")).to_have_count(2)
        party.steer("Show the answer")
        has_total(ann, total)


def test_an_unsent_answer_outlasts_the_replay_of_another_question_and_a_pause(server, open_page):
    party = Party(open_page, server, {"Mixed": [THOUSANDS, CITY]})
    ann = party.guest("Ann")
    field = ann.get_by_label("Your answer")
    party.steer("Start the quiz", "Show the answer", "Next question")
    heading(ann, CITY["text"])
    retype(field, "sao paulo")
    party.steer("More", "Earlier questions", "1 A dozen thousand?", "Replay", "Ask again")
    heading(ann, THOUSANDS["text"])
    field.press_sequentially("12000\n")
    heading(ann, "Locked in!")
    party.steer("Show the answer", "Back to the question")
    expect(field).to_have_value("sao paulo")
    party.steer("Pause")
    heading(ann, "Paused")
    party.steer("Show the answer")
    has_total(ann, 2000)


def test_a_typed_answer_is_sent_when_time_runs_out(server, open_page):
    party = Party(open_page, server, {"Cities": [CITY]})
    ann = party.guest("Ann")
    ann.clock.install()
    ann.reload()
    party.steer("Start the quiz")
    field = ann.get_by_label("Your answer")
    retype(field, "sao paulo")
    # The server's clock does not jump, so a pong may set the page's back before it has looked.
    while field.is_visible():
        ann.clock.fast_forward(CITY["seconds"] * 1000)
    heading(ann, "Locked in!")
    party.steer("Show the answer")
    has_total(ann, 1000)


def test_the_host_checks_answers_on_a_second_device(server, open_page):
    party = Party(open_page, server, {"Cities": [CITY]})
    phone = party.device("host", account=party.account)
    guests = [party.guest(name) for name in ("Ann", "Bob", "Cy")]
    party.steer("Start the quiz")
    press(phone, "Check answers")
    press(phone, "Show them here")
    for guest, text in zip(guests, ("Rio", "rio", "Sao Paolo"), strict=True):
        guest.get_by_label("Your answer").press_sequentially(f"{text}\n")
    expect(phone.locator(".checking li bdi")).to_have_text(["Sao Paolo", "Rio"])
    assert_accessible(phone)
    for action in ("Accept Rio", "Take back Rio", "Hide Rio", "Accept Sao Paolo"):
        press(phone, action)
    expect(phone.get_by_role("button", name="Take back Sao Paolo")).to_be_visible()
    expect(party.host.locator("body")).not_to_contain_text("Paolo")
    party.steer("Show the answer")
    has_total(guests[2], 1000)
    has_total(guests[0], 0)
    sees(party.host, "Other answers")
    expect(party.host.locator("#stage")).not_to_contain_text("Rio")


def test_a_german_phone_is_read_and_answered_in_german_in_an_english_quiz(server, open_page):
    height = question("typed", "How high is Everest, in metres?", accepted=["8,849"])
    bats = question("truefalse", "Bats lay eggs.", "True", "False", correct=[1])
    party = Party(open_page, server, {"Sums": [THOUSANDS, height, bats]})
    jo = party.device("play", locale="de-DE")
    jo.locator("input[autocomplete=nickname]").fill("Jo")
    jo.keyboard.press("Enter")
    jo.locator(".own-standing .total").wait_for()
    for move, typed, total in (
        ("Start the quiz", "12.000", "1.000"),
        ("Next question", "8.849", "2.000"),
    ):
        party.steer(move)
        retype(jo.locator(".entry input"), typed)
        jo.keyboard.press("Enter")
        expect(jo.locator(".entry input")).to_be_hidden()
        party.steer("Show the answer")
        expect(jo.locator(".total")).to_have_text(total)
    party.steer("Next question")
    expect(jo.locator("button.option")).to_contain_text(["Wahr", "Falsch"])
    sees(party.host, "False")


def test_a_german_phone_is_asked_which_billion_it_means(server, open_page):
    debt = question("number", "Wie viele Euro?", answer=1.5e12, nearest=False)
    party = Party(open_page, server, {"Geld": [debt]})
    party.name_label = "Dein Name"
    ann = party.guest("Ann", locale="de-DE")
    party.steer("Start the quiz")
    field, reading = ann.get_by_label("Deine Antwort"), ann.locator(".reading")
    for typed, read in ("1,5 Billionen", "1 500 000 000 000"), ("1,5 Mrd", "1 500 000 000"):
        retype(field, typed)
        expect(reading).to_have_text(f"= {read}")
    retype(field, "1,5 Billion")
    expect(reading.get_by_role("button")).to_have_text(["1,5 Billionen", "1,5 Milliarden"])
    # With no time to ask, it is the German one.
    party.steer("Show the answer")
    expect(ann.locator(".total")).to_have_text("1.000")
