"""Shows: a party's from its card to its podium, and one for teams."""

from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    SOCKET_ONLY,
    Files,
    Party,
    capital,
    heading,
    hurry,
    press,
    question,
    sees,
)
from tests.quiz.playing import quiz_file
from tests.support.browser import assert_accessible

# Pauses each countdown as it starts, so that no check depends on how long a moment lasts.
HOLD = """new MutationObserver(() => {
    if (!document.querySelector(".title-card, .prompt, .results")) return;
    const buttons = [...document.querySelectorAll(".dock .tools button")];
    buttons.find((button) => button.textContent === "Pause")?.click();
}).observe(document, {childList: true, characterData: true, subtree: true});"""
# Notes whose names are on show at each change.
WATCH_PODIUM = """window.named = new Set();
new MutationObserver(() => {
    const names = [...document.querySelectorAll(".ceremony .climber .display")];
    if (!names.length) return;
    const shown = names.filter((name) => getComputedStyle(name).visibility === "visible");
    named.add(shown.map((name) => name.textContent).join());
}).observe(document.body, {attributes: true, childList: true, subtree: true});"""


def test_the_host_of_a_party_plays_along_through_every_moment(server, open_page):
    account, files = server.account(), Files()
    peru = capital("Peru", "Lima", "Cusco", image=files.picture("red"))
    account.import_quiz(quiz_file([AUSTRIA, peru], media=files))
    host = open_page(server, "/games/new/quiz/", "phone", account, reduced_motion="reduce")
    host.add_init_script(f"{SOCKET_ONLY};{HOLD}")
    expect(host.get_by_label("Streak bonus")).to_be_hidden()
    for card in ("Pub", "Party"):
        host.get_by_role("radio", name=card).check()
    assert_accessible(host)
    press(host, "Create game")
    host.get_by_label("Your name").fill("Max")
    press(host, "Host and play")
    sees(host, "Faster scores more")
    expect(host.locator("#stage")).not_to_contain_text("shares one phone")
    ada = server.socket("quiz")
    ada.send("JOIN_GAME", roomName=host.url.split("/")[-2], userName="Ada")
    heading(host, "2 players")

    def place_of(option):
        shuffled = host.locator("button.option")
        expect(shuffled).to_have_count(2)
        return [option in text for text in shuffled.all_inner_texts()].index(True)

    def ada_picks(place):
        ada.send("ANSWER", turn=ada.expect("OPEN")["turn"], value=place)
        ada.expect("ANSWERED")

    def holds(text):
        sees(host, text)
        sees(host, "Paused")
        assert_accessible(host)

    press(host, "Start the quiz")
    holds("Round 1")
    press(host, "Go on now")
    holds("Capital of Austria?")
    expect(host.locator("button.option")).to_have_count(0)
    press(host, "Go on now")
    vienna = place_of("Vienna")
    press(host, "Vienna")
    heading(host, "Locked in!")
    expect(host.locator(".progress-card.tinted")).to_have_count(0)
    ada_picks(vienna)
    holds("Correct!")
    expect(host.locator(".leaderboard")).to_have_count(0)
    press(host, "Next question")
    holds("Leaderboard")
    press(host, "Go on now")
    holds("Capital of Peru?")
    host.reload()
    host.wait_for_function("() => document.querySelector('.prompt img')?.naturalWidth > 0")
    press(host, "Go on now")
    cusco = place_of("Cusco")
    press(host, "Lima")
    ada_picks(cusco)
    holds("Correct!")
    expect(host.locator("#stage")).not_to_contain_text("1st")

    host.evaluate(f"() => {{ {WATCH_PODIUM} }}")
    press(host, "Final results")
    host.wait_for_function("() => named.has('Max,Ada')")
    assert host.evaluate("[...named]")[:2] == ["", "Ada"]
    hurry(host, ".finale")
    sees(host, "You came 1st")
    sees(host, "Your game")


def test_teams_keep_their_colours_and_are_told_their_own_place(server, open_page):
    files = Files()
    flags = [{"image": files.picture(colour)} for colour in ("green", "red", "blue")]
    rounds = {"": [question("choice", "Green?", *flags, correct=[0]), AUSTRIA]}
    settings = {"show": True, "auto_close": True, "shuffle": False, "teams": "own"}
    party = Party(open_page, server, rounds, files, team_names="Red, Blue", **settings)
    host, ada, bo = party.host, party.guest("Ada"), server.socket("quiz")
    bo.send("JOIN_GAME", roomName=party.code, userName="Bo")
    heading(host, "2 players")
    party.steer("Start the quiz")
    hurry(host, ".question")
    expect(host.locator(".round-name")).to_have_count(0)
    press(ada, "A red flag")
    bo.send("ANSWER", turn=bo.expect("OPEN")["turn"], value=0)

    # A smaller picture would give the answer away during the drum roll.
    right, wrong = (host.locator(f".bar.{kind} .picture").first for kind in ("right", "wrong"))
    widths = [each.evaluate("(picture) => picture.offsetWidth") for each in (right, wrong)]
    assert abs(widths[0] - widths[1]) < 5

    host.evaluate(f"() => {{ {HOLD} }}")
    party.steer("Next question")
    heading(ada, "Your team is 2nd")
    blue = host.get_by_role("list", name="Teams").locator(".avatar").first
    expect(blue).to_have_attribute("data-option", "1")
    party.steer("More", "End the quiz", "End it")
    expect(host.locator('.podium [data-rank="1"] .avatar')).to_have_attribute("data-option", "1")
