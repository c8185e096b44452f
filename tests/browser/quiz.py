"""Quizzes to play, and what a host and guests do in their browsers."""

import base64
import hashlib
import io
import wave

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.browser import type_into

# No test waits this out, and no slow machine runs out of it.
AGES = 600
# Without a data channel, a page that is offline is cut off altogether.
SOCKET_ONLY = "delete window.RTCPeerConnection"
HURRY = """(goal) => {
    if (document.querySelector(goal)) return true;
    const main = document.querySelector(".dock .main");
    if (main.textContent === "Go on now") main.click();
}"""
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const {target, addedNodes} of changes) {
        if (!target.matches?.("[aria-live]")) continue;
        for (const line of addedNodes) heard.push(line.textContent);
    }
}).observe(document, {childList: true, subtree: true});"""


def question(kind, text, *options, **fields):
    listed = [{"text": option} if isinstance(option, str) else option for option in options]
    own = {"options": listed} if options else {}
    return {"type": kind, "text": text, "seconds": AGES, **own, **fields}


def capital(country, right, wrong, **fields):
    return question("choice", f"Capital of {country}?", right, wrong, correct=[0], **fields)


AUSTRIA = capital("Austria", "Vienna", "Graz")
PERU = capital("Peru", "Lima", "Cusco")
KENYA = capital("Kenya", "Nairobi", "Mombasa")


class Files(dict):
    """The `media` of a quiz file."""

    def add(self, mime, data):
        name = hashlib.sha256(data).hexdigest()
        self[name] = {"type": mime, "data": base64.b64encode(data).decode()}
        return name

    def picture(self, colour):
        image = Image.new("RGB", (320, 240), colour)
        ImageDraw.Draw(image).ellipse((110, 70, 210, 170), "white")
        image.save(buffer := io.BytesIO(), "PNG")
        return {"media": self.add("image/png", buffer.getvalue()), "alt": f"A {colour} flag"}

    def clip(self):
        with wave.open(buffer := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(range(96, 160)) * 125)
        return self.add("audio/wav", buffer.getvalue())


def press(page, name, exact=True):
    """Press a button in the topmost dialog, or else on the page."""
    dialogs = page.locator("dialog[open]")
    place = dialogs.last if dialogs.count() else page
    place.get_by_role("button", name=name, exact=exact).click()


def sees(page, text):
    expect(page.locator("#stage")).to_contain_text(text)


def heading(page, name):
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def answer(page, *options):
    """Tap one option, or several and then the button that sends them."""
    for option in options:
        page.get_by_role("button", name=option).click()
    if len(options) > 1:
        press(page, "Lock it in")
    heading(page, "Locked in!")


def hurry(host, goal):
    """Cut short a show's interludes until the selector `goal` is on the host's page."""
    host.wait_for_function(HURRY, arg=goal)


def write(page, text):
    type_into(page.locator(".entry input"), text)
    press(page, "Lock it in")
    heading(page, "Locked in!")


def has_total(page, points):
    expect(page.locator(".total")).to_have_text(f"{points:,}")


def hears(page, text):
    page.wait_for_function("(text) => heard.some((line) => line.includes(text))", arg=text)


class Party:
    """A game of `rounds`, which maps titles to questions, with the host's page open."""

    def __init__(self, open_page, server, rounds, media=None, host_size="laptop", **settings):
        self.open_page, self.server, self.account = open_page, server, server.account()
        quiz = {
            "format": "gamenight-quiz",
            "version": 1,
            "title": "Friday quiz",
            "rounds": [{"title": title, "questions": each} for title, each in rounds.items()],
            "media": media or {},
        }
        settings = {"scoring": "flat", **settings, "quiz": self.account.import_quiz(quiz)}
        self.code = self.account.create_game("quiz", **settings)
        self.name_label = "Team name" if settings.get("teams") == "shared" else "Your name"
        self.host = self.device("host", size=host_size, account=self.account)

    def device(self, view, **options):
        # Animation is most of what a page costs, so only pages that ask for it have it.
        options.setdefault("reduced_motion", "reduce")
        page = self.open_page(self.server, "about:blank", **options)
        page.add_init_script(f"{SOCKET_ONLY};{LISTEN}")
        page.goto(f"/{view}/{self.code}/")
        return page

    def projector(self, **options):
        return self.device("screen", size="projector", account=self.account, **options)

    def knock(self, name, **options):
        page = self.device("play", **options)
        type_into(page.get_by_label(self.name_label), name)
        page.keyboard.press("Enter")
        return page

    def guest(self, name, **options):
        page = self.knock(name, **options)
        page.locator(".own-standing .total").wait_for()
        return page

    def steer(self, *buttons):
        for name in buttons:
            press(self.host, name)

    def manage(self, name, action):
        """Choose from one player's menu, leaving the list of players open behind it."""
        self.steer("Players")
        press(self.host, name, exact=False)
        self.steer(action)

    def close_dialogs(self):
        while self.host.locator("dialog[open]").count():
            self.host.keyboard.press("Escape")

    def hosts_total(self, name):
        self.steer("More", "Scores")
        row = self.host.get_by_role("row").filter(has_text=name)
        points = int(row.locator(".numeric").inner_text().replace(",", ""))
        self.close_dialogs()
        return points

    def results(self):
        return {row["name"]: row["score"] for row in self.account.results(self.code)}
