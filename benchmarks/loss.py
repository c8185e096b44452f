"""Real browsers play a quiz while a tenth of all packets are lost, in both directions."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from benchmarks.browser import launch
from benchmarks.measure import Figures, p99
from benchmarks.namespaces import Lan
from benchmarks.quiz import new_game
from benchmarks.server import Server

LOSS = "numgen random mod 100 < 10"
PLAYER = Path(__file__).with_suffix(".js").read_text()
ALL_TIMED = "(turn) => window.turns.get(turn)?.up !== undefined"


def command(
    host: ClientConnection, event: str, data: object, reply: str, where: Callable[[Any], bool]
) -> Any:
    host.send(json.dumps({"event": event, "data": data}))
    while True:
        frame = json.loads(host.recv(120))
        for envelope in frame if isinstance(frame, list) else [frame]:
            if envelope["event"] == reply and where(envelope["data"]):
                return envelope["data"]


def wait_for_paths(host: ClientConnection, path: str, players: int) -> None:
    for _ in range(300):
        rows = command(host, "LIST_CONNECTIONS", {}, "CONNECTIONS", bool)["worst"]
        if sum(row["path"] == path and row["clockError"] is not None for row in rows) == players:
            return
        time.sleep(0.2)
    raise RuntimeError(f"Not every player is on {path}.")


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
        command(host, "HOST_GAME", {"roomName": code}, "WELCOME", bool)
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
            command(host, "NEXT", {}, "PROGRESS", lambda news: news["answered"] == players)
            command(host, "CLOSE", {}, "REVEAL", bool)
            for page in pages:
                while not page.evaluate(ALL_TIMED, turn):
                    time.sleep(0.05)
            # Between questions the line falls quiet, as it does in a real game.
            time.sleep(0.3)
        turns = [times for page in pages for times in page.evaluate("[...window.turns.values()]")]
    return {
        "tap_to_server_p99_ms": p99([times["up"] for times in turns]),
        "opens_late_p99_ms": p99([times["late"] for times in turns]),
        "lost": players * questions - len(turns),
    }
