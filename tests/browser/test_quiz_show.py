"""A party's quiz, from its card to its podium."""

from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    SOCKET_ONLY,
    Files,
    capital,
    heading,
    hurry,
    press,
    sees,
)
from tests.quiz.playing import quiz_file
from tests.support.browser import assert_accessible

# Notes whose names are on show at each change, so that no check depends on a moment's length.
WATCH_PODIUM = """window.named = new Set();
new MutationObserver(() => {
    const names = [...document.querySelectorAll(".ceremony .climber .display")];
    const shown = names.filter((name) => getComputedStyle(name).visibility === "visible");
    if (names.length) named.add(shown.map((name) => name.textContent).join());
}).observe(document.body, {attributes: true, childList: true, subtree: true});"""
# The page's clock runs ahead, and the server's podium is cut short afterwards.
SKIP_AHEAD = """(ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
}"""


def test_the_host_of_a_party_plays_along_through_every_moment(server, open_page):
    account, files = server.account(), Files()
    peru = capital("Peru", "Lima", "Cusco", image=files.picture("red"))
    account.import_quiz(quiz_file([AUSTRIA, peru], media=files))
    host = open_page(server, "/games/new/quiz/", "phone", account, reduced_motion="reduce")
    host.add_init_script(SOCKET_ONLY)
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

    def ada_picks_first():
        ada.send("ANSWER", turn=ada.expect("OPEN")["turn"], value=0)
        ada.expect("ANSWERED")

    def hold(text):
        press(host, "Pause")
        sees(host, "Paused")
        sees(host, text)
        assert_accessible(host)

    press(host, "Start the quiz")
    hurry(host, "title-card")
    hold("Capital of Austria?")
    expect(host.locator("button.option")).to_have_count(0)
    hurry(host, "prompt")
    press(host, "Vienna")
    heading(host, "Locked in!")
    expect(host.locator(".progress-card.tinted")).to_have_count(0)
    ada_picks_first()
    hold("Correct!")
    expect(host.locator(".leaderboard")).to_have_count(0)
    press(host, "Next question")
    hold("You are 1st")
    hurry(host, "standings")
    hold("Capital of Peru?")
    host.reload()
    host.wait_for_function("() => document.querySelector('.prompt img')?.naturalWidth > 0")
    hurry(host, "prompt")
    press(host, "Lima")
    ada_picks_first()
    sees(host, "Correct!")
    expect(host.locator("#stage")).not_to_contain_text("1st")

    host.evaluate(WATCH_PODIUM)
    press(host, "Final results")
    for name in ("Ada", "Max"):
        host.evaluate(SKIP_AHEAD, 3000)
        expect(host.locator(".ceremony").get_by_text(name, exact=True)).to_be_visible()
    assert host.evaluate("[...named]")[-1] == "Max,Ada"
    assert "Max" not in host.evaluate("[...named]")
    hurry(host, "ceremony")
    sees(host, "You came 1st")
    sees(host, "Your game")
