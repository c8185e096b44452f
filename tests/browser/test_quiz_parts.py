"""Matching, gaps and partial credit, from the editor to the report."""

from playwright.sync_api import expect

from tests.browser.quiz import AGES, Party, has_total, heading, hears, press, question, sees
from tests.quiz import playing as q
from tests.support.browser import assert_accessible

SUM = question(
    "gaps",
    "If $\\frac{6}{___} = 2$, then `print(___)` shows **___**.",
    gaps=[{"accepted": ["3"]}, {"accepted": ["1+1"]}, {"accepted": ["$2$"], "wrong": ["$x^2$"]}],
    markup=True,
)


def tap(page, *names):
    for name in names:
        page.locator(".bank").get_by_role("button", name=name, exact=True).click()


def test_matching_and_gaps_are_played_and_corrected(open_page, server):
    timed = [each | {"seconds": AGES} for each in (q.MATCHING, q.GAPS)]
    party = Party(open_page, server, {"Parts": [*timed, SUM]}, streak_bonus=False)
    host, screen = party.host, party.projector()
    ada, bo = party.guest("Ada", has_touch=True), party.guest("Bo", color_scheme="dark")

    party.steer("Start the quiz")
    sees(screen, "Amphibian")
    tap(ada, "Mammal", "Fish")
    hears(ada, "Emu: Fish. Eel")
    ada.reload()
    press(ada, "Emu: Fish")
    tap(ada, "Bird")
    assert_accessible(ada)
    tap(ada, "Fish", "Amphibian")
    press(ada, "Lock it in")
    heading(ada, "Locked in!")
    tap(bo, "Mammal", "Bird", "Reptile", "Reptile")
    tap(bo, "Reptile")
    expect(bo.get_by_role("button", name="Lock in 3 of 4")).to_be_enabled()
    party.steer("Show the answer")
    heading(ada, "Correct!")
    heading(bo, "Partly right")
    sees(bo, "44% of the points")
    sees(bo, "You: Reptile")
    sees(screen, "1 of 2 got it right, and 1 partly")
    assert_accessible(bo)
    assert_accessible(screen)

    party.steer("Next question")
    ada.locator(".gapped").wait_for()
    assert_accessible(ada)
    for player, city in (ada, "roma"), (bo, "Rhome"):
        player.get_by_label("Gap 1", exact=True).press_sequentially(f"{city}\n")
        tile = player.locator(".bank button", has_text="Tiber")
        player.keyboard.press(tile.get_attribute("aria-keyshortcuts"))
        player.keyboard.type("Italy\n")
        heading(player, "Locked in!")
    party.steer("Show the answer")
    heading(ada, "Correct!")
    sees(bo, "67% of the points")
    expect(screen.locator(".wording")).to_have_text("Rome lies on the Tiber, in Italy.")
    assert "Rhome" not in screen.content() + host.content()
    party.steer("Corrections")
    host.locator(".corrections .slots").wait_for()
    press(host, "Gap 2: Tiber")
    tap(host, "Po")
    press(host, "Change the right answer")
    sees(ada, "50% of the points")
    press(host, "Check answers")
    press(host, "Show them here")
    expect(host.locator(".checking")).to_contain_text("Near miss")
    press(host, "Accept Rhome")
    has_total(bo, 438 + 500)
    party.close_dialogs()

    party.steer("Next question")
    expect(ada.locator(".formula")).to_be_visible()
    ada.get_by_label("Gap 1", exact=True).press_sequentially("3\n")
    expect(ada.locator("code").get_by_label("Gap 2")).to_be_focused()
    ada.keyboard.type("1 + 1\n")
    tap(ada, "2")
    party.steer("Show the answer")
    heading(ada, "Correct!")
    party.steer("Final results")
    expect(bo.locator(".figures").first).to_contain_text("Partly right2")
    host.goto(f"/games/{party.code}/report/")
    expect(host.locator("td.partly", has_text="roma ✓; Tiber ✗; Italy ✓")).to_have_count(1)


def test_an_author_writes_pairs_and_gaps(open_page, server):
    author = server.account()
    page = open_page(server, "/quizzes/new/", "laptop", author)
    page.keyboard.type("Parts")
    page.get_by_label("Type", exact=True).select_option("matching")
    page.get_by_label("Question", exact=True).fill("Capitals")
    for number, pair in enumerate(["Peru Lima", "Cuba Havana", "Mali Bamako", "Iran Tehran"], 1):
        for side, text in zip(["left", "right"], pair.split(), strict=True):
            page.get_by_label(f"Pair {number}, {side}").fill(text)
    press(page, "Remove pair 2")
    assert_accessible(page)

    press(page, "Add question")
    press(page, "Fill the gaps", exact=False)
    page.keyboard.type("[Rome|Roma] lies on the ___.")
    page.get_by_label("Answer to gap 1").fill("Tiber")
    press(page, "Make gaps of the [words in brackets]")
    page.get_by_label("Players pick gap 2 from a list").check()
    page.get_by_label("Wrong answers to gap 2").fill("Po\nArno")
    assert_accessible(page)
    press(page, "Preview")
    page.locator(".preview").get_by_label("Gap 2: empty").click()
    expect(page.locator(".preview .bank")).to_have_text("ArnoPoTiber")
    page.keyboard.press("Escape")

    press(page, "Play")
    page.wait_for_url(lambda url: "/quizzes/" not in url)
    [quiz] = author.request("GET", "/api/quizzes/").json()["results"]
    [round_] = author.request("GET", f"/api/quizzes/{quiz['id']}/").json()["rounds"]
    pairs, gaps = round_["questions"]
    assert [pair["right"] for pair in pairs["pairs"]] == ["Lima", "Bamako", "Tehran"]
    assert (gaps["text"], gaps["partial"]) == ("___ lies on the ___.", True)
    assert gaps["gaps"] == [
        {"accepted": ["Rome", "Roma"]},
        {"accepted": ["Tiber"], "wrong": ["Po", "Arno"]},
    ]
