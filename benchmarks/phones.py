"""Whole phones join a quiz in the same instant: the page, its files, the socket and a seat."""

import asyncio
import json
import re
import urllib.request
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser

from benchmarks import measure, quiz, traffic
from benchmarks.browser import launch, sit_down
from benchmarks.measure import Figures, Meter, p99
from benchmarks.server import Server
from benchmarks.sockets import PATIENCE_SECONDS, Client, Guest, SocketIO, enter, leave

# As many as a browser opens to one host.
CONNECTIONS = 6
# For whatever a page fetches by itself once its guest is seated.
LINGER_MS = 2000
# What a phone's browser sends over plain HTTP.
HEADERS = {
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Mobile Safari/537.36",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
}
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def visit(browser: Browser, server: Server, code: str) -> list[traffic.Fetch]:
    """What a new phone fetches to take a seat. The page is first."""
    context = browser.new_context(viewport={"width": 360, "height": 640})
    with traffic.watch(server) as seen, closing(context):
        page = context.new_page()
        page.goto(f"{seen.site}/play/{code}/")
        sit_down(page, "Guest")
        page.wait_for_timeout(LINGER_MS)
        return seen.take()


class Phone:
    def __init__(self, port: int, paths: list[str], socket: Client) -> None:
        self.port, self.paths, self.socket = port, paths, socket
        # It has played here before, so no other phone has the same cookies.
        own = {"Host": f"127.0.0.1:{port}", "Cookie": f"zone=UTC; seat-BEFORE={token_hex(32)}"}
        self.headers = "".join(f"{name}: {value}\r\n" for name, value in (own | HEADERS).items())
        self.requests = self.bytes_received = 0
        self.seated_at: float | None = None

    async def join(self) -> None:
        """A phone that fails stays unseated, and is counted as lost."""
        with suppress(OSError, EOFError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                first = await self._connect()
                await self._get(*first, self.paths[0])
                files = iter(self.paths[1:])
                others = range(min(CONNECTIONS, len(self.paths) - 1) - 1)
                await asyncio.gather(
                    self._fetch(files, first), *(self._fetch(files) for _ in others)
                )
                await enter(self.port, self.socket)
                self.seated_at = perf_counter()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def _fetch(
        self,
        paths: Iterator[str],
        connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None,
    ) -> None:
        reader, writer = connection or await self._connect()
        with closing(writer):
            for path in paths:
                await self._get(reader, writer, path)

    async def _get(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str
    ) -> None:
        writer.write(f"GET {path} HTTP/1.1\r\n{self.headers}\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if not (head.startswith(b"HTTP/1.1 200") and (length := LENGTH.search(head))):
            raise ConnectionError(f"GET {path}: {head!r}")
        body = await reader.readexactly(int(length[1]))
        self.requests += 1
        self.bytes_received += len(head) + len(body)


class BaselineGuest(SocketIO):
    def event(self, payload: bytes) -> None:
        pass


async def rush(
    port: int, meter: Meter, paths: list[str], socket: Callable[[str], Client], players: int
) -> Figures:
    phones = [Phone(port, paths, socket(f"Player {number}")) for number in range(players)]
    before, started = meter.cpu_seconds(), perf_counter()
    await asyncio.gather(*(phone.join() for phone in phones))
    cpu_seconds = meter.cpu_seconds() - before
    waits = sorted(phone.seated_at - started for phone in phones if phone.seated_at)
    figures = {
        "requests": sum(phone.requests for phone in phones) / players,
        "kb_with_headers": sum(phone.bytes_received for phone in phones) / players / 1000,
        "cpu_seconds": cpu_seconds,
        "cpu_ms_per_phone": cpu_seconds / players * 1000,
        "first_seconds": min(waits, default=PATIENCE_SECONDS),
        "join_seconds": max(waits, default=PATIENCE_SECONDS),
        "p99_ms": p99(waits) * 1000,
        "lost": players - len(waits),
        "rss_mb": meter.rss_mb(),
    }
    leave(phone.socket for phone in phones if phone.seated_at)
    return figures


def record(server: Server, paths: list[str]) -> dict[str, str]:
    """The bodies as they are sent, for the baseline to send."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    opener.addheaders = [("Accept-Encoding", "gzip")]
    return {path: b64encode(opener.open(server.url + path).read()).decode() for path in paths}


def ours(server: Server, players: int) -> tuple[Figures, dict[str, str]]:
    """The figures, and what each phone fetched."""
    _token, code = quiz.new_game(server, 1)
    with launch() as browser:
        paths = [fetch.path for fetch in visit(browser, server, code)]

    def socket(name: str) -> Client:
        return Guest("quiz", "JOIN_GAME", {"roomName": code, "userName": name})

    files = record(server, paths)
    return asyncio.run(rush(server.port, Meter(server.processes()), paths, socket, players)), files


def baseline(files: dict[str, str], players: int) -> Figures:
    def socket(name: str) -> Client:
        return BaselineGuest({"name": name})

    with TemporaryDirectory() as folder:
        recording = Path(folder) / "files.json"
        recording.write_text(json.dumps(files))
        with measure.baseline("quiz.js", str(recording)) as (port, meter):
            return asyncio.run(rush(port, meter, list(files), socket, players))
