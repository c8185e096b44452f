"""A talk, from the scan to the thanks."""

from playwright.sync_api import expect

from quiz.presets import TALK
from tests.browser.quiz import Party, heading, press, question, sees
from tests.support.browser import assert_accessible, type_into

QUESTIONS = [
    question("wordcloud", "Today, in a word?", seconds=0),
    question("scale", "How sure are you?", high_label="Very", seconds=0),
    question("opentext", "What would you change?", seconds=0),
]


def test_a_speaker_asks_a_nameless_room_and_approves_what_it_says(server, open_page):
    party = Party(open_page, server, {"Talk": QUESTIONS}, **TALK.settings, approve=True)
    host, screen, phone = party.host, party.projector(), party.device("play")
    heading(phone, "You’re in!")

    party.steer("Start")
    sees(phone, "Anonymous: not stored as yours")
    type_into(phone.get_by_label("Your word"), "Sunny")
    phone.keyboard.press("Enter")
    phone.keyboard.type("<b>grim</b>")
    press(phone, "Send")
    heading(phone, "Locked in!")
    phone.reload()
    sees(phone, "Sunny, <b>grim</b>")
    party.steer("Approve answers (2)", "Show them here", "Hide <b>grim</b>", "Approve Sunny")
    expect(screen.locator(".cloud bdi")).to_have_text(["Sunny"])
    assert_accessible(host)
    party.close_dialogs()

    party.steer("Close the question", "Next question")
    press(phone, "5 Very")
    sees(screen, "Average 5")
    party.steer("Hide results")
    expect(screen.locator(".mean")).to_be_hidden()
    party.steer("Show the results")
    sees(phone, "Average 5")

    party.steer("Next question", "Show live")
    type_into(phone.get_by_label("Your answer"), "More breaks")
    party.steer("Close the question", "Approve answers (1)", "Approve More breaks")
    expect(screen.locator(".card-list li")).to_have_text(["More breaks"])
    party.close_dialogs()

    party.steer("Finish")
    for page in (screen, phone):
        heading(page, "Thank you!")
        expect(page.locator(".said-card")).to_contain_text(["Sunny", "Average 5", "More breaks"])
        expect(page.locator(".podium, .leaderboard, .total:visible")).to_have_count(0)
    assert_accessible(phone)
