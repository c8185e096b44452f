"""Each game's screens, in any language. A game yields the name of each as it shows."""

from playwright.sync_api import expect

from quiz.presets import TALK
from tests.browser.quiz import AGES, AUSTRIA, PERU, SOCKET_ONLY
from tests.browser.test_quiz_tetris import drop_until_asked, takes_answers
from tests.browser.tetris import PILOT, TOUCH, has_piece, seat_sockets
from tests.quiz import playing as q

SCORED = [q.MULTI, q.TYPED, q.NUMBER, q.ORDER, q.MATCHING, q.GAPS, q.TRUE_FALSE]
OPINIONS = [q.POLL, q.CLOUD, q.SCALE, q.OPEN_TEXT]


class Table:
    """A host and a guest, both on phones. `say` puts English into their language."""

    def __init__(self, open_page, server, locale, say):
        self.open_page, self.server, self.locale, self.say = open_page, server, locale, say
        self.account = server.account()
        self.pages = {}

    def device(self, view, size="phone", **options):
        options |= {"locale": self.locale, "reduced_motion": "reduce"}
        page = self.pages[view] = self.open_page(self.server, "about:blank", size, **options)
        page.add_init_script(f"{SOCKET_ONLY};{PILOT.read_text()}")
        page.goto(f"/{view}/{self.code}/")
        return page

    def open(self, game, **settings):
        self.code = self.account.create_game(game, **settings)
        # On a touch screen, presses this quick would be taken for double taps.
        self.host = self.device("host", account=self.account)
        self.guest = self.device("play", **TOUCH)

    def quiz(self, *rounds):
        file = q.quiz_file([])
        file["rounds"] = [
            {"title": "Places", "questions": [each | {"seconds": AGES} for each in questions]}
            for questions in rounds
        ]
        return self.account.import_quiz(file)

    def join(self):
        self.guest.locator("#door input.big").fill("Ada!")
        self.guest.keyboard.press("Enter")
        self.guest.locator("#stage > :visible").first.wait_for()

    def press(self, page, english):
        dialogs = page.locator("dialog[open]")
        place = dialogs.last if dialogs.count() else page
        place.get_by_role("button", name=self.say(english), exact=True).first.press("Enter")

    def dialog(self, page, *buttons):
        for english in buttons:
            self.press(page, english)
            page.locator("dialog[open]").last.wait_for()
            yield english
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")

    def go(self, english, shown):
        """The host's main button, and the selector of what the guest then sees."""
        expect(self.host.locator(".dock .main")).to_have_text(self.say(english))
        self.host.locator(".dock .main").press("Enter")
        self.guest.locator(shown).first.wait_for()


def quiz(table):
    table.open("quiz", quiz=table.quiz([AUSTRIA, *SCORED]))
    table.guest.locator("#door .profile").wait_for()
    yield "door"
    table.join()
    # Someone who never answers, so that each question waits for the host.
    table.server.socket("quiz").send("JOIN_GAME", roomName=table.code, userName="سارة")
    table.host.get_by_text("سارة").first.wait_for()
    yield "lobby"
    yield from table.dialog(table.host, "Players", "Connections", "Room")
    table.go("Start the quiz", ".question .option")
    yield "choice"
    table.guest.locator(".option", has_text="Vienna").tap()
    table.guest.get_by_role("heading", name=table.say("Locked in!")).wait_for()
    yield "locked in"
    table.go("Show the answer", ".results")
    yield "right"
    yield from table.dialog(table.host, "More", "Scores")
    yield from table.dialog(table.host, "Corrections")
    for asked in SCORED:
        table.go("Next question", ".question")
        yield asked["type"]
        table.go("Show the answer", ".results")
        yield f"{asked['type']} revealed"
    table.go("Final results", ".podium")
    yield "podium"


def show(table):
    table.open("quiz", quiz=table.quiz([AUSTRIA], [PERU]), show=True, pace="auto")
    table.press(table.host, "Only host")
    table.join()
    yield "lobby"
    table.go("Start the quiz", ".title-card")
    table.press(table.host, "Pause")
    table.host.get_by_role("button", name=table.say("Resume")).wait_for()
    yield "title"


def pub(table):
    settings = {"pace": "sheet", "show": True, "teams": "shared"}
    table.open("quiz", quiz=table.quiz([AUSTRIA, q.TYPED], [PERU]), **settings)
    table.join()
    yield "lobby"
    yield from table.dialog(table.host, "Teams")
    table.go("Start the quiz", ".joker")
    yield "joker"
    table.go("Start the round", ".option")
    table.guest.locator(".option", has_text="Vienna").tap()
    yield "sheet"
    table.go("Next question", ".entry input")
    table.guest.locator(".entry input").fill("Sao Paolo")
    table.guest.keyboard.press("Enter")
    table.guest.locator(".sheet-status", has_text="Sao Paolo").wait_for()
    yield "typed"
    table.go("Close the round", "#stage")
    table.press(table.host, "Close it")
    table.go("Mark the answers", ".interval")
    table.host.locator("dialog", has_text="Sao Paolo").wait_for()
    yield "marking"
    table.press(table.host, "Done")
    table.go("Reveal the answers", ".results")
    yield "answer"
    table.go("Next answer", "text=São Paulo")
    table.go("End the round", ".leaderboard")
    yield "standings"


def talk(table):
    table.open("quiz", quiz=table.quiz(OPINIONS), **TALK.settings, approve=True)
    table.guest.get_by_role("heading", name=table.say("You’re in!")).wait_for()
    for at, asked in enumerate(OPINIONS):
        table.go("Next question" if at else "Start", f".question:has-text('{asked['text']}')")
        yield asked["type"]
        table.host.locator(".dock .main").press("Enter")
        table.host.get_by_role("button", name=table.say("Skip")).wait_for(state="detached")
        yield f"{asked['type']} closed"
    table.go("Finish", f"text={table.say('Thank you!')}")
    yield "thanks"


def homework(table):
    table.open("quiz", quiz=table.quiz([AUSTRIA]), pace="self")
    table.join()
    yield "ready"
    table.press(table.guest, "Start")
    table.guest.locator(".option").first.wait_for()
    yield "question"
    table.guest.locator(".option", has_text="Graz").tap()
    table.guest.locator(".option:enabled").first.wait_for(state="detached")
    yield "answered"
    yield from table.dialog(table.host, "Close now")


def start_tetris(table, rivals, **settings):
    table.open("tetris", **settings)
    table.press(table.host, "Only host")
    table.join()
    sockets = seat_sockets(table.server, table.code, rivals)
    yield "lobby"
    table.press(table.host, "Start")
    return sockets


def tetris(table):
    [rival] = yield from start_tetris(table, ["سارة"], attacks=True, goal="knockout")
    has_piece(table.guest)
    yield "playing"
    yield from table.dialog(table.guest, "Menu", "Controls")
    rival.send("USER_GAME_OVER")
    table.guest.locator(".podium").wait_for()
    yield "podium"


def tournament(table):
    yield from start_tetris(table, ["Bo", "Cy", "سارة"], mode="championship", ready_seconds=600)
    table.guest.get_by_role("button", name=table.say("I’m ready")).wait_for()
    yield "ready"


def quiz_tetris(table):
    yield from start_tetris(table, ["Bo"], quiz=table.quiz([AUSTRIA]))
    has_piece(table.guest)
    yield "playing"
    drop_until_asked(table.guest, table.guest.locator(".pad .hard").tap)
    takes_answers(table.guest)
    yield "question"
    table.guest.locator(".option", has_text="Graz").tap()
    table.guest.locator(".quiz-sheet .results").wait_for()
    yield "wrong"


def number_game(table):
    table.open("numbergame", round_seconds=300)
    table.host.locator("#door input.big").fill("سارة")
    yield "door"
    table.press(table.host, "Host and play")
    table.join()
    yield "lobby"
    table.press(table.host, "Start")
    for page, name in ((table.guest, "keypad"), (table.host, "safe")):
        page.locator(".number-keypad").wait_for()
        yield name
        page.locator(".number-keypad input").fill("7")
        table.press(page, "Go")
        page.locator(".number-keypad").wait_for(state="hidden")
    table.guest.locator(".podium").wait_for()
    yield "podium"


def night(table):
    table.open("night")
    table.join()
    yield "lobby"
    table.press(table.host, "Number game")
    table.host.locator("dialog form").wait_for()
    yield "settings"
    table.press(table.host, "Add to the line-up")
    table.host.locator(".night-programme li bdi").wait_for()
    yield "line-up"


def party(table):
    table.open("party")
    table.press(table.host, "Only host")
    table.join()
    yield "lobby"
    table.press(table.host, "Start the party")
    table.guest.locator(".party-card").wait_for()
    yield "card"
    table.press(table.host, "Pause")
    table.guest.get_by_role("heading", name=table.say("We’ll be right back")).wait_for()
    yield "paused"


GAMES = [
    quiz,
    show,
    pub,
    talk,
    homework,
    tetris,
    tournament,
    quiz_tetris,
    number_game,
    night,
    party,
]
