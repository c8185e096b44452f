"""A room of Quiz Tetris: everyone stacks, thinks and answers until time is up."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from benchmarks.measure import Figures, Meter, p99, until
from benchmarks.quiz import CHOICE, COUNT_ANSWERS
from benchmarks.server import Server
from benchmarks.sockets import Guest, join, leave
from tetris.rules.bots import Bot
from tetris.rules.messages import Batch, WellState

QUESTIONS = 30
KNOWLEDGE = 0.75
# In seconds. Both are quicker than a class, which answers about four questions a minute.
PIECE_TIME, THINKING = (0.4, 0.8), (3, 5)
PATIENCE_SECONDS = 60


@dataclass
class Tally:
    random: Random = field(default_factory=lambda: Random(9))
    verdict_ms: list[float] = field(default_factory=list)
    question_ms: list[float] = field(default_factory=list)
    pieces: int = 0


class Pupil(Guest):
    def __init__(self, code: str, number: int, tally: Tally, token: str) -> None:
        way = "JOIN_TETRIS_GAME_SESSION" if number else "NEW_TETRIS_GAME_SESSION"
        entry: dict[str, object] = {"roomName": code, "userName": f"Player {number}"}
        super().__init__("tetris", way, entry, "" if number else token)
        self.tally, self.over = tally, False
        self.next_piece: asyncio.TimerHandle | None = None
        self.placed_at = self.answered_at = 0.0
        # The credit for the first answer to each question, by its text.
        self.credits: dict[str, float] = {}

    def on_well(self, data: dict[str, Any]) -> None:
        well = msgspec.convert(data, WellState)
        assert well.run
        self.bot, self.until = Bot(well, "medium", self.tally.random), well.run.until
        self._place_after((max(well.starts, well.run.resumes) - self.now()) / 1000)

    def on_deal(self, deal: dict[str, Any]) -> None:
        self.bot.deal(deal["pieces"])

    def on_garbage(self, batch: dict[str, Any]) -> None:
        self.bot.receive(Batch(batch["batch"], batch["holes"]))

    def on_question(self, question: dict[str, Any]) -> None:
        random = self.tally.random
        if not question["down"]:
            self.tally.question_ms.append((perf_counter() - self.placed_at) * 1000)
        options = [option["text"] for option in question["posed"]["question"]["options"]]
        value = options.index("Vienna" if random.random() < KNOWLEDGE else "Graz")
        answer = {"id": question["id"], "value": value}
        asyncio.get_running_loop().call_later(random.uniform(*THINKING), self._answer, answer)

    def on_verdict(self, verdict: dict[str, Any]) -> None:
        self.tally.verdict_ms.append((perf_counter() - self.answered_at) * 1000)
        self.credits.setdefault(verdict["question"]["posed"]["question"]["text"], verdict["credit"])

    def on_all_game_over(self, _standings: object) -> None:
        self.over = True

    def _answer(self, answer: object) -> None:
        self.answered_at = perf_counter()
        self.send("ANSWER", answer)

    def _place_after(self, seconds: float) -> None:
        if self.next_piece:
            self.next_piece.cancel()
        if self.bot.n < self.until:
            wait = max(0, seconds) + self.tally.random.uniform(*PIECE_TIME)
            self.next_piece = asyncio.get_running_loop().call_later(wait, self._place)

    def _place(self) -> None:
        if self.over:
            return
        self.placed_at = perf_counter()
        if placement := self.bot.play():
            self.tally.pieces += 1
            self.send("PLACE", placement)
            self._place_after(0)
        else:
            self.send("USER_GAME_OVER", {"epoch": self.bot.epoch, "topped_out": True})


async def ours(server: Server, size: int, seconds: int) -> Figures:
    token, tally = server.new_token("host"), Tally()
    questions = [CHOICE | {"text": f"Question {n}"} for n in range(QUESTIONS)]
    document = {"title": "Benchmark", "rounds": [{"questions": questions}]}
    quiz = server.api("POST", "/api/quizzes/", token, document)["id"]
    settings = {"game": "tetris", "goal": "time", "seconds": seconds, "quiz": quiz}
    code = server.api("POST", "/api/games/", token, settings)["code"]
    pupils = [Pupil(code, number, tally, token) for number in range(size)]
    join_seconds = await join(server.port, pupils)
    meter = Meter(server.processes())
    cpu = meter.cpu_seconds()
    pupils[0].send("START_TETRIS_GAME")
    await until(lambda: all(pupil.over for pupil in pupils), seconds + PATIENCE_SECONDS)
    cpu = meter.cpu_seconds() - cpu

    results = server.api("GET", f"/api/games/{code}/results/", token)["players"]
    right = {row["seat"]: row["details"].get("right", 0) for row in results}
    stored = int(server.manage("shell", "--no-imports", "-c", COUNT_ANSWERS).stdout)
    lost = abs(stored - sum(len(pupil.credits) for pupil in pupils))
    lost += sum(right.get(pupil.seat) != sum(pupil.credits.values()) for pupil in pupils)
    lost += sum(pupil.dropped + len(pupil.errors) for pupil in pupils)
    leave(pupils)
    return {
        "cpu_seconds": cpu,
        "pieces": tally.pieces,
        "answers": len(tally.verdict_ms),
        "question_p99_ms": p99(tally.question_ms),
        "verdict_p99_ms": p99(tally.verdict_ms),
        "lost": lost,
        "rss_mb": meter.rss_mb(),
        "join_seconds": join_seconds,
    }
