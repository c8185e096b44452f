"""How long a live room keeps a player waiting while the same server does heavy work."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import requests
from PIL import Image
from websockets.sync.client import connect

from benchmarks.blocking import ask
from benchmarks.measure import Figures, p99
from benchmarks.quiz import new_game
from benchmarks.server import Server

QUESTIONS = 5000
BURST = 20


def run(server: Server) -> dict[str, Figures]:
    token, code = new_game(server, 1)
    owner = {"Authorization": f"Token {token}"}
    rows = "".join(f"Question {n}?,One,Two,Three,Four,A\n" for n in range(QUESTIONS))
    sheet = {"file": ("quiz.csv", "Question,A,B,C,D,Answer\n" + rows)}
    noise = Image.frombytes("RGB", (512, 512), Random(9).randbytes(512 * 512 * 3))
    noise.save(photo := BytesIO(), "JPEG")
    picture = {"file": ("me.jpg", photo.getvalue())}
    quizzes: list[int] = []

    def session() -> requests.Session:
        web = requests.Session()
        web.trust_env = False
        web.hooks["response"].append(lambda response, **_: response.raise_for_status())
        return web

    def import_(_number: int) -> None:
        stored = session().post(f"{server.url}/api/quizzes/import/", headers=owner, files=sheet)
        quizzes.append(stored.json()["id"])

    def export(_number: int) -> None:
        session().get(f"{server.url}/api/quizzes/{quizzes[0]}/export/", headers=owner)

    def sign_up(number: int) -> None:
        web, url = session(), f"{server.url}/accounts/signup/"
        form = dict.fromkeys(("password1", "password2"), "a long password")
        csrf = web.get(url).cookies["csrftoken"]
        web.post(url, {**form, "username": f"u{number}", "csrfmiddlewaretoken": csrf})

    def upload(_number: int) -> None:
        session().post(f"{server.url}/api/games/{code}/picture/", headers=seat, files=picture)

    jobs: dict[str, tuple[Callable[[int], None], int]] = {
        "nothing else": (lambda _number: time.sleep(2), 1),
        f"importing {QUESTIONS} questions": (import_, 1),
        "exporting them": (export, 1),
        f"{BURST} sign-ups": (sign_up, BURST),
        f"{5 * BURST} pictures": (upload, 5 * BURST),
    }
    report = {}
    with (
        connect(server.socket_url("quiz"), proxy=None) as player,
        ThreadPoolExecutor(BURST) as pool,
    ):
        welcome = ask(player, "JOIN_GAME", {"roomName": code, "userName": "Player"}, "WELCOME")
        seat = {"X-Seat-Token": welcome["token"]}
        for name, (job, count) in jobs.items():
            running, trips = [pool.submit(job, number) for number in range(count)], []
            while not all(each.done() for each in running):
                sent = time.perf_counter()
                ask(player, "PING", {"sent": 0}, "PONG")
                trips.append((time.perf_counter() - sent) * 1000)
                time.sleep(0.012)
            for each in running:
                each.result()
            report[name] = {"p99_ms": p99(trips), "worst_ms": max(trips)}
    return report
