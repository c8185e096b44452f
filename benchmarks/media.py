"""Phones fetch a quiz's clips: the server's memory while they are slow, and a crowded link."""

import asyncio
import socket
import wave
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import requests
from websockets.sync.client import connect

from benchmarks import measure
from benchmarks.blocking import ask
from benchmarks.measure import Figures, Meter
from benchmarks.namespaces import Lan
from benchmarks.server import Server
from rooms.limits import CLIP_BYTES, KB, MB

SLOW_CROWDS, SLOW_CLIP_BYTES, SLOW_SECONDS = (100, 500), 8 * MB, 10
# A slow phone takes this much each second.
SIP_BYTES = 16 * KB
LINK_PHONES, LINK_CLIPS, LINK_MEGABITS, LINK_SECONDS = 30, 2, 50, 240
# An Ethernet frame, and what TCP carries in it.
FRAME_BYTES, PAYLOAD_BYTES = 1514, 1448


def run(program: str) -> dict[str, Figures]:
    with measure.ours(program) as server:
        [path] = sealed_clips(server, [SLOW_CLIP_BYTES])
        meter = Meter(server.processes()[:1])
        before = meter.rss_mb()
        report = {
            f"{phones} slow phones": asyncio.run(slow(server, path, phones, meter, before))
            for phones in SLOW_CROWDS
        }
    return report | {f"{LINK_PHONES} phones on {LINK_MEGABITS} Mbit/s": crowded(program)}


def noise(size: int, seed: int = 0) -> bytes:
    """A WAV file of this size."""
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(Random(seed).randbytes(size - 44))
    return file.getvalue()


def sealed_clips(server: Server, sizes: Sequence[int]) -> list[str]:
    """Starts a game with a question for each clip, and gives their addresses."""
    token, questions = server.new_token("host"), []
    with requests.Session() as web:
        web.trust_env, web.headers["Authorization"] = False, f"Token {token}"
        for seed, size in enumerate(sizes):
            stored = web.post(f"{server.url}/api/quizzes/media/", files={"file": noise(size, seed)})
            stored.raise_for_status()
            questions.append({"type": "typed", "accepted": ["Rain"], "audio": stored.json()["id"]})
    document = {"title": "Sounds", "rounds": [{"title": "Weather", "questions": questions}]}
    quiz = server.api("POST", "/api/quizzes/", token, document)["id"]
    code = server.api("POST", "/api/games/", token, {"game": "quiz", "quiz": quiz})["code"]
    with connect(server.socket_url("quiz"), proxy=None) as phone:
        welcome = ask(phone, "JOIN_GAME", {"roomName": code, "userName": "Player"}, "WELCOME")
    return [sealed["media"] for sealed in welcome["state"]["sealed"]]


async def request(connection: socket.socket, server: Server, path: str, headers: str = "") -> int:
    """Sends a GET and reads the head of its response. Returns the length of the body."""
    loop, head = asyncio.get_running_loop(), b""
    connection.setblocking(False)
    await loop.sock_connect(connection, (server.host, server.port))
    text = f"GET {path} HTTP/1.1\r\nHost: {server.host}\r\n{headers}\r\n"
    await loop.sock_sendall(connection, text.encode())
    while not head.endswith(b"\r\n\r\n"):
        head += await receive(connection, 1)
    if not head.startswith(b"HTTP/1.1 200"):
        raise ConnectionError(head)
    return int(head.lower().split(b"content-length:")[1].split()[0])


async def receive(connection: socket.socket, most: int) -> bytes:
    if data := await asyncio.get_running_loop().sock_recv(connection, most):
        return data
    raise ConnectionError("The server hung up.")


async def slow(
    server: Server, path: str, phones: int, meter: Meter, before: float, headers: str = ""
) -> Figures:
    peak = before
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.socket()) for _ in range(phones)]
        for connection in connections:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SIP_BYTES)
        await asyncio.gather(*(request(each, server, path, headers) for each in connections))
        for _second in range(SLOW_SECONDS):
            await asyncio.gather(*(receive(each, SIP_BYTES) for each in connections))
            await asyncio.sleep(1)
            peak = max(peak, meter.rss_mb())
    return {"more_mb": peak - before}


def crowded(program: str) -> Figures:
    with Lan() as lan, TemporaryDirectory() as data:
        laptop, phones = lan.machine(1), lan.machine(2)
        server = Server(Path(data), ["--server", program], host=laptop.address)
        with laptop.inside(), server:
            paths = sealed_clips(server, [CLIP_BYTES] * LINK_CLIPS)
            laptop.limit_sending(LINK_MEGABITS)
            with phones.inside():
                return asyncio.run(fetch_all(server, paths * LINK_PHONES))


async def fetch_all(server: Server, paths: Sequence[str]) -> Figures:
    """All at once and with no second try, so that any download which is cut is lost."""
    sizes, arrived = [], []

    async def fetch(path: str) -> None:
        with socket.socket() as connection, suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(LINK_SECONDS):
                sizes.append(left := await request(connection, server, path))
                while left:
                    left -= len(await receive(connection, MB))
                arrived.append(path)

    start = perf_counter()
    await asyncio.gather(*map(fetch, paths))
    megabits = sum(sizes) * 8 / 1e6 * FRAME_BYTES / PAYLOAD_BYTES
    return {
        "seconds": perf_counter() - start,
        "link_seconds": megabits / LINK_MEGABITS,
        "arrived": len(arrived),
        "lost": len(paths) - len(arrived),
    }
