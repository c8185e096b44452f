"""Tries dist/GameNight-windows.zip under Wine, as a host would use it, on a private network."""

import argparse
import asyncio
import re
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit
from zipfile import ZipFile

import openpyxl
import platformdirs
import psutil
import requests

from benchmarks import quiz
from benchmarks.measure import until
from benchmarks.namespaces import SUBNET, Lan
from benchmarks.server import Server
from benchmarks.sockets import Guest, join, leave
from distribution import wine_machine
from distribution.windows import TARGET
from distribution.wine_machine import Windows
from rooms.machine import open_files

PLAYERS, QUESTIONS = 300, 3
# select() takes 512 in python.org's Python, and 2,048 in this one.
SOCKETS = 2500
PATIENCE_SECONDS = 120
LAUNCHER = "Start Game Night.bat"
FOLDER = "users/teacher/Downloads/Soirée jeux (1)"
DATA = "users/*/AppData/Local/gamenight"
OTHER_PYTHON = {
    "PYTHONHOME": "C:\\Anaconda",
    "PYTHONPATH": "C:\\Anaconda\\Lib",
    "DJANGO_SETTINGS_MODULE": "homework.settings",
    "DATABASE_URL": "postgres:///homework",
}
LATE_IMPORTS = """
import aiortc, av, docx, prompt_toolkit, psycopg, wakepy, xlsxwriter, zoneinfo
av.Codec("libmp3lame", "w")
zoneinfo.ZoneInfo("Europe/Vienna")
with wakepy.keep.presenting(on_fail="error"):
    pass
"""

failures: list[str] = []


def check(claim: str, holds: object, evidence: object = "") -> None:
    """It goes on after a failure, since a run takes minutes."""
    print(f"ok      {claim}" if holds else f"FAILED  {claim}\n{str(evidence)[-2000:]}", flush=True)
    if not holds:
        failures.append(claim)


def wait_for(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return bool(condition())


class Installed(Server):
    """The extracted zip, with the browser that it opens."""

    def __init__(self, windows: Windows) -> None:
        super().__init__(windows.home)
        self.windows, self.folder = windows, windows.drive / FOLDER

    def double_click(self) -> str:
        """Returns the address that the browser was given."""
        before = len(self.windows.opened())
        with self.log.open("ab") as log:
            start = log.tell()
            self.process = self.windows.start(
                f'"{self.windows.name_of(self.folder / LAUNCHER)}"', log
            )
        wait_for(
            lambda: (
                self.windows.opened()[before:] or b"has stopped" in self.log.read_bytes()[start:]
            )
        )
        return self.windows.opened()[before]

    def start(self) -> Self:
        url = self.double_click()
        self.port = urlsplit(url).port or 80
        self.browser = requests.Session()
        self.browser.trust_env = False
        self.home = self.browser.get(url, timeout=PATIENCE_SECONDS).text
        return self

    def post(self, path: str, **options: Any) -> requests.Response:
        headers = {"X-CSRFToken": self.browser.cookies["csrftoken"] or ""}
        return self.browser.post(self.url + path, headers=headers, timeout=120, **options)

    def processes(self) -> list[psutil.Process]:
        return self.windows.processes("python.exe")

    def kill(self) -> None:
        """Only the server, as the Task Manager would. Its helpers must end by themselves."""
        self.processes()[0].kill()
        check("A kill leaves no process behind", wait_for(lambda: not self.processes()))

    def command(self, *arguments: str) -> list[str]:
        return [f'"{self.windows.name_of(self.folder / "program/gamenight.bat")}"', *arguments]

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.windows.type(" ".join(self.command(*arguments)))

    def shell(self, source: str) -> subprocess.CompletedProcess[str]:
        (self.windows.drive / "script.py").write_text(source)
        return self.manage("shell", "--no-imports", "-c", "\"exec(open('C:/script.py').read())\"")

    def new_token(self, name: str) -> str:
        page = self.post("/accounts/", data={"token": "make"}).text
        return str(re.findall(r"Token (\w{40})", page)[0])


def first_start(app: Installed) -> None:
    with ZipFile(TARGET) as archive:
        archive.extract(LAUNCHER, app.folder)
        alone = app.windows.type(f'"{app.windows.name_of(app.folder / LAUNCHER)}"').stdout
        check("Inside the zip, the launcher says to extract it", "Extract All" in alone, alone)
        archive.extractall(app.folder)
    app.start()
    check("The browser opens, logged in", "Quick start" in app.home, app.home)
    check("Port 8000 is busy, and the next is taken", app.port == 8001, app.port)
    action, form = re.findall(r'(?s)action="([^"]*quiz[^"]*)"(.*?)</form>', app.home)[0]
    lobby = app.post(action, data=dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    check("Quick start gives a lobby", "/host/" in lobby.url, lobby.text)
    check("It has the laptop's address", f"{SUBNET}.1:8001" in lobby.text, lobby.text)
    script = app.browser.get(app.url + re.findall(r'src="([^"]+\.js)"', lobby.text)[-1])
    check("Scripts have their type", "javascript" in script.headers["Content-Type"])
    pages = ["/admin/", "/api/schema/", "/api/docs/", "/quizzes/", "/games/", "/numbergame/"]
    check("Other pages load", all(app.browser.get(app.url + page).ok for page in pages))
    check("Data is in the user's folder", list(app.windows.drive.glob(DATA)))
    again = app.double_click()
    finished = app.process and app.process.wait(PATIENCE_SECONDS) == 0
    check("A second double-click opens the same server", again.startswith(app.url) and finished)
    libraries = app.shell(LATE_IMPORTS)
    check("What is loaded only when needed works", libraries.returncode == 0, libraries.stdout)


def import_file(app: Installed) -> None:
    book, file = openpyxl.Workbook(), BytesIO()
    book.worksheets[0].append(["Question", "Answer 1", "Answer 2", "Correct"])
    book.worksheets[0].append(["Où est Besançon ?", "En France", "En Suisse", "En France"])
    book.save(file)
    reply = app.post("/api/quizzes/import/", files={"file": ("géo.xlsx", file.getvalue())})
    stored = reply.ok and app.browser.get(f"{app.url}/api/quizzes/{reply.json()['id']}/").text
    check("A spreadsheet imports", stored and "Besançon" in stored, reply.text)


def play_quiz(app: Installed) -> None:
    figures = asyncio.run(quiz.play(app, quiz.Load(1, PLAYERS, QUESTIONS, seconds=1)))
    check(f"{PLAYERS} players finish a quiz, and nothing is lost", not figures["lost"], figures)


async def hold_sockets(app: Installed) -> None:
    token, code = quiz.new_game(app, 1)
    entries = ({"roomName": code, "userName": f"Guest {number}"} for number in range(SOCKETS))
    guests = [Guest("quiz", "JOIN_GAME", dict(entry)) for entry in entries]
    await join(app.port, guests)
    seats = {guest.seat for guest in guests if not guest.dropped}
    check(f"{SOCKETS} guests are connected at once", len(seats) == SOCKETS, len(seats))
    leave(guests)
    for _caller in range(200):
        with socket.create_connection(("127.0.0.1", app.port)) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    check("It listens on after callers who reset", app.api("GET", f"/api/games/{code}/", token))


async def answer_one(app: Installed, token: str, code: str) -> list[quiz.Player]:
    tally, host = quiz.Tally(), Guest("quiz", "HOST_GAME", {"roomName": code}, token)
    players = [quiz.Player(code, number, tally) for number in range(PLAYERS)]
    await join(app.port, [host, *players])
    host.send("NEXT")
    await until(lambda: tally.counts["answers"] == PLAYERS, PATIENCE_SECONDS)
    app.kill()
    return players


async def come_back(app: Installed, players: list[quiz.Player]) -> list[int]:
    guests = await asyncio.gather(*(quiz.come_back(app.port, p) for p in players))
    leave(guests)
    return [guest.seat for guest in guests]


def survive_kill(app: Installed) -> None:
    token, code = quiz.new_game(app, QUESTIONS)
    players = asyncio.run(answer_one(app, token, code))
    seats = asyncio.run(come_back(app.start(), players))
    check("After it, everyone has their seat", seats == [player.seat for player in players])
    stored = app.shell(quiz.COUNT_ANSWERS).stdout
    check("No answer is lost", stored.strip() == str(PLAYERS * (QUESTIONS + 1)), stored)


def back_up_and_restore(app: Installed) -> None:
    token = app.new_token("host")

    def count() -> int:
        return int(app.api("GET", "/api/quizzes/", token)["count"])

    before, made = count(), app.manage("backup", "C:\\party.zip")
    check("A backup is made while it serves", made.returncode == 0, made.stdout)
    refused = app.manage("restore", "C:\\party.zip").stdout
    check("A restore waits for the server to stop", "Stop the server" in refused, refused)
    import_file(app)
    app.kill()
    restored = app.manage("restore", "C:\\party.zip")
    check("The backup is restored", restored.returncode == 0, restored.stdout)
    with ZipFile(TARGET) as archive:
        app.folder = app.folder.with_name("A newer zip")
        archive.extractall(app.folder)
    app.start()
    check("Another copy of the zip has the backup's quizzes", count() == before)

    address = re.findall(r'"(/backups/[\w-]+/restore/)"', app.post("/backups/").text)[0]
    import_file(app)
    opened = len(app.windows.opened())
    app.post(address)
    restarted = wait_for(lambda: app.windows.opened()[opened:])
    check("A restore from the site restarts it", restarted and count() == before)


def play_by_udp(app: Installed) -> None:
    log = app.data / "numbergame.log"
    with socket.socket(type=socket.SOCK_DGRAM) as other, log.open("wb") as output:
        other.bind(("0.0.0.0", 5012))
        app.windows.start(" ".join(app.command("run_numbergame")), output)
        wait_for(lambda: re.search(b"Waiting|Error", log.read_bytes()))
        check("UDP port 5012 is busy, and the next is taken", b":5013" in log.read_bytes())
        with socket.socket(type=socket.SOCK_DGRAM) as gone:
            gone.sendto(b"Ada", ("127.0.0.1", 5013))
        other.settimeout(30)
        other.sendto(b"Bo", ("127.0.0.1", 5013))
        check("It answers after a client has vanished", other.recv(2000))
    app.kill()


def main() -> None:
    parser = argparse.ArgumentParser("bin/package wine")
    cache = platformdirs.user_cache_path("gamenight") / "wine"
    parser.add_argument("--root", type=Path, default=cache, help=f"default: {cache}")
    root = parser.parse_args().root.resolve()
    if not TARGET.exists():
        raise SystemExit("Run `bin/package windows` first.")
    wine_machine.prepare(root)
    open_files.raise_limit()
    with (
        tempfile.TemporaryDirectory() as home,
        Lan() as lan,
        lan.machine(1).inside(),
        Windows(root, Path(home)) as windows,
        socket.create_server(("127.0.0.1", 8000)),
    ):
        windows.environment |= OTHER_PYTHON
        app = Installed(windows)
        try:
            first_start(app)
            import_file(app)
            back_up_and_restore(app)
            play_quiz(app)
            asyncio.run(hold_sockets(app))
            shown = app.log.read_text("utf-8")
            check("The window shows no error", "Traceback" not in shown, shown)
            survive_kill(app)
            app.kill()
            play_by_udp(app)
        except BaseException:
            print(app.log.read_text("utf-8", "replace")[-6000:])
            raise
    if failures:
        raise SystemExit(f"{len(failures)} checks failed.")


if __name__ == "__main__":
    main()
