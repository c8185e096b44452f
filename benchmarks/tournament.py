"""Bots on real sockets play last man standing or a championship to its end, with attacks."""

import asyncio
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from benchmarks.measure import Figures, Meter, until
from benchmarks.server import Server
from benchmarks.sockets import Guest, join, leave
from tetris.rules.bots import Bot
from tetris.rules.messages import Batch, WellState

# Each bot thinks for itself here, and one driver can do that for about a thousand pieces a second.
PIECE_SECONDS = 1.25
LONGEST_SECONDS = 900
SETTINGS: dict[str, dict[str, object]] = {
    "last_man_standing": {"cut_seconds": 5},
    "championship": {"goal": "time", "seconds": 10},
}


class Player(Guest):
    def __init__(self, code: str, number: int) -> None:
        entry: dict[str, object] = {"roomName": code, "userName": f"Player {number}"}
        super().__init__("tetris", "JOIN_TETRIS_GAME_SESSION", entry)
        self.random = Random(number)
        self.bot: Bot | None = None
        self.over = False
        self.timer: asyncio.TimerHandle | None = None

    def on_well(self, well: dict[str, Any]) -> None:
        state = msgspec.convert(well, WellState)
        self.bot = None if well["out"] else Bot(state, "medium", self.random)
        self.rest(max(well["starts"] - self.now(), 0) / 1000 + self.random.uniform(0.1, 1))

    def on_deal(self, deal: dict[str, Any]) -> None:
        if self.bot:
            self.bot.deal(deal["pieces"])

    def on_garbage(self, batch: dict[str, Any]) -> None:
        if self.bot:
            self.bot.receive(msgspec.convert(batch, Batch))

    def on_step(self, data: dict[str, Any]) -> None:
        if data["step"][:2] == ["out", self.seat]:
            self.bot = None

    def on_all_game_over(self, _standings: object) -> None:
        self.over = True

    def rest(self, seconds: float) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(seconds, self.place)

    def place(self) -> None:
        if self.bot is None:
            return
        if placement := self.bot.play():
            self.send("PLACE", placement)
            self.rest(PIECE_SECONDS)
        else:
            self.send("USER_GAME_OVER", {"epoch": self.bot.epoch})


async def ours(server: Server, mode: str, size: int) -> Figures:
    token, meter = server.new_token("host"), Meter(server.processes())
    settings = {"game": "tetris", "mode": mode, "attacks": True, **SETTINGS[mode]}
    code = server.api("POST", "/api/games/", token, settings)["code"]
    host = Player(code, -1)
    host.way, host.entry = "NEW_TETRIS_GAME_SESSION", {"roomName": code, "playing": False}
    host.headers = f"Authorization: Token {token}\r\n"
    players = [Player(code, number) for number in range(size)]
    join_seconds = await join(server.port, [host, *players])
    started, cpu = perf_counter(), meter.cpu_seconds()
    host.send("START_TETRIS_GAME")
    await until(lambda: players[-1].over and all(p.over for p in players), LONGEST_SECONDS)
    results = server.api("GET", f"/api/games/{code}/results/", token)["players"]
    winners = sum(row["rank"] == 1 for row in results)
    faults = sum(player.dropped + len(player.errors) + (not player.over) for player in players)
    leave([host, *players])
    return {
        "cpu_seconds": meter.cpu_seconds() - cpu,
        "game_seconds": perf_counter() - started,
        "join_seconds": join_seconds,
        "lost": faults + abs(size - len(results)) + abs(winners - 1),
        "rss_mb": meter.rss_mb(),
    }
