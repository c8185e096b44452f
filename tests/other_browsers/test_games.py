"""Every game, played by a guest in Firefox and in WebKit. The host is a socket."""

from selenium.webdriver import Keys

from quiz.rules.questions import TYPES
from tests.browser.quiz import AUSTRIA, KENYA, PERU, Files, question
from tests.other_browsers.answers import ANSWERS
from tests.quiz.authoring import encoded_clip

AWAKE = "document.querySelector('video.awake')"
AUDIO = "document.querySelector('audio')"
SOUNDS = f"{AUDIO}?.currentTime > 0 && !{AUDIO}.muted"
PICTURE = "document.querySelector('.picture img')?.naturalWidth === 320"
WELL = "document.querySelector('.cabinet .well canvas')"
# The share of the well's bottom row that has paint on it.
LANDED = f"""(canvas => {{
    const {{width, height}} = canvas;
    const {{data}} = canvas.getContext("2d").getImageData(0, height - width / 20, width, 1);
    return data.filter((value, at) => at % 4 === 3 && value === 255).length / width;
}})({WELL})"""


def test_every_type_of_question_has_a_way_to_be_answered():
    assert set(ANSWERS) == set(TYPES)


class Host:
    def __init__(self, server, game, **settings):
        self.account = server.account()
        if game == "quiz":
            settings["quiz"] = self.account.import_quiz(settings["quiz"])
        self.code = self.account.create_game(game, **settings)
        self.socket = server.socket(game, self.account)

    def enter(self, event="HOST_GAME", welcome="WELCOME", **data):
        self.socket.send(event, roomName=self.code, **data)
        self.socket.expect(welcome)

    def ask(self):
        self.socket.send("NEXT")
        self.socket.expect("OPEN")

    def reveal(self):
        self.socket.send("CLOSE")
        self.socket.expect("REVEAL")

    def scores(self):
        return {row["name"]: row["score"] for row in self.account.results(self.code)}


def quiz_host(server, questions, files):
    rounds = [{"title": "One", "questions": questions}]
    quiz = {"format": "gamenight-quiz", "version": 1, "title": "Quiz", "rounds": rounds}
    host = Host(server, "quiz", quiz=quiz | {"media": files}, scoring="flat")
    host.enter(playing=False)
    return host


def ogg(files):
    return files.add("audio/ogg", encoded_clip("ogg", "libopus", seconds=20))


def test_a_quiz_of_every_type_with_a_picture_a_clip_and_a_formula(server, page):
    files = Files()
    rich = question("choice", r"What is $\frac{6}{2}$?", "Three", "Twelve", correct=[0])
    rich |= {"markup": True, "image": files.picture("red"), "audio": ogg(files)}
    host = quiz_host(server, [*(asked for asked, _ in ANSWERS.values()), rich], files)
    page.join(host.code, "Ada")
    page.wait_for(f"{AWAKE}?.currentTime > 0 && {AWAKE}.muted")
    # With a projector in the room, a phone plays clips only if its player chooses.
    server.socket("quiz").send("WATCH_GAME", roomName=host.code, projector=True)
    page.tap("Sound on this phone")

    for asked, answer in ANSWERS.values():
        host.ask()
        page.sees(asked["text"].split("___")[0].strip())
        if answer:
            answer(page)
            page.sees("Locked in!")
            host.reveal()

    page.wifi.go_down()
    page.sees("Connection lost")
    host.ask()
    page.wifi.come_back()
    page.wait_for(PICTURE)
    page.wait_for("document.querySelector('.wording .mfrac')?.getBoundingClientRect().height > 0")
    page.wait_for(SOUNDS)
    page.tap("Three")
    page.sees("Locked in!")
    host.reveal()
    page.sees("Correct!")
    host.socket.send("NEXT")
    page.find(".podium")
    page.wait_for(f"!{AWAKE}")
    assert host.scores() == {"Ada": 1000 * (1 + sum(TYPES[name].scored for name in ANSWERS))}


def test_a_projector_asks_for_one_tap_and_then_plays_clips_by_itself(server, page):
    files = Files()
    whole = {"audio": ogg(files)}
    part = whole | {"audio_start": 1, "audio_end": 1.5}
    host = quiz_host(server, [AUSTRIA | part, PERU | whole, KENYA | whole], files)
    size = page.driver.get_window_size()
    page.driver.set_window_size(1280, 800)
    page.open(f"/screen/{host.code}/")
    host.ask()
    page.tap("Tap to play the sound")
    page.wait_for(f"{AUDIO}.paused && {AUDIO}.currentTime > 1.4")
    assert page.read(f"{AUDIO}.ended") is False
    host.reveal()

    page.open(f"/screen/{host.code}/")
    page.act(lambda heading: heading.click(), ".wording")
    for country in ("Peru", "Kenya"):
        host.ask()
        page.sees(country)
        page.wait_for(SOUNDS)
        host.reveal()
    page.driver.set_window_size(**size)


def test_tetris_has_a_well_that_fits_and_pieces_that_count(server, page):
    host = Host(server, "tetris", mode="last_man_standing", cut_seconds=300)
    host.enter("NEW_TETRIS_GAME_SESSION", "TETRIS_GAME_SESSION_DATA", userName="Max")
    page.join(host.code, "Ada")
    host.socket.send("START_TETRIS_GAME")
    page.wait_for(f"{WELL}?.getBoundingClientRect().height > innerHeight / 2")
    assert page.read(
        "document.querySelector('.cabinet').getBoundingClientRect().bottom <= innerHeight"
    )
    assert page.read("document.documentElement.scrollWidth <= innerWidth")

    # Keys count from the end of the count-in.
    page.until(lambda: page.press(Keys.SPACE) or page.read(LANDED) > 0, "a piece lands")
    host.socket.expect("SCORES", lambda now: any(score for _seat, score, _lines in now["scores"]))
    host.socket.send("USER_GAME_OVER")
    page.find(".podium")
    assert host.scores()["Ada"] > 0


def test_the_number_game_and_a_dialog(server, page):
    host = Host(server, "numbergame", round_seconds=300)
    host.enter(userName="Max")
    page.join(host.code, "Ada")
    page.act(lambda chip: chip.click(), "#you")
    page.find("dialog[open] button", "Leave")
    page.press(Keys.ESCAPE)
    page.wait_for("!document.querySelector('dialog')")

    host.socket.send("START_GAME")
    page.sees("Pick a fresh number")
    page.press("7", "1", Keys.ENTER)
    page.sees("Safe!")
    host.socket.send("SUBMIT_NUMBER", number=71, round=1)
    page.sees("wins!")
    assert host.scores() == {"Ada": 1, "Max": 0}
