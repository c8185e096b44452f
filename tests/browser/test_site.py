"""The site's own pages and the room's shell, with the number game standing in for any game."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import quiz
from tests.support.browser import assert_accessible, type_into

LONG_NAME = "Bartholomew Featherstonehaugh II"
MARKUP = "<img src=x onerror=alert(1)>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def check_both_themes(page):
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible(page)


def join(page, name):
    type_into(page.get_by_label("Your name"), name)
    press(page, "Join")


def seat(server, code, name, about=""):
    client = server.socket("numbergame")
    client.send("JOIN_GAME", roomName=code, userName=name, about=about)
    client.expect("WELCOME")
    return client


def photo():
    image = BytesIO()
    Image.effect_noise((1600, 1200), 80).save(image, "JPEG")
    return {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": image.getvalue()}


@pytest.fixture
def account(server):
    return server.account()


@pytest.fixture
def code(account):
    return account.create_game("numbergame", round_seconds=300)


@pytest.fixture
def host(server, open_page, account, code):
    page = open_page(server, f"/host/{code}/", "laptop", account)
    press(page, "Only host")
    expect(heading(page, "0 players")).to_be_visible()
    return page


def act_on(host, name, action):
    type_into(host.get_by_role("searchbox"), name)
    host.locator(".people").get_by_role("button", name=name).click()
    press(host, action)


def test_a_newcomer_signs_up_creates_a_game_and_deletes_it(server, open_page):
    server.account()  # The first account of a site is trusted, and this one is not the first.
    page = open_page(server)
    check_both_themes(page)
    page.get_by_role("listitem").filter(has_text="Tetris").get_by_text("Set up").click()
    check_both_themes(page)
    page.get_by_role("link", name="Make an account").click()
    type_into(page.get_by_label("Username"), "newcomer")
    for field in page.get_by_label("Password").all():
        type_into(field, "a long password")
    check_both_themes(page)
    press(page, "Sign up")

    page.get_by_text("More settings").click()
    expect(page.get_by_label("Target score", exact=True)).to_be_visible()
    page.get_by_label("Survival", exact=True).check()
    expect(page.get_by_label("Target score", exact=True)).to_be_hidden()
    expect(page.get_by_label("List this game")).to_be_disabled()
    check_both_themes(page)
    press(page, "Create game")
    expect(page.get_by_label("Your name")).to_have_value("newcomer")

    for path in ("/", "/accounts/", "/accounts/password/", "/nowhere/", "/games/"):
        page.goto(path)
        check_both_themes(page)
    open_page.expected("404")
    page.get_by_role("link", name="Delete").click()
    check_both_themes(page)
    press(page, "Delete game")
    expect(heading(page, "No games yet")).to_be_visible()

    press(page, "Light or dark")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_two_clicks_put_a_first_question_on_a_phone(server, open_page, account):
    host = open_page(server, "/", "laptop", account)
    host.get_by_role("listitem").filter(has_text="My quizzes").get_by_text("Quick start").click()
    host.wait_for_url(re.compile("/host/"))
    guest = open_page(server, host.url.replace("/host/", "/play/"))
    join(guest, "Ada")
    expect(heading(host, "1 player")).to_be_visible()
    press(host, "Start the quiz")
    quiz.hurry(host, ".question")
    expect(guest.get_by_role("timer")).to_be_visible()


def test_a_guest_joins_with_a_profile_that_the_browser_keeps(
    server, open_page, account, code, host
):
    seat(server, code, "Li")
    guest = open_page(server, "/join/?code=wrong")
    open_page.expected("404")
    check_both_themes(guest)
    type_into(guest.get_by_label("Game code"), f"{code[:3]} {code[3:]}".lower())
    press(guest, "Join")

    guest.locator("[type=file]").set_input_files({**photo(), "buffer": b"not a picture"})
    expect(guest.get_by_role("alert")).to_contain_text("can’t be read")
    guest.locator("[type=file]").set_input_files(photo())
    expect(guest.get_by_role("button", name="Remove photo")).to_be_visible()
    guest.get_by_text("Say something about yourself").click()
    type_into(guest.get_by_label("Description"), MARKUP)
    join(guest, "LI")
    expect(guest.get_by_role("alert")).to_contain_text("Someone here has that name")
    expect(guest.get_by_label("Your name")).to_be_focused()
    check_both_themes(guest)
    join(guest, LONG_NAME)

    tile = host.locator(".wall li", has_text=LONG_NAME)
    expect(tile).to_contain_text(MARKUP)
    expect(tile.locator("img")).to_have_attribute("src", re.compile("^/"))
    expect(tile.locator("img")).not_to_have_js_property("naturalWidth", 0)
    check_both_themes(host)
    press(guest, "Mute")
    guest.reload()
    expect(heading(guest, "You’re in!")).to_be_visible()
    expect(guest.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    check_both_themes(guest)

    second_tab = guest.context.new_page()
    second_tab.goto(guest.url)
    expect(heading(guest, "Open in another tab")).to_be_visible()
    press(guest, "Continue here")
    expect(heading(second_tab, "Open in another tab")).to_be_visible()
    expect(heading(host, "2 players")).to_be_visible()

    second_tab.goto(f"/play/{account.create_game('numbergame')}/")
    expect(second_tab.get_by_label("Your name")).to_have_value(LONG_NAME)
    expect(second_tab.get_by_role("button", name="Remove photo")).to_be_visible()


def test_the_host_keeps_order(server, open_page, code, host):
    seat(server, code, "محمد")
    guest = open_page(server, f"/play/{code}/")
    guest.locator("[type=file]").set_input_files(photo())
    expect(guest.get_by_role("button", name="Remove photo")).to_be_visible()
    join(guest, "Rascal")
    portrait = host.locator(".wall li", has_text="Rascal").locator("img")
    expect(portrait).to_have_attribute("src", re.compile("^/"))

    press(host, "Players")
    expect(host.locator(".people li")).to_have_count(2)
    check_both_themes(host)
    act_on(host, "Rascal", "Remove picture")
    expect(portrait).to_have_count(0)
    act_on(host, "Rascal", "Rename")
    type_into(host.get_by_label("Name", exact=True), "Angel")
    host.keyboard.press("Enter")
    expect(guest.locator("#you")).to_have_text("Angel")

    press(host, "Connections")
    expect(host.get_by_role("row", name="Angel")).to_contain_text(re.compile(r"\d ms.*±.*Web"))
    check_both_themes(host)

    press(host, "Players")
    act_on(host, "Angel", "Remove")
    expect(host.get_by_text("They lose their seat")).to_be_visible()
    press(host, "Remove")
    expect(heading(guest, "You’re out of this game")).to_be_visible()
    check_both_themes(guest)

    press(host, "Room")
    host.get_by_label("Filter rude names").click()
    host.get_by_label("Lock the room").click()
    expect(host.locator("#invite")).to_contain_text("Locked", use_inner_text=True)
    press(guest, "Join again")
    join(guest, "Rascal")
    expect(heading(guest, "The door is locked")).to_be_visible()
    host.get_by_label("Lock the room").click()
    expect(host.locator("#locked")).to_be_hidden()
    press(guest, "Try again")
    join(guest, "sh1t")
    expect(guest.get_by_role("alert")).to_contain_text("friendlier")
    join(guest, "Rascal")

    press(host, "Players")
    act_on(host, "Rascal", "Ban")
    expect(host.get_by_text("cannot join again")).to_be_visible()
    press(host, "Ban")
    press(guest, "Join again")
    join(guest, "Someone else")
    expect(heading(guest, "You can’t join this game")).to_be_visible()

    guest.goto(f"/watch/{code}/")
    expect(heading(guest, "You can’t join this game")).to_be_visible()
    spectator = open_page(server, f"/watch/{code}/")
    expect(heading(spectator, "1 player")).to_be_visible()
    press(host, "Room")
    press(host, "Delete game")
    press(host, "Delete")
    for page in (host, spectator):
        expect(page.get_by_text("The host has deleted this game.")).to_be_visible()
    # The lobby may have been asking whether a phone has got through.
    open_page.expected("/reach/")


def test_a_game_ends_on_a_podium_with_results_and_a_rematch(server, open_page, account, code, host):
    loser = seat(server, code, "Li", "Trivia goblin")
    guest = open_page(server, f"/play/{code}/")
    join(guest, "Ada")
    expect(heading(host, "2 players")).to_be_visible()
    press(host, "Start")
    press(guest, "7")
    press(guest, "Go")
    expect(heading(guest, "Safe!")).to_be_visible()
    loser.send("SUBMIT_NUMBER", round=1, number=7)
    expect(guest.get_by_text("You came 1st").first).to_be_visible()

    stranger = open_page(server, f"/screen/{code}/")
    expect(heading(stranger, "This game is over")).to_be_visible()
    late = open_page(server, f"/screen/{code}/", "projector", account)
    expect(late.locator(".podium [data-rank='1']")).to_contain_text("Ada")
    expect(late.locator(".podium [data-rank='2']")).to_contain_text("Trivia goblin")
    check_both_themes(late)
    with guest.context.expect_page() as opened:
        guest.get_by_role("link", name="Results").click()
    expect(opened.value.locator(".podium")).to_contain_text("Ada")
    check_both_themes(opened.value)

    press(host, "Play again")
    expect(heading(guest, "You’re in!")).to_be_visible()
    expect(host.locator(".wall")).to_have_text("Ada")
    expect(late.locator(".wall")).to_have_text("Ada")
    assert code not in guest.url


def test_players_who_tie_share_a_step(server, open_page):
    page = open_page(server, "/join/")
    draw = """async (rows) => {
        const { steps } = await import("/static/rooms/ui/podium.js");
        document.querySelector("main").replaceChildren(steps(rows));
    }"""
    ranks = [1, 1, *[3] * 6]
    page.evaluate(draw, [{"name": LONG_NAME, "rank": rank, "score": 9 - rank} for rank in ranks])
    expect(page.locator(".step")).to_have_text(["1st8", "3rd6"])
    expect(page.locator("[data-rank='1'] .climber")).to_have_count(2)
    expect(page.locator("[data-rank='3']")).to_contain_text("and 2 more")
    assert_accessible(page)


def test_a_page_tells_of_trouble_with_the_socket_or_the_database(server, open_page, code):
    guest = open_page(server, "/join/")
    # As a filter on the network would: the page loads, and its sockets get nowhere.
    guest.add_init_script(
        """const Real = WebSocket;
        window.WebSocket = class extends Real {
            constructor(url) {
                window.socket = super(url);
                if (!window.allowed) this.close();
            }
        };"""
    )
    guest.goto(f"/play/{code}/")
    join(guest, "Ada")
    expect(guest.locator("#connection")).to_contain_text("may be blocking WebSockets")
    check_both_themes(guest)
    guest.evaluate("window.allowed = true")
    expect(heading(guest, "You’re in!")).to_be_visible()
    expect(guest.locator("#connection")).to_be_hidden()

    for ok in (False, True):
        frame = json.dumps({"event": "STORAGE", "data": {"ok": ok}})
        sent = guest.evaluate(
            """(data) => {
                const sent = [];
                socket.send = (frame) => sent.push(JSON.parse(frame).event);
                socket.dispatchEvent(new MessageEvent("message", {data}));
                delete socket.send;
                return sent;
            }""",
            frame,
        )
        assert sent == ["PING"] * ok, "The room's clock may have stood still."
        expect(guest.get_by_text("The server cannot save")).to_be_visible(visible=not ok)


def test_the_host_can_offer_guests_another_address(host):
    # A server on loopback has only one address, so the page is told of a second.
    host.route("**/reach/*", lambda route: route.abort())
    host.add_init_script(
        """const { parse } = JSON;
        JSON.parse = (text) =>
            parse(text, (key, value) => (key === "origins" ? [...value, "http://b:1"] : value));"""
    )
    host.reload()
    host.get_by_role("button", name="How to join").click()
    invitation = host.get_by_role("dialog", name="How to join")
    invitation.get_by_role("button", name="Help").click()
    expect(host.get_by_text("Start it again without --host.")).to_be_visible()
    host.get_by_label("Address for guests").select_option("b:1")
    host.keyboard.press("Escape")
    expect(invitation.locator(".address")).to_have_text("b:1")
    expect(invitation.locator(".qr")).to_have_attribute("src", re.compile("address=1$"))


def test_pages_are_tested_in_a_wide_system_font(server, open_page):
    page = open_page(server, "/")
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    title = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    fonts = devtools.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert [font["familyName"] for font in fonts] == ["DejaVu Sans"], "install fonts-dejavu-core"


def test_a_crowd_fits_on_the_projector(server, open_page, code):
    for number in range(120):
        seat(server, code, f"Player {number}").close()
    screen = open_page(server, f"/screen/{code}/", "projector")
    expect(heading(screen, "120 players")).to_be_visible()
    expect(screen.locator(".wall li").first).to_have_text("Player 119")
    assert screen.locator(".wall li").count() < 60
    expect(screen.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("game", ["quiz", "tetris", "numbergame", "night"])
def test_joining_downloads_at_most_100_kilobytes(server, open_page, account, game):
    question = {"type": "slide", "text": "Hello"}
    quiz = {"format": "gamenight-quiz", "version": 1, "title": "Short"}
    rounds = [{"title": "One", "questions": [question]}]
    settings = {"quiz": account.import_quiz({**quiz, "rounds": rounds})} if game == "quiz" else {}
    guest = open_page(server, f"/play/{account.create_game(game, **settings)}/")
    join(guest, "Ada")
    expect(heading(guest, "You’re in!")).to_be_visible()
    guest.wait_for_load_state("networkidle")
    sizes = guest.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 10_000 < sum(sizes) <= 100_000
