"""The host is told what a move costs, and every screen agrees on who has won."""

from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    KENYA,
    PERU,
    Party,
    answer,
    has_total,
    heading,
    question,
    sees,
)
from tests.support.browser import assert_accessible


def warns(party, text):
    expect(party.host.get_by_role("dialog").last).to_contain_text(text)


def test_skips_and_replays_say_what_they_cost_and_lose_nothing_else(open_page, server):
    questions = [question("slide", "Welcome"), KENYA, AUSTRIA, PERU]
    party = Party(open_page, server, {"One": questions}, host_size="phone")
    host, ada = party.host, party.guest("Ada")
    sees(ada, "3 questions")
    party.steer("Start the quiz")
    heading(ada, "Welcome")
    party.steer("More", "Skip the next question")
    expect(host.locator("#toasts")).to_have_text("Skipped.")
    party.steer("Next question")
    sees(ada, "Question 2 of 3")
    answer(ada, "Vienna")
    party.steer("Show the answer", "Next question")

    answer(ada, "Lima")
    expect(host.locator(".answer-count")).to_have_text("1 of 1 in")
    party.steer("Skip")
    warns(party, "will not count (1 so far). No question is left after it, so the quiz ends.")
    party.steer("Cancel", "More", "Earlier questions", "2 Capital of Austria?", "Replay")
    warns(party, "Its 1 answer is set aside")
    warns(party, "The open question comes back next")
    party.steer("Ask again")
    heading(ada, "Capital of Austria?")
    party.steer("More", "End the quiz")
    warns(party, "count again. 1 answer from before the replay will not count.")
    party.steer("Cancel", "Skip", "Skip it")

    heading(ada, "Locked in!")
    has_total(ada, 1000)
    party.steer("Show the answer")
    has_total(ada, 2000)


def test_nobody_wins_until_a_correction_gives_a_team_points(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA]}, teams="own")
    ada = party.guest("Ada")
    party.steer("Start the quiz")
    answer(ada, "Graz")
    party.steer("Show the answer")
    heading(ada, "Not this time")
    expect(ada.locator("#stage")).not_to_contain_text("1st")
    expect(ada.locator(".leaderboard")).to_have_count(0)
    party.steer("Final results")
    for page in (party.host, ada):
        heading(page, "Nobody scored, so nobody wins")
    party.steer("Corrections", "1 Capital of Austria?", "Accept Graz")
    sees(ada, "Your team came 1st")
    expect(ada.get_by_role("list", name="Teams").locator(".you")).to_contain_text("Red")
    party.host.goto(f"/games/{party.code}/")
    expect(party.host.locator(".podium bdi")).to_have_text(["Red"])
    assert_accessible(party.host)


def test_the_results_page_leads_to_corrections_after_a_rematch(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA]}, teams="own", host_size="phone")
    host, ada = party.host, party.guest("Ada")
    party.steer("Start the quiz")
    answer(ada, "Graz")
    party.steer("Show the answer", "Final results", "Play again")
    host.wait_for_url(lambda url: party.code not in url)
    host.goto(f"/games/{party.code}/")
    host.get_by_role("link", name="Correct the scores").click()
    party.steer("Corrections", "1 Capital of Austria?", "Accept Graz")
    expect(host.locator(".podium bdi")).to_have_text(["Red"])
    host.goto(f"/games/{party.code}/")
    teams = host.get_by_role("region", name="Teams")
    expect(teams).to_contain_text("1,000")
    assert teams.evaluate("(card) => card.scrollWidth <= card.clientWidth")
