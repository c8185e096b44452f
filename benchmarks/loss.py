"""Real browsers play a quiz while a tenth of all packets are lost, in both directions."""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page
from websockets.sync.client import ClientConnection, connect

from benchmarks.blocking import ask
from benchmarks.browser import launch
from benchmarks.measure import Figures, p99
from benchmarks.namespaces import Lan, Machine
from benchmarks.quiz import new_game
from benchmarks.server import Server

LOSS = "numgen random mod 100 < 10"
OUTAGE_SECONDS = 30
PLAYER = Path(__file__).with_suffix(".js").read_text()
ALL_TIMED = "(turn) => window.turns.get(turn)?.up !== undefined"


def wait_for_paths(host: ClientConnection, path: str, players: int) -> None:
    for _ in range(300):
        rows = ask(host, "LIST_CONNECTIONS", {}, "CONNECTIONS")["worst"]
        if sum(row["path"] == path and row["clockError"] is not None for row in rows) == players:
            return
        time.sleep(0.2)
    raise RuntimeError(f"Not every player is on {path}.")


def outage(pages: Sequence[Page], machines: Sequence[Machine]) -> float:
    """Lose everything for a while. Returns how long the last page then takes to be seated again."""
    for machine in machines:
        machine.drop("ip version 4")
    time.sleep(OUTAGE_SECONDS)
    for machine in machines:
        machine.drop("")
    restored = time.time() * 1000
    time.sleep(10)
    return float(max(page.evaluate("window.welcomed") for page in pages) - restored)


def run(players: int, questions: int, *, webrtc: bool) -> Figures:
    with Lan() as lan:
        laptop, phones = lan.machine(1), lan.machine(2)
        data = Path(lan.enter_context(tempfile.TemporaryDirectory()))
        environment = {"GAMENIGHT_WEBRTC": str(webrtc)}
        with laptop.inside():
            server = lan.enter_context(Server(data, (), environment, laptop.address))
            token, code = new_game(server, questions)
            headers = {"Authorization": f"Token {token}"}
            url = server.socket_url("quiz")
            host = lan.enter_context(connect(url, additional_headers=headers, proxy=None))
        ask(host, "HOST_GAME", {"roomName": code}, "WELCOME")
        with phones.inside():
            browser = lan.enter_context(launch(laptop.address))
        pages = [browser.new_page() for _ in range(players)]
        for number, page in enumerate(pages):
            page.goto(f"{server.site}/healthz")
            page.evaluate(
                f"(guest) => {{ {PLAYER}; return play(guest); }}",
                {"code": code, "name": str(number)},
            )
        wait_for_paths(host, "webrtc" if webrtc else "websocket", players)
        laptop.drop(LOSS)
        phones.drop(LOSS)
        for turn in range(1, questions + 1):
            ask(host, "NEXT", {}, "PROGRESS", lambda news: news["answered"] == players)
            ask(host, "CLOSE", {}, "REVEAL")
            for page in pages:
                while not page.evaluate(ALL_TIMED, turn):
                    time.sleep(0.05)
            # Between questions the line falls quiet, as it does in a real game.
            time.sleep(0.3)
        turns = [times for page in pages for times in page.evaluate("[...window.turns.values()]")]
        back_ms = outage(pages, (laptop, phones))
    return {
        "back_after_outage_ms": back_ms,
        "tap_to_server_p99_ms": p99([times["up"] for times in turns]),
        "opens_late_p99_ms": p99([times["late"] for times in turns]),
        "lost": players * questions - len(turns),
    }
