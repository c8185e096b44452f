from playwright.sync_api import expect

from tests.browser.quiz import (
    AUSTRIA,
    PERU,
    Files,
    Party,
    answer,
    has_total,
    heading,
    hears,
    press,
    question,
    sees,
    write,
)
from tests.support.browser import assert_accessible

MARKUP = "<img src=x onerror=alert(1)>"
LOADED = "(images) => images.length > 0 && images.every((image) => image.naturalWidth > 0)"
FITS = "document.body.offsetHeight <= innerHeight + 1"


def accessible(*pages):
    for page in pages:
        assert_accessible(page)


def pictures_load(page):
    page.wait_for_function(f"() => ({LOADED})([...document.querySelectorAll('.picture img')])")


def test_every_type_of_question_is_played_through_to_the_podium(open_page, server):
    files = Files()
    rounds = {
        "Tapping": [
            AUSTRIA | {"explanation": f"On the Danube. {MARKUP}", "image": files.picture("red")},
            question("truefalse", "Bats are blind", "True", "False", correct=[1]),
            question("multi", "Which are prime?", "Two", "Four", "Five", correct=[0, 2]),
            question("order", "Smallest first", "Ant", "Fox", "Whale"),
        ],
        "Typing": [
            question("slide", "Half time", explanation="Stretch your legs."),
            question("typed", "Name this city", accepted=["São Paulo"], audio=files.clip()),
            question("number", "First Moon landing?", answer=1969),
            question("poll", "Pizza or tacos?", "Pizza", "Tacos"),
        ],
    }
    party = Party(open_page, server, rounds, files)
    host, screen = party.host, party.projector(color_scheme="dark")
    ada, bo = party.guest("Ada"), party.guest("محمد", color_scheme="dark")
    sees(screen, "2 players")
    accessible(host, ada)

    party.steer("Start the quiz")
    heading(screen, "Capital of Austria?")
    pictures_load(ada)
    accessible(ada, host)
    answer(ada, "Vienna")
    expect(screen.locator(".answer-count")).to_have_text("1 of 2 in")
    assert "Danube" not in host.content() + screen.content() + ada.content()
    answer(bo, "Graz")
    accessible(bo, screen)
    party.steer("Show the answer")
    heading(ada, "Correct!")
    heading(bo, "Not this time")
    sees(bo, "You are 2nd")
    sees(screen, f"On the Danube. {MARKUP}")
    expect(screen.locator(".bar.right")).to_have_text("Vienna1")
    expect(screen.locator(".leaderboard li").first).to_contain_text("Ada")
    accessible(ada, bo, screen)

    party.steer("Next question")
    answer(ada, "False")
    answer(bo, "False")
    party.steer("Show the answer")
    sees(ada, "2 in a row")
    sees(screen, "Everybody got it!")

    party.steer("Next question")
    answer(ada, "Two", "Five")
    answer(bo, "Two", "Four", "Five")
    party.steer("Show the answer")
    has_total(ada, 3000)
    heading(bo, "Not this time")

    party.steer("Next question")
    press(ada, "Fox", exact=False)
    expect(ada.get_by_role("button", name="Lock it in")).to_be_disabled()
    accessible(ada)
    answer(ada, "Fox", "Ant", "Fox", "Whale")
    sees(ada, "Ant → Fox → Whale")
    answer(bo, "Whale", "Fox", "Ant")
    party.steer("Show the answer")
    expect(screen.locator(".bar .words")).to_have_text(["Ant", "Fox", "Whale"])
    expect(screen.locator(".bar .count")).to_have_text(["1", "2", "1"])

    party.steer("Round results")
    sees(screen, "End of round 1 of 2")
    expect(screen.locator(".round-card")).to_contain_text("Typing")
    sees(bo, "1 / 4")
    accessible(screen, ada)

    party.steer("Next slide")
    sees(ada, "Stretch your legs.")
    party.steer("Next question")
    screen.wait_for_function("() => document.querySelector('audio')?.duration === 1")
    host.wait_for_function("() => document.querySelector('audio')?.currentTime > 0")
    accessible(ada)
    write(ada, " sao  PAULO")
    write(bo, "Rude word")
    party.steer("Show the answer")
    sees(screen, "The answer: São Paulo")
    assert "Rude word" not in screen.content() + host.content()

    party.steer("Next question")
    write(ada, "1900")
    write(bo, "1970")
    party.steer("Show the answer")
    heading(bo, "Correct!")
    sees(screen, "The answer: 1969")

    party.steer("Next question")
    answer(ada, "Tacos")
    party.steer("Show the results")
    heading(ada, "Thanks for answering!")
    heading(bo, "No answer")
    expect(screen.locator(".bar .count")).to_have_text(["0 · 0%", "1 · 100%"])

    party.steer("Final results")
    expect(screen.locator('.podium [data-rank="1"]')).to_contain_text("Ada")
    sees(screen, "Hardest questions")
    sees(bo, "You came 2nd")
    assert party.results() == {"Ada": 5000, "محمد": 2000}
    accessible(host, bo)
    press(bo, "Review your answers")
    entries = bo.locator(".review li")
    expect(entries).to_have_count(7)
    expect(entries.first).to_contain_text("Your answer: Graz")
    expect(entries.first).to_contain_text("The answer: Vienna")
    accessible(bo)


def test_teams_on_their_own_phones_are_ranked_only_after_the_round(open_page, server):
    settings = {"teams": "own", "team_names": "Owls, Foxes", "standings": "round"}
    party = Party(open_page, server, {"One": [AUSTRIA], "Two": [PERU]}, **settings)
    ada, bo, cy = map(party.guest, ("Ada", "Bo", "Cy"))
    press(ada, "Foxes", exact=False)
    sees(party.host, "Foxes · 2")
    party.manage("Bo", "Change team")
    party.host.locator("dialog[open]").get_by_role("combobox").select_option(label="Owls")
    party.steer("OK")
    party.close_dialogs()
    hears(bo, "You are in team Owls")
    accessible(bo)

    party.steer("Start the quiz")
    for guest, city in ((ada, "Vienna"), (bo, "Graz"), (cy, "Graz")):
        answer(guest, city)
    party.steer("Show the answer")
    heading(ada, "Correct!")
    expect(party.host.locator(".bars")).to_be_visible()
    assert ada.locator(".leaderboard").count() == party.host.locator(".leaderboard").count() == 0
    party.steer("Round results")
    teams = party.host.get_by_role("list", name="Teams")
    expect(teams.locator("bdi")).to_have_text(["Foxes", "Owls"])

    party.steer("More", "End the quiz", "End it")
    expect(party.host.locator('.podium [data-rank="1"]')).to_contain_text("Foxes")
    sees(cy, "Your team came 2nd")


def test_a_team_around_one_phone_plays_with_buttons_only_and_no_standings(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA]}, teams="shared", standings="never")
    table = party.guest("Table 4")
    sees(table, "Each team shares one phone")
    press(table, "Buttons only")
    party.steer("Start the quiz")
    table.reload()
    assert table.get_by_role("heading", name="Capital of Austria?").bounding_box()["height"] < 10
    accessible(table)
    answer(table, "Vienna")
    party.steer("Show the answer", "Final results")
    heading(table, "Thanks for playing!")
    heading(party.host, "Thanks for playing!")
    has_total(table, 1000)
    assert "Table 4" not in party.host.locator("#stage").inner_text()


def test_long_text_long_names_and_six_pictures_fit_every_screen(open_page, server):
    files = Files()
    colours = ("red", "green", "blue", "orange", "purple", "black")
    flags = [{"text": colour, "image": files.picture(colour)} for colour in colours]
    cities = [f"{number} " + "مدينة على ساحل البحر الأبيض المتوسط" for number in range(6)]
    passage = "ما هي المدينة التي تقع على ساحل البحر وتشتهر بمكتبتها القديمة؟ " * 4
    questions = [
        question("choice", "Which flag is green?", *flags, correct=[1]),
        question("choice", passage, *cities, correct=[0], explanation="Word " * 60),
    ]
    party = Party(open_page, server, {"A round with a very long title " * 4: questions}, files)
    screen = party.projector(reduced_motion="no-preference")
    phone = party.guest("W" * 24, reduced_motion="no-preference")

    def fits(*pages):
        for page in pages:
            assert page.evaluate(FITS)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    party.steer("Start the quiz")
    for page in (screen, phone, party.host):
        pictures_load(page)
    fits(screen, phone, party.host)
    answer(phone, "green")
    party.steer("Show the answer")
    sees(screen, "got it right")
    fits(screen)

    party.steer("Next question")
    for page in (screen, phone):
        expect(page.locator(".wording.passage")).to_have_css("direction", "rtl")
    fits(screen, phone)
    party.steer("Show the answer")
    sees(screen, "That one beat everybody!")
    fits(screen)
    party.steer("Final results")
    sees(screen, "wins!")
    fits(screen)
    accessible(phone)


def test_a_player_finishes_by_keyboard_alone_and_hears_every_change(open_page, server):
    first = [
        AUSTRIA | {"shuffle": False},
        question("multi", "Which are prime?", "Two", "Four", "Five", correct=[0, 2], shuffle=False),
    ]
    second = [question("typed", "Capital of Peru?", accepted=["Lima"])]
    party = Party(open_page, server, {"One": first, "Two": second})
    ada = party.guest("Ada")

    def keys(*names):
        for name in names:
            ada.keyboard.press(name)

    party.steer("Start the quiz")
    hears(ada, "Capital of Austria? Pick one.")
    party.steer("Pause")
    hears(ada, "Paused")
    party.steer("Resume")
    hears(ada, "The clock is running again")
    party.steer("+15 seconds")
    hears(ada, "seconds left")
    keys("Tab", "Enter")
    hears(ada, "Answer saved: Vienna")
    party.steer("Show the answer")
    hears(ada, "Correct! You won 1,000 points. The answer: Vienna. Your total: 1,000 points.")
    expect(ada.get_by_role("heading", name="Correct!")).to_be_focused()

    party.steer("Next question")
    hears(ada, "Which are prime? Pick all that are right.")
    keys("1", "Tab", "Tab", "Space", "Tab", "Tab", "Enter")
    hears(ada, "Answer saved: Two; Four")
    party.steer("Show the answer")
    hears(ada, "Not this time. The answer: Two; Five.")
    party.steer("Round results")
    hears(ada, "End of round 1 of 2. Up next: Two.")
    hears(ada, "You got 1 of 2 right.")

    party.host.keyboard.press("PageDown")
    hears(ada, "Capital of Peru? Type your answer.")
    keys(*"lima", "Enter")
    hears(ada, "Answer saved: lima")
    party.steer("Show the answer", "Final results")
    hears(ada, "You came 1st")
    hears(ada, "Your total: 2,000 points.")
