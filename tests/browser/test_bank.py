from playwright.sync_api import expect

from tests.browser.quiz import hurry, press
from tests.support.browser import assert_accessible, type_into


def test_a_draw_is_played_unseen_and_a_bad_question_flagged_and_taken_back(open_page, server):
    host = open_page(server, "/quizzes/bank/", "laptop", server.account(), reduced_motion="reduce")
    host.get_by_text("Country outlines").click()
    host.get_by_label("Class").check()
    host.get_by_label("Language of the questions").select_option("Deutsch")
    assert_accessible(host)
    press(host, "Play it unseen")
    host.wait_for_url("**/host/*/")
    code = host.url.split("/")[-2]

    guest = open_page(server, f"/play/{code}/", reduced_motion="reduce")
    type_into(guest.get_by_label("Your name"), "Ada")
    guest.keyboard.press("Enter")
    guest.locator(".own-standing .total").wait_for()
    press(host, "Start the quiz")
    hurry(host, ".picture img")
    expect(guest.get_by_role("heading", name="Welches Land ist das?")).to_be_visible()
    guest.wait_for_function("document.querySelector('.picture img')?.naturalWidth > 0")
    guest.locator("button.option").first.click()
    for button in ("Corrections", "Flag as a bad question"):
        press(host, button)
    expect(host.get_by_role("button", name="Undo the flag")).to_be_visible()

    host.goto(f"/games/{code}/report/")
    press(host, "Undo the flag on question 1")
    press(host, "Flag question 1")
    expect(host.get_by_text("Flagged")).to_be_visible()
    host.goto("/quizzes/bank/")
    expect(host.get_by_role("listitem").filter(has_text="Welches Land")).to_be_visible()
    press(host, "Undo")
    expect(host.get_by_role("heading", name="Flagged questions")).to_be_hidden()
    expect(host.get_by_text("That question can be drawn again.")).to_be_visible()
