"""Everyone places three pieces a second and watches six others, or all in a small room."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any, Protocol

import msgspec

from benchmarks import measure
from benchmarks.measure import Figures, Meter, p99, until
from benchmarks.server import Server
from benchmarks.sockets import Guest, SocketIO, join, leave
from tetris.rules.bots import Bot
from tetris.rules.messages import WellState

PIECES_PER_SECOND = 3
WATCHED = 6
# Everyone in a heat gets the same pieces, so a few bots can work out everyone's moves.
SCRIPTS = 8
PREPARED = 2
# One player in this many decodes and times what it watches. All of them count it.
TIMED_ONE_IN = 7
PATIENCE_SECONDS = 60


@dataclass
class Room:
    sent_at: dict[tuple[int, int], float] = field(default_factory=dict)
    delays_ms: list[float] = field(default_factory=list)
    scripts: list["Script"] = field(default_factory=list)

    def arrived(self, seat: int, n: int) -> None:
        self.delays_ms.append((perf_counter() - self.sent_at[seat, n]) * 1000)


class Script:
    """A bot's moves as ready-made frames. The server deals only a few pieces ahead."""

    def __init__(self, well: dict[str, Any], seed: int) -> None:
        self.bot = Bot(msgspec.convert(well, WellState), "hard", Random(seed))
        self.bot.style = self.bot.style._replace(misjudgement=1.5)
        self.frames: list[bytes] = []
        self.prepare(PREPARED)

    def prepare(self, count: int) -> None:
        """A move at a time during play, since a burst of thinking would count as latency."""
        while len(self.frames) < count and (placement := self.bot.play()):
            self.frames.append(msgspec.json.encode({"event": "PLACE", "data": placement}))


class Placer(Protocol):
    steps_seen: int
    steps_expected: int
    bytes_received: int

    def place(self, n: int) -> None: ...


class Player(Guest):
    def __init__(self, code: str, number: int, room: Room, token: str) -> None:
        way = "JOIN_TETRIS_GAME_SESSION" if number else "NEW_TETRIS_GAME_SESSION"
        entry: dict[str, object] = {"roomName": code, "userName": f"Player {number}"}
        super().__init__("tetris", way, entry, "" if number else token)
        self.number, self.room = number, room
        self.steps_seen = self.steps_expected = 0
        self.starts = 0.0
        self.watching: list[int] = []
        self.counting_only = self.over = False

    def frame(self, payload: bytes) -> None:
        self.steps_seen += payload.count(b'["lock"') + payload.count(b'"LOCK"')
        if not self.counting_only or b'"ERROR"' in payload:
            super().frame(payload)

    def on_well(self, well: dict[str, Any]) -> None:
        self.starts = well["starts"]
        if self.number == 0 and not self.room.scripts:
            self.room.scripts = [Script(well, seed) for seed in range(SCRIPTS)]

    def on_watching(self, watching: dict[str, Any]) -> None:
        self.watching = watching["seats"]

    def on_deal(self, deal: dict[str, Any]) -> None:
        if self.number == 0:
            for script in self.room.scripts:
                script.bot.deal(deal["pieces"])

    def on_lock(self, lock: list[Any]) -> None:
        self.room.arrived(lock[0], lock[1])

    def on_all_game_over(self, _standings: object) -> None:
        self.over = True

    def place(self, n: int) -> None:
        script = self.room.scripts[self.number % SCRIPTS]
        self.room.sent_at[self.seat, n] = perf_counter()
        self.write(script.frames[n])
        if len(script.bot.queue) > 1:
            script.prepare(n + 1 + PREPARED)


class BaselinePlayer(SocketIO):
    def __init__(self, name: str, seat: int, size: int, room: Room, pieces: int) -> None:
        count = size - 1 if size <= 8 else WATCHED
        watching = [(seat + step) % size for step in range(1, count + 1)]
        super().__init__({"room": name, "seat": seat, "watching": watching})
        self.seat, self.room = seat, room
        self.steps_seen, self.steps_expected = 0, count * pieces

    def event(self, payload: bytes) -> None:
        if payload.startswith(b'42["step"'):
            self.steps_seen += 1
            if self.seat % TIMED_ONE_IN == 0:
                step = msgspec.json.decode(payload[2:])[1]
                self.room.arrived(step["seat"], step["n"])

    def place(self, n: int) -> None:
        self.room.sent_at[self.seat, n] = perf_counter()
        step = {"seat": self.seat, "n": n, "piece": "T", "cells": [3, 4, 5, 14], "score": 36 * n}
        self.emit("place", step)


async def stretch(
    players: Sequence[Placer], rooms: Sequence[Room], pieces: int, meter: Meter
) -> Figures:
    """Placements are spread evenly over time, in a shuffled order of players."""
    order = Random(9).sample(players, len(players))
    gap = 1 / PIECES_PER_SECOND / len(order)
    cpu, received = meter.cpu_seconds(), sum(player.bytes_received for player in players)
    started = perf_counter()
    for turn in range(pieces * len(order)):
        if (wait := started + turn * gap - perf_counter()) > 0:
            await asyncio.sleep(wait)
        order[turn % len(order)].place(turn // len(order))
    await until(lambda: all(p.steps_seen >= p.steps_expected for p in players), PATIENCE_SECONDS)
    received = sum(player.bytes_received for player in players) - received
    return {
        "cpu_seconds": meter.cpu_seconds() - cpu,
        "p99_ms": p99([delay for room in rooms for delay in room.delays_ms]),
        "lost": sum(abs(player.steps_expected - player.steps_seen) for player in players),
        "rss_mb": meter.rss_mb(),
        "bytes_per_player_second": received / len(players) / (pieces / PIECES_PER_SECOND),
    }


async def ours(server: Server, size: int, room_count: int, seconds: int) -> Figures:
    token, pieces = server.new_token("host"), seconds * PIECES_PER_SECOND
    settings = {"game": "tetris", "goal": "time", "seconds": seconds + 300, "max_players": size}
    codes = [server.api("POST", "/api/games/", token, settings)["code"] for _ in range(room_count)]
    rooms = {code: Room() for code in codes}
    players = [Player(code, n, rooms[code], token) for code in codes for n in range(size)]
    join_seconds = await join(server.port, players)
    for host in players[::size]:
        host.send("START_TETRIS_GAME")
    await until(lambda: all(p.watching and p.now() > p.starts for p in players), PATIENCE_SECONDS)
    for player in players:
        player.steps_expected = pieces * len({*player.watching, player.seat})
        player.counting_only = player.number % TIMED_ONE_IN != 0
    figures = await stretch(players, list(rooms.values()), pieces, Meter(server.processes()))
    for player in players:
        player.counting_only = False
        player.send("USER_GAME_OVER")
    await until(lambda: all(player.over for player in players), PATIENCE_SECONDS)
    for code in codes:
        results = server.api("GET", f"/api/games/{code}/results/", token)["players"]
        figures["lost"] += size - sum(row["details"]["pieces"] == pieces for row in results)
    figures["lost"] += sum(player.dropped + len(player.errors) for player in players)
    leave(players)
    return {**figures, "join_seconds": join_seconds}


async def baseline(size: int, room_count: int, seconds: int) -> Figures:
    pieces, rooms = seconds * PIECES_PER_SECOND, [Room() for _ in range(room_count)]
    with measure.baseline("tetris.js") as (port, meter):
        players = [
            BaselinePlayer(f"room {number}", seat, size, room, pieces)
            for number, room in enumerate(rooms)
            for seat in range(size)
        ]
        join_seconds = await join(port, players)
        figures = await stretch(players, rooms, pieces, meter)
        leave(players)
    return {**figures, "join_seconds": join_seconds}
