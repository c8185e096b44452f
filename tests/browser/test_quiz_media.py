from playwright.sync_api import expect

from tests.browser.quiz import AUSTRIA, KENYA, PERU, Files, Party, heading, press, sees
from tests.support.browser import type_into

CLIPS_FETCHED = """() => performance.getEntriesByType("resource")
    .filter(({name}) => name.endsWith("only=clip")).length"""


def test_phones_leave_sound_to_a_projector_and_the_host_sees_who_is_ready(open_page, server):
    files = Files()
    media = {"image": files.picture("red"), "audio": files.clip()}
    questions = [AUSTRIA | media, PERU | media, KENYA]
    party = Party(open_page, server, {"One": questions}, files)
    host, screen, ada = party.host, party.projector(), party.device("play")
    heading(screen, "Friday quiz")
    held = []
    ada.route("**/sealed/**", lambda route: held.append(route))
    with ada.expect_request("**/sealed/**"):
        type_into(ada.get_by_label("Your name"), "Ada")
        press(ada, "Join")
    note = host.locator(".loading-note")
    expect(note).to_have_text("Pictures and sound: 0 of 1 phone ready.")
    ada.unroute("**/sealed/**")
    expect(note).to_have_text("Pictures and sound: 1 of 1 phone ready.")

    party.steer("Start the quiz")
    expect(ada.get_by_alt_text("A red flag")).to_have_js_property("naturalWidth", 320)
    expect(screen.locator("audio")).to_have_js_property("duration", 1)
    sees(ada, "Listen to the projector")
    expect(note).to_be_hidden()
    assert ada.evaluate(CLIPS_FETCHED) == 0
    press(ada, "Sound on this phone")
    player = ada.locator("audio")
    expect(player).to_be_visible()
    expect(player).to_have_js_property("duration", 1)
    press(ada, "Sound on this phone")
    expect(player).to_be_hidden()

    party.steer("Show the answer")
    expect(note).to_have_text("Pictures and sound: 1 of 1 phone ready.")
    party.steer("Next question")
    heading(ada, "Capital of Peru?")
    screen.close()
    expect(player).to_be_visible()
    expect(player).to_have_js_property("duration", 1)
    expect(ada.get_by_role("button", name="Sound on this phone")).to_be_hidden()
    party.steer("Show the answer")
    expect(host.get_by_role("button", name="Next question")).to_be_visible()
    expect(note).to_be_hidden()
