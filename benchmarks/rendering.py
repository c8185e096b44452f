"""What a guest downloads to join, and how pages keep up with the CPU slowed four times."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import Browser, Page

from benchmarks import phones, quiz, traffic
from benchmarks.browser import launch, sit_down
from benchmarks.measure import Figures, p99
from benchmarks.server import Server
from benchmarks.sockets import Guest, join, leave

TIMER = Path(__file__).with_suffix(".js").read_text()
KEYS = ("ArrowLeft", "ArrowRight", "KeyX", "ArrowRight", "ArrowLeft", "KeyZ") * 25


def run(server: Server, players: int) -> dict[str, Figures]:
    token, quiz_code = quiz.new_game(server, 3)
    tetris = {"game": "tetris", "goal": "time", "seconds": 600}
    tetris_code = server.api("POST", "/api/games/", token, tetris)["code"]
    site = server.site
    with launch() as browser, ThreadPoolExecutor(1) as sockets:
        report = {
            "joining a quiz": download(browser, server, quiz_code),
            "joining Tetris": download(browser, server, tetris_code),
        }
        page = browser.new_page()
        page.goto(f"{site}/play/{tetris_code}/")
        sit_down(page, "Player")
        sockets.submit(asyncio.run, start_with_bots(server, tetris_code, token)).result()
        page.wait_for_timeout(5000)
        slow_down(page)
        for key in KEYS:
            page.keyboard.press(key)
            page.wait_for_timeout(60)
        keys = page.evaluate("times.keys")
        painted = {"key_to_paint_ms": median(keys), "key_to_paint_p99_ms": p99(keys)}
        report["Tetris with 20 boards"] = frame_rate(page) | painted
        server.api("DELETE", f"/api/games/{tetris_code}/", token)

        page = browser.new_page()
        page.goto(f"{site}/screen/{quiz_code}/", wait_until="networkidle")
        slow_down(page)
        sockets.submit(asyncio.run, fill_lobby(server, quiz_code, players)).result()
        report[f"a lobby filling to {players}"] = frame_rate(page)
    return report


def download(browser: Browser, server: Server, code: str) -> Figures:
    fetches = phones.visit(browser, server, code)
    return {"kb_with_headers": traffic.kilobytes(fetches), "requests": len(fetches)}


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIMER)


def frame_rate(page: Page) -> Figures:
    frames = page.evaluate("times.frames")[1:]
    page.close()
    return {"fps": 1000 / mean(frames), "frame_p99_ms": p99(frames)}


async def start_with_bots(server: Server, code: str, token: str) -> None:
    host = Guest("tetris", "NEW_TETRIS_GAME_SESSION", {"roomName": code}, token)
    await join(server.port, [host])
    host.send("ADD_BOTS", {"strength": "hard", "count": 19})
    host.send("START_TETRIS_GAME")
    await asyncio.sleep(0.5)
    leave([host])


async def fill_lobby(server: Server, code: str, players: int) -> None:
    """A hundred at a time, so that the driver and the server leave the page a core."""
    entries = ({"roomName": code, "userName": f"Player {n}"} for n in range(players))
    guests = [Guest("quiz", "JOIN_GAME", {**entry}) for entry in entries]
    for start in range(0, players, 100):
        await join(server.port, guests[start : start + 100])
        await asyncio.sleep(0.3)
    leave(guests)
