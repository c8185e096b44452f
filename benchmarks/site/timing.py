"""Asks a real server for everything in the plan, and reads what it cost."""

import json
import resource
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import requests

from benchmarks.measure import Figures, Meter
from benchmarks.server import Server

from .sizes import SIZES

# The system counts CPU in steps of 10 ms, so a quick page is asked for several times.
REPEATS = 5
REPEAT_WITHIN_SECONDS = 1
# Any value will do, if the cookie and the header agree.
CSRF = "x" * 32
PASSWORD = "a long password"


def run(sizes: Iterable[str] = SIZES) -> dict[str, Figures]:
    """For each page or command: `small_ms`, `small_cpu_ms`, `large_ms` and `large_cpu_ms`."""
    report: dict[str, Figures] = defaultdict(dict)
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            Visit(Server(Path(folder)), size, report).make()
    return dict(report)


class Visit:
    def __init__(self, server: Server, size: str, report: dict[str, Figures]) -> None:
        self.server, self.size, self.report = server, size, report
        self.http = requests.Session()
        self.http.trust_env = False

    def make(self) -> None:
        self.command("migrate")
        print(f"Seeding the {self.size} database…", file=sys.stderr)
        script = f"from benchmarks.site.plan import prepare; prepare({self.size!r})"
        self.manage("shell", "--no-imports", "-c", script)
        self.plan = json.loads((self.server.data / "plan.json").read_text())
        self.commands()
        try:
            self.time("start-up", self.server.start)
            self.pages()
            self.changes()
        finally:
            self.server.stop()
        archive = str(self.server.data / "backup.zip")
        self.command("backup", archive)
        with tempfile.TemporaryDirectory() as empty:
            self.server = Server(Path(empty))
            self.command("restore", archive)

    def commands(self) -> None:
        self.command("check")
        # It ends with a complaint, since guests cannot reach a server on loopback.
        doctor = ["doctor", "--host", self.server.host, "--port", str(self.server.port)]
        self.time("gamenight doctor", partial(self.server.manage, *doctor))
        self.command("export_quiz", str(self.plan["quiz"]))
        self.command("import_quiz", str(self.server.data / "quiz.json"), "--owner", "owner")

    def pages(self) -> None:
        for name, path in self.plan["pages"].items():
            who = "staff" if name.startswith("admin:") or name == "metrics" else "owner"
            get = partial(self.ask, "GET", path, who)
            # This also warms up. Routes that only take changes are timed below.
            if get(check=False).status_code < 400:
                self.time(f"GET {name}", get, REPEATS)

    def changes(self) -> None:
        pages, data = self.plan["pages"], self.server.data
        image = {"file": ("picture.jpg", (data / "picture.jpg").read_bytes())}
        file = (data / "quiz.json").read_bytes()
        friend = {"username": self.plan["friend"]}
        account = {"username": "newcomer"} | dict.fromkeys(["password1", "password2"], PASSWORD)
        buttons = ["quick-start", "quiz:copy", "quiz:play", "quiz:copy-sample", "quiz:play-sample"]
        changes: list[tuple[str, str, dict[str, Any]]] = [
            *(("POST", name, {}) for name in [*buttons, "quiz:api-copy", "quiz:unshare"]),
            ("POST", "quiz:share", {"data": friend}),
            ("DELETE", "quiz:api-unshare", {}),
            ("POST", "quiz:api-shares", {"json": friend}),
            ("POST", "api-game-list", {"json": {"game": "quiz", "quiz": self.plan["quiz"]}}),
            ("POST", "api-game-picture", {"files": image}),
            ("POST", "quiz:api-media-list", {"files": image}),
            ("POST", "quiz:api-import", {"files": {"file": ("quiz.json", file)}}),
            ("POST", "quiz:api-list", {"json": json.loads(file)}),
            ("PUT", "quiz:api-detail", {"json": json.loads(file) | {"revision": 0}}),
            ("DELETE", "quiz:api-detail", {}),
            ("DELETE", "api-game-detail", {}),
            ("POST", "accounts:logout", {}),
            ("POST", "accounts:signup", {"data": account}),
            ("POST", "accounts:login", {"data": {"username": "newcomer", "password": PASSWORD}}),
        ]
        for method, name, body in changes:
            self.time(f"{method} {name}", partial(self.ask, method, pages[name], "owner", **body))

    def ask(
        self, method: str, path: str, who: str, *, check: bool = True, **body: Any
    ) -> requests.Response:
        headers = {"Cookie": f"sessionid={self.plan[who]}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        headers["X-Seat-Token"] = self.plan["seat"]
        headers["X-Member-Token"] = self.plan["member"]
        response = self.http.request(
            method, self.server.url + path, headers=headers, allow_redirects=False, **body
        )
        if check or response.status_code >= 500:
            response.raise_for_status()
        return response

    def command(self, *arguments: str) -> None:
        self.time(f"gamenight {arguments[0]}", partial(self.manage, *arguments))

    def manage(self, *arguments: str) -> None:
        done = self.server.manage(*arguments)
        if done.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{done.stdout}{done.stderr}")

    def time(self, name: str, work: Callable[[], object], repeats: int = 1) -> None:
        waits: list[float] = []
        before = self.cpu_seconds()
        while len(waits) < repeats and sum(waits) < REPEAT_WITHIN_SECONDS:
            started = perf_counter()
            work()
            waits.append(perf_counter() - started)
        wait, cpu = median(waits) * 1000, (self.cpu_seconds() - before) * 1000 / len(waits)
        self.report[name] |= {f"{self.size}_ms": wait, f"{self.size}_cpu_ms": cpu}
        print(f"{self.size}: {name}: {wait:.0f} ms, {cpu:.0f} ms of CPU", file=sys.stderr)

    def cpu_seconds(self) -> float:
        """Of the server with its helpers, and of the commands that have ended."""
        ended = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Meter(self.server.processes()).cpu_seconds() + ended.ru_utime + ended.ru_stime
