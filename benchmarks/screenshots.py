"""python -m benchmarks.screenshots: plays a few games and saves the README's pictures."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Thread
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

from benchmarks.browser import launch, sit_down
from benchmarks.server import ROOT, Server
from benchmarks.sockets import Guest, join
from rooms.core.draws import DRAWN

FOLDER = ROOT / "docs/images"
NAMES = ["Quizzly Bear", "Otter", "Captain Kiwi", "Pixel", "🦊 Fox", "Table 4", "Mango", "Comet"]
NAMES += ["نجمة", "Biscuit", "Γάτα", "Night Owl", "Waffles", "The Atlases"]
HEIGHT, GAP = 720, 16


class Guesser(Guest):
    def on_open(self, opening: dict[str, Any]) -> None:
        random = Random(self.seat * 31 + opening["turn"])
        answer = {"turn": opening["turn"], "value": random.choice([1, 1, 1, 0, 1, 2, 3])}
        asyncio.get_running_loop().call_later(random.uniform(0.3, 2.5), self.send, "ANSWER", answer)


async def crowd(port: int, code: str) -> None:
    await join(
        port, [Guesser("quiz", "JOIN_GAME", {"roomName": code, "userName": n}) for n in NAMES]
    )
    await asyncio.Event().wait()


def device(browser: Browser, url: str, *, phone: bool = False, **options: Any) -> Page:
    width, height = (360, 720) if phone else (1280, 720)
    options |= {"viewport": {"width": width, "height": height}, "has_touch": phone}
    page = browser.new_page(is_mobile=phone, color_scheme="light" if phone else "dark", **options)
    page.goto(url)
    return page


def save(name: str, *pages: Page) -> None:
    shots = [Image.open(BytesIO(page.screenshot())) for page in pages]
    sheet = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT))
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + GAP
    sheet.save(FOLDER / f"{name}.webp", quality=85)


def press(page: Page, name: str, then_wait: float = 0) -> None:
    page.get_by_role("button", name=name).first.click()
    page.wait_for_timeout(then_wait * 1000)


def play(server: Server, browser: Browser) -> None:
    site = server.site
    host = device(browser, f"{site}/accounts/signup/")
    host.get_by_label("Username").fill("host")
    for field in host.locator("[type=password]").all():
        field.fill("pictures for the readme")
    host.keyboard.press("Enter")
    host.wait_for_url(f"{site}/")
    token = server.manage("drf_create_token", "host").stdout.split()[2]

    def open_game(**settings: object) -> tuple[str, Page, Page]:
        code = server.api("POST", "/api/games/", token, settings)["code"]
        host.goto(f"{site}/host/{code}/")
        phone = device(browser, f"{site}/play/{code}/", phone=True)
        sit_down(phone, "Jellybean")
        return code, device(browser, f"{site}/screen/{code}/"), phone

    code, screen, phone = open_game(game="party")
    press(host, "Only host")
    press(host, "Start the party", 4)
    save("party", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="tetris", goal="time", quiz=DRAWN, draw_topics="flags")
    press(host, "Only host")
    for strength in ("Hard", "Medium", "Hard"):
        press(host, strength)
    press(host, "Start", 14)
    for key in ("ArrowLeft", "ArrowRight", "ArrowUp"):
        for _ in range(3):
            phone.keyboard.press(key)
        phone.keyboard.press("Space", delay=300)
    phone.wait_for_timeout(1500)
    save("quiz-tetris", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="quiz", quiz=-1, shuffle=False)
    Thread(target=asyncio.run, args=[crowd(server.port, code)], daemon=True).start()
    screen.wait_for_timeout(3000)
    save("lobby", screen, phone)
    press(host, "Start the quiz", 1)
    while not phone.locator("#stage button.option").count():
        press(host, "Next", 1)
    phone.wait_for_timeout(2500)
    press(phone, "Canberra")
    press(host, "Show the answer", 5)
    save("reveal", screen, phone)
    screen.close()
    phone.close()

    code, screen, phone = open_game(game="tetris", mode="last_man_standing", attacks=True)
    press(host, "Only host")
    for strength in ("Hard", "Medium", "Hard", "Medium", "Hard", "Easy", "Medium"):
        press(host, strength)
    press(host, "Start", 4)
    host.close()
    for shifts in (-4, 4, -1, 2, -4, 4, -1, 1, -3, 4, 0):
        for _ in range(abs(shifts)):
            phone.keyboard.press("ArrowLeft" if shifts < 0 else "ArrowRight")
        phone.keyboard.press("Space")
        phone.wait_for_timeout(1700)
    save("tetris", screen, phone)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    # The pictures show the address that guests on a real network would see.
    environment = {"GAMENIGHT_PUBLIC_URL": "http://gamenight.local:8000"}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), (), environment) as server,
        launch() as browser,
    ):
        play(server, browser)


if __name__ == "__main__":
    main()
