"""A server with a host who is logged in, and the devices and guests that scenes need."""

import asyncio
from collections.abc import Callable, Iterable
from io import BytesIO
from random import Random
from threading import Thread
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize

from benchmarks.server import ROOT, Server
from benchmarks.sockets import Guest, join

FOLDER = ROOT / "docs/images"
PHONE: ViewportSize = {"width": 360, "height": 720}
LAPTOP: ViewportSize = {"width": 1280, "height": 720}
GAP = 16

Answers = Callable[[Random], object]


class Extra(Guest):
    """A guest with no browser, who answers every question."""

    def __init__(self, code: str, name: str, answers: Answers) -> None:
        super().__init__("quiz", "JOIN_GAME", {"roomName": code, "userName": name})
        self.answers = answers

    def on_open(self, opening: dict[str, Any]) -> None:
        random = Random(self.seat * 31 + opening["turn"])
        answer = {"turn": opening["turn"], "value": self.answers(random)}
        asyncio.get_running_loop().call_later(random.uniform(0.3, 2.5), self.send, "ANSWER", answer)


class Studio:
    def __init__(self, server: Server, browser: Browser) -> None:
        self.server, self.browser = server, browser
        self.host = self.device("/accounts/signup/")
        self.host.get_by_label("Username").fill("host")
        for field in self.host.locator("[type=password]").all():
            field.fill("pictures for the readme")
        self.host.keyboard.press("Enter")
        self.host.wait_for_url(f"{server.site}/")

    def device(self, path: str, *, phone: bool = False) -> Page:
        page = self.browser.new_page(
            viewport=PHONE if phone else LAPTOP,
            has_touch=phone,
            is_mobile=phone,
            color_scheme="light" if phone else "dark",
        )
        page.goto(self.server.site + path)
        return page

    def visit(self, path: str) -> Page:
        self.host.goto(self.server.site + path)
        return self.host

    def crowd(self, code: str, names: Iterable[str], answers: Answers) -> None:
        async def play() -> None:
            await join(self.server.port, [Extra(code, name, answers) for name in names])
            await asyncio.Event().wait()

        Thread(target=asyncio.run, args=[play()], daemon=True).start()
        self.host.wait_for_timeout(3000)

    def clear(self) -> None:
        for context in self.browser.contexts:
            if context != self.host.context:
                context.close()
        self.host.set_viewport_size(LAPTOP)
        self.visit("/")


def press(page: Page, name: str, then_wait: float = 0) -> None:
    page.get_by_role("button", name=name).first.click()
    page.wait_for_timeout(then_wait * 1000)


def save(name: str, *views: Page | Locator, most_width: int | None = None) -> None:
    """One picture of them all, side by side."""
    shots = [Image.open(BytesIO(view.screenshot())) for view in views]
    width, height = sum(shot.width + GAP for shot in shots) - GAP, max(s.height for s in shots)
    sheet = Image.new("RGBA", (width, height))
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + GAP
    sheet.thumbnail((most_width or width, height), Image.Resampling.LANCZOS)
    sheet.save(FOLDER / f"{name}.webp", quality=85)
