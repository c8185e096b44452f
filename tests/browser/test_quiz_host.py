from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    KENYA,
    PERU,
    Party,
    answer,
    capital,
    has_total,
    heading,
    question,
    sees,
    write,
)
from tests.support.browser import assert_accessible, type_into


def test_the_host_steers_the_clock_and_the_order_from_a_phone(open_page, server):
    questions = [
        question("typed", "Capital of Chile?", accepted=["Santiago"]),
        AUSTRIA | {"seconds": 1},
        PERU,
        KENYA,
        capital("Japan", "Tokyo", "Osaka"),
        capital("Ghana", "Accra", "Kumasi"),
    ]
    party = Party(open_page, server, {"One": questions}, host_size="phone")
    host, ada = party.host, party.guest("Ada")

    host.get_by_role("button", name="Start the quiz").dblclick(delay=100)
    type_into(ada.get_by_label("Your answer"), "Santi")
    party.steer("Pause")
    heading(ada, "Paused")
    expect(ada.get_by_label("Your answer")).to_be_hidden()
    assert_accessible(host)
    expect(host.get_by_role("button", name="Resume")).to_be_focused()
    party.steer("Resume")
    expect(ada.get_by_label("Your answer")).to_have_value("Santi")
    write(ada, "Santiago")
    party.steer("Show the answer", "Next question")

    heading(ada, "Time is up")
    sees(host, "Time is up!")
    assert host.locator(".bars").count() == 0
    party.steer("+15 seconds")
    answer(ada, "Vienna")
    party.steer("Show the answer", "Next question")

    answer(ada, "Lima")
    expect(host.locator(".answer-count")).to_have_text("1 of 1 in")
    party.steer("Skip", "Skip it")
    answer(ada, "Nairobi")
    party.steer("More", "Void this question")
    heading(ada, "This one does not count")
    has_total(ada, 2000)

    party.steer("More")
    expect(host.get_by_text("Capital of Japan?")).to_be_hidden()
    host.get_by_text("Peek at the next question").click()
    expect(host.get_by_text("Capital of Japan?")).to_be_visible()
    assert_accessible(host)
    party.steer("Skip the next question")
    party.steer("Next question")
    heading(ada, "Capital of Ghana?")
    party.steer("More", "End the quiz", "End it")
    sees(ada, "You came 1st")
    assert party.results() == {"Ada": 2000}
    report = host.get_by_role("link", name="Report").get_attribute("href")
    assert party.account.request("GET", report).status_code == 200


def test_corrections_recompute_the_scores_on_every_phone(open_page, server):
    questions = [AUSTRIA, question("typed", "Capital of India?", accepted=["New Delhi"])]
    party = Party(open_page, server, {"One": questions})
    host, ada, bo = party.host, party.guest("Ada"), party.guest("Bo")

    def totals(adas, bos):
        has_total(ada, adas)
        has_total(bo, bos)

    party.steer("Start the quiz")
    answer(ada, "Vienna")
    answer(bo, "Graz")
    party.steer("Show the answer", "Corrections", "Vienna", "Graz", "Change the right answer")
    heading(bo, "Correct!")
    totals(0, 1000)
    expect(host.get_by_role("dialog")).to_contain_text("Scores are recomputed")
    assert_accessible(host)
    party.steer("Close", "Next question")

    write(ada, "Delhi")
    write(bo, "Mumbai")
    party.steer("Show the answer", "Corrections", "Check answers", "Show them here")
    party.steer("Accept Delhi")
    totals(1000, 1000)
    party.steer("Close", "Corrections")
    expect(host.get_by_role("textbox")).to_have_value("New Delhi\nDelhi")
    party.steer("All questions")
    host.get_by_role("button", name="Capital of Austria?").click()
    party.steer("Void this question")
    totals(1000, 0)
    party.steer("Count it again")
    totals(1000, 1000)
    party.steer("Close")

    for change, total in (("250", 1250), ("−50", 1200)):
        party.manage("Bo", "Adjust points")
        host.keyboard.type(change)
        party.steer("OK")
        totals(1000, total)
        party.close_dialogs()
    party.steer("More", "Scores")
    expect(host.get_by_role("rowheader")).to_have_text(["Bo+200", "Ada"])
    assert_accessible(host)
    party.steer("Close", "Final results")
    sees(bo, "You came 1st")
    assert party.results() == {"Bo": 1200, "Ada": 1000}

    party.steer("Corrections")
    host.get_by_role("button", name="Capital of Austria?").click()
    party.steer("Accept Vienna")
    sees(ada, "You came 1st")
    totals(2000, 1200)


def test_the_host_deals_with_single_players_in_the_middle_of_a_question(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA]})
    host, ada = party.host, party.guest("Ada")
    party.steer("Start the quiz")
    late, pest = party.guest("Latecomer"), party.guest("Pest")
    heading(late, "Capital of Austria?")

    party.manage("Ada", "Extra time")
    host.keyboard.type("3,0")
    party.steer("OK")
    party.close_dialogs()
    expect(ada.get_by_role("timer")).to_contain_text("29:")
    expect(late.get_by_role("timer")).to_contain_text("9:")
    assert "29:" not in late.get_by_role("timer").inner_text() + host.inner_text("#stage")

    party.manage("Pest", "Ban")
    party.steer("Ban", "Room")
    expect(pest.locator("#stage")).to_be_hidden()
    host.get_by_label("Lock the room").check()
    expect(host.locator("#locked")).to_be_visible()
    party.close_dialogs()
    expect(party.knock("Gatecrasher").locator("#door")).to_contain_text("locked")

    answer(late, "Vienna")
    expect(host.locator(".answer-count")).to_have_text("1 of 2 in")
    party.steer("Show the answer")
    sees(ada, "Latecomer")
    party.manage("Latecomer", "Rename")
    type_into(host.get_by_label("Name", exact=True), "Lee")
    party.steer("Rename")
    party.close_dialogs()
    for page in (host, ada):
        expect(page.locator(".leaderboard bdi")).to_have_text(["Lee", "Ada"])
    party.steer("Final results")
    sees(late, "You came 1st")
    assert party.results() == {"Lee": 1000, "Ada": 0}
