"""Every pupil does the whole homework in its last minute. The server may be killed partway."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import perf_counter, time
from typing import Any

from benchmarks.measure import Figures, Meter, p99, until
from benchmarks.quiz import CHOICE, PATIENCE_SECONDS
from benchmarks.server import Server
from benchmarks.sockets import Guest, enter, join, leave

# Pupils aim to give their last answer between these shares of the time that is left.
FIRST_IN, LAST_IN = 0.5, 0.98
KILL_AT = 0.6
RETRY_SECONDS = 0.5
STORED = """
import json
from quiz.models import Answer
from rooms.models import Result
answers = Answer.objects.filter(game__code={code!r}).values_list("seat", "turn", "credit")
marks = Result.objects.filter(game__code={code!r}).values_list("participant__seat", "mark")
print(json.dumps([list(answers), list(marks)]))
"""


@dataclass
class Pupil:
    """What outlasts a socket, as a phone's page does."""

    entry: dict[str, object]
    random: Random
    seat: int = 0
    # Whether each answer that they have given is right, by its question's index.
    given: dict[int, bool] = field(default_factory=dict)
    waits_ms: list[float] = field(default_factory=list)
    handed_in: bool = False


class Phone(Guest):
    def __init__(self, pupil: Pupil) -> None:
        super().__init__("quiz", "JOIN_GAME", pupil.entry)
        self.pupil = pupil
        self.work: dict[str, Any] = {}
        self.reply: asyncio.Future[None] | None = None

    def on_welcome(self, welcome: dict[str, Any]) -> None:
        super().on_welcome(welcome)
        self.pupil.entry["token"], self.pupil.seat = self.token, self.seat
        self.work = welcome["state"]["work"]

    def on_work(self, work: dict[str, Any]) -> None:
        self.work = work
        if self.reply and not self.reply.done():
            self.reply.set_result(None)

    def on_error(self, error: dict[str, Any]) -> None:
        self.on_work({"stage": "refused"})

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self.on_work(self.work)

    async def ask(self, event: str, **data: object) -> None:
        self.reply, sent = asyncio.get_running_loop().create_future(), perf_counter()
        self.send(event, {"attempt": 1, **data})
        if not self.dropped:
            await self.reply
        if not self.dropped:
            self.pupil.waits_ms.append((perf_counter() - sent) * 1000)


async def reconnect(port: int, pupil: Pupil) -> Phone:
    while True:
        await asyncio.sleep(RETRY_SECONDS * (1 + pupil.random.random()))
        with suppress(OSError):
            await enter(port, phone := Phone(pupil))
            return phone


async def work(port: int, phone: Phone, taps: list[float]) -> Phone:
    """`taps` are the times of day at which the pupil has each answer ready."""
    pupil = phone.pupil
    while phone.work["stage"] in ("ready", "working"):
        task = phone.work["task"]
        if phone.dropped:
            phone = await reconnect(port, pupil)
        elif task is None:
            await phone.ask("GO_ON")
        else:
            await asyncio.sleep(taps[phone.work["behind"]] - time())
            right = pupil.given.setdefault(task["index"], pupil.random.random() < 0.7)
            texts = [option["text"] for option in task["posed"]["question"]["options"]]
            value = texts.index("Vienna" if right else "Graz")
            await phone.ask("ANSWER", index=task["index"], value=value)
    pupil.handed_in = phone.work["stage"] == "done" and not phone.work["collected"]
    return phone


async def ours(server: Server, count: int, questions: int, seconds: int, *, kill: bool) -> Figures:
    token, random = server.new_token(f"teacher-{kill}"), Random(19)
    document = {"title": "Capitals", "rounds": [{"questions": [CHOICE] * questions}]}
    quiz = server.api("POST", "/api/quizzes/", token, document)["id"]
    settings = {"game": "quiz", "quiz": quiz, "pace": "self"}
    code = server.api("POST", "/api/games/", token, settings)["code"]
    teacher = Guest("quiz", "HOST_GAME", {"roomName": code}, token)
    pupils = [Pupil({"roomName": code, "userName": f"Pupil {n}"}, Random(n)) for n in range(count)]
    phones = [Phone(pupil) for pupil in pupils]
    await join(server.port, [teacher, *phones])

    meter, start = Meter(server.processes()), time()
    cpu = meter.cpu_seconds()
    teacher.send("SET_TIMES", {"opens": None, "deadline": (start + seconds) * 1000})
    working = []
    for phone in phones:
        last = start + seconds * random.uniform(FIRST_IN, LAST_IN)
        taps = sorted(random.uniform(start, last) for _ in range(questions - 1))
        working.append(asyncio.create_task(work(server.port, phone, [*taps, last])))
    figures: Figures = {}
    if kill:
        await asyncio.sleep(seconds * KILL_AT)
        server.kill()
        killed = perf_counter()
        await asyncio.to_thread(server.start)
        figures["down_seconds"] = perf_counter() - killed
    async with asyncio.timeout(seconds + PATIENCE_SECONDS):
        phones = await asyncio.gather(*working)
    if not kill:
        figures["cpu_seconds"] = meter.cpu_seconds() - cpu
    leave([teacher, *phones])

    await asyncio.sleep(start + seconds - time())
    game = f"/api/games/{code}/"
    await until(lambda: server.api("GET", game, token)["status"] == "finished", PATIENCE_SECONDS)
    figures["closed_after_seconds"] = time() - start - seconds
    return figures | {
        "handed_in": sum(pupil.handed_in for pupil in pupils),
        "p99_ms": p99([wait for pupil in pupils for wait in pupil.waits_ms]),
        "lost": lost(server, code, pupils, questions),
    }


def lost(server: Server, code: str, pupils: list[Pupil], questions: int) -> int:
    """Answers and marks that the database lacks, or has otherwise than the pupils gave them."""
    read = server.manage("shell", "--no-imports", "-c", STORED.format(code=code))
    answers, marks = json.loads(read.stdout)
    stored = {(seat, turn - 1): credit == 1 for seat, turn, credit in answers}
    mark_of = dict(marks)
    return sum(
        sum(stored.get((pupil.seat, n), "lost") != pupil.given.get(n) for n in range(questions))
        + (mark_of.get(pupil.seat) != sum(pupil.given.values()) / questions)
        for pupil in pupils
    )
