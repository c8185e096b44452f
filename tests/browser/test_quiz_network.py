from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    KENYA,
    PERU,
    Files,
    Party,
    answer,
    has_total,
    heading,
    press,
    sees,
)
from tests.support.browser import type_into


def cut(*pages):
    for page in pages:
        page.context.set_offline(True)
    for page in pages:
        expect(page.locator("#connection")).to_be_visible()


def mend(*pages):
    for page in pages:
        page.context.set_offline(False)
    for page in pages:
        expect(page.locator("#connection")).to_be_hidden()


def test_reloads_and_double_taps_keep_one_seat_and_count_one_answer(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA, PERU, KENYA]}, scoring="speed")
    host, ada = party.host, party.guest("Ada")

    for number, city in enumerate(("Vienna", "Lima", "Nairobi")):
        ada.reload()
        party.steer("Next question" if number else "Start the quiz")
        option = ada.get_by_role("button", name=city)
        option.wait_for()
        ada.reload()
        option.dblclick()
        ada.reload()
        heading(ada, "Locked in!")
        sees(ada, city)
        host.reload()
        expect(host.locator(".answer-count")).to_have_text("1 of 1 in")
        party.steer("Show the answer")
        heading(ada, "Correct!")
        ada.reload()
        heading(ada, "Correct!")
        expect(host.locator(".bar.right .count")).to_have_text("1")
        has_total(ada, party.hosts_total("Ada"))

    party.steer("Final results")
    sees(ada, "3 / 3")
    results = party.results()
    assert list(results) == ["Ada"]
    assert 1500 < results["Ada"] <= 3000
    has_total(ada, results["Ada"])


def test_an_answer_tapped_during_a_drop_is_delivered_afterwards(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA, PERU]})
    ada = party.guest("Ada")
    party.steer("Start the quiz")
    heading(ada, "Capital of Austria?")
    cut(ada)
    press(ada, "Vienna")
    heading(ada, "Sending your answer…")
    mend(ada)
    heading(ada, "Locked in!")
    party.steer("Show the answer", "Next question")

    heading(ada, "Capital of Peru?")
    cut(ada)
    press(ada, "Lima")
    party.steer("Show the answer")
    sees(party.host, "That one beat everybody!")
    mend(ada)
    heading(ada, "No answer")
    has_total(ada, 1000)


def test_after_everyone_is_cut_off_the_host_replays_and_earlier_scores_stand(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA, PERU]})
    host, ada, bo = party.host, party.guest("Ada"), party.guest("Bo")
    party.steer("Start the quiz")
    answer(ada, "Vienna")
    answer(bo, "Graz")
    party.steer("Show the answer", "Next question")
    answer(ada, "Cusco")
    heading(bo, "Capital of Peru?")

    cut(host, ada, bo)
    party.steer("Pause")
    expect(host.locator("#toasts")).to_contain_text("You are offline")
    mend(host, ada, bo)
    party.steer("Replay", "Ask again")
    answer(ada, "Lima")
    answer(bo, "Lima")
    party.steer("Show the answer")
    has_total(ada, 2000)
    has_total(bo, 1000)


def test_a_question_opens_when_its_prefetch_failed_and_its_picture_follows(open_page, server):
    files = Files()
    party = Party(open_page, server, {"One": [AUSTRIA | {"image": files.picture("red")}]}, files)
    ada = party.device("play")
    ada.route(
        "**/*",
        lambda route: route.abort() if route.request.resource_type == "fetch" else route.fallback(),
    )
    with ada.expect_event("requestfailed"):
        type_into(ada.get_by_label("Your name"), "Ada")
        press(ada, "Join")
    party.steer("Start the quiz")
    expect(ada.get_by_role("button", name="Vienna")).to_be_visible()
    picture = ada.get_by_alt_text("A red flag")
    expect(picture).to_have_js_property("naturalWidth", 0)
    ada.unroute("**/*")
    expect(picture).to_have_js_property("naturalWidth", 320)
