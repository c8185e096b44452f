"""A pub quiz, hosted from a phone."""

from playwright.sync_api import expect

from tests.browser.quiz import AUSTRIA, Files, Party, capital, heading, press, question, sees
from tests.support.browser import assert_accessible, type_into

CITY = question("typed", "Largest city of Brazil?", accepted=["São Paulo"])
BONES = question("number", "Bones in an adult?", answer=206)
NAMES = ["Quiz Akabusi", "Les Quizerables", "Agatha Quiztie", "Tequila Mockingbird", "Table Nine"]


def test_an_evening_from_joker_to_tiebreak(server, open_page):
    files = Files()
    peru = capital("Peru", "Lima", "Cusco", image=files.picture("red"))
    rounds = {"Places": [peru, CITY], "More places": [AUSTRIA], "Tie-break": [BONES]}
    pub = Party(open_page, server, rounds, files, "phone", pace="sheet", show=True, teams="shared")
    host, screen, ada = pub.host, pub.projector(), pub.guest("Ada")
    others = [server.socket("quiz") for _table in range(13)]
    for number, table in enumerate(others):
        table.send("JOIN_GAME", roomName=pub.code, userName=f"{NAMES[number % 5]} {number}")
        table.expect("WELCOME")

    def go(label):
        """A quick second press would be taken for a double tap."""
        main = host.locator(".dock .main")
        expect(main).to_have_text(label)
        main.press("Enter")

    def tab(label):
        return ada.get_by_role("button", name=label)

    pub.steer("Teams")
    type_into(host.get_by_label("A team that plays on paper"), "Old School")
    pub.steer("Add")
    host.get_by_label("Joker of Old School").select_option(label="Places")
    pub.close_dialogs()
    go("Start the quiz")
    press(ada, "Play our joker")
    sees(ada, "This round counts double")
    expect(screen.locator(".joker .badge")).to_have_text(["Ada", "Old School"])

    go("Start the round")
    tab("Cusco").click()
    sees(ada, "Saved: Cusco")
    go("Next question")
    expect(tab("Question 2 of 2: blank")).to_have_attribute("aria-current", "true")
    for table, city in zip(others, ["Rio", "Sao Paolo", "sao paulo", "rio"], strict=False):
        table.send("ANSWER", turn=2, value=city)
        table.expect("ANSWERED")

    ada.context.set_offline(True)
    ada.evaluate("WebSocket.prototype.send = () => {}")
    type_into(ada.locator(".entry input"), "San Paulo")
    expect(tab("Question 2 of 2: not saved yet")).to_be_visible()
    ada.context.set_offline(False)
    ada.reload()
    sees(ada, "Saved: San Paulo")
    expect(ada.locator(".entry input")).to_have_value("San Paulo")
    tab("Question 1 of 2: saved").click()
    expect(ada.get_by_alt_text("A red flag")).to_have_js_property("naturalWidth", 320)
    expect(tab("Cusco")).to_have_attribute("aria-pressed", "true")
    tab("Lima").click()
    sees(ada, "Saved: Lima")
    assert_accessible(ada)

    go("Close the round")
    pub.steer("Close it")
    sees(ada, "You answered 2 of 2")
    go("Mark the answers")
    pub.steer("Half: San Paulo")
    expect(host.get_by_role("button", name="Half: San Paulo", pressed=True)).to_be_visible()
    assert_accessible(host)
    pub.steer("Done", "Break", "Start the clock")
    for page in (ada, screen):
        sees(page, "Up next: the answers to Places")
    pub.steer("Teams")
    type_into(host.get_by_label("Score of Old School"), "1,5")
    host.keyboard.press("Enter")
    expect(host.locator("dialog")).to_contain_text("Saved: 1½ × 2")
    pub.close_dialogs()
    go("End the break")
    go("Reveal the answers")
    heading(ada, "Correct!")
    go("Next answer")
    heading(ada, "Partly right")
    expect(ada.locator(".total")).to_have_text("3")

    go("End the round")
    expect(screen.locator(".ladder li")).to_have_count(15)
    expect(screen.locator(".ladder .veiled")).to_have_count(3)
    go("Show the next place")
    expect(screen.locator(".ladder .veiled")).to_have_count(2)
    go("Show the next place")
    expect(screen.locator(".ladder li").last).to_be_in_viewport(ratio=1)
    sees(ada, "You are 1st")
    expect(host.locator(".ladder li").first).to_be_in_viewport(ratio=1)
    go("Next round")
    sees(ada, "You played your joker on Places")
    pub.steer("More", "Skip this round", "Skip it")

    go("Break the tie")
    pub.steer("Ask it")
    type_into(ada.locator(".entry input"), "200")
    press(ada, "Lock it in")
    sees(ada, "Saved: 200")
    pub.steer("Type a guess")
    host.locator("dialog[open]").get_by_role("combobox").select_option(label="Old School")
    type_into(host.get_by_label("Their guess"), "300")
    pub.steer("OK")
    expect(screen.get_by_text("Has guessed")).to_have_count(2)
    go("Show the answer")
    sees(screen, "The answer: 206")
    go("Back to the standings")
    go("Final results")
    for page in (ada, screen):
        expect(page.locator(".finale h1")).to_have_text("\u2068Ada\u2069 wins!")
    expect(screen.locator(".ladder li", has_text="Tie-break")).to_contain_text(
        ["Ada", "Old School"]
    )
    assert pub.results()["Ada"] == pub.results()["Old School"] == 3000
