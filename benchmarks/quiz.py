"""Everyone answers each question within a second; then the host closes it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from string import ascii_lowercase
from time import perf_counter
from typing import Any

from benchmarks import measure
from benchmarks.measure import Figures, Meter, p99, until
from benchmarks.server import Server
from benchmarks.sockets import Guest, SocketIO, enter, join, leave

PATIENCE_SECONDS = 120
TRIES = 20
# As the browser does: a pair on joining, a burst soon after, then a pair after each rest.
PAIR, FULL_BURST, FULL_BURST_AFTER = 2, 8, 0.2

COUNT_ANSWERS = "from quiz.models import Answer; print(Answer.objects.count())"
COUNT_BALLOTS = "from quiz.models import Ballot; print(sum(b.count for b in Ballot.objects.all()))"

CHOICE = {
    "type": "choice",
    "text": "What is the capital of Austria?",
    "options": [{"text": city} for city in ("Graz", "Vienna", "Linz", "Salzburg")],
    "correct": [1],
}
CLOUD = {"type": "wordcloud", "text": "Austria, in three words?", "words": 3}
TALK = {"anonymous": True, "live_results": True}
# The nth commonest of these words is given 1/n as often as the first, as in any language.
VOCABULARY = 5000


@dataclass
class Tally:
    random: Random = field(default_factory=lambda: Random(9))
    counts: Counter[str] = field(default_factory=Counter)
    is_cloud: bool = False
    question: int = 0
    closed_at: float = 0
    delays_ms: list[float] = field(default_factory=list)

    def answer_soon(self, answer: Callable[[object], None], lead: float = 0) -> None:
        loop = asyncio.get_running_loop()
        loop.call_later(lead + self.random.random(), answer, self.value())

    def value(self) -> object:
        if not self.is_cloud:
            return self.random.randrange(4)
        # Each question has words of its own, so that none has been worked out before.
        ranks = (int(VOCABULARY ** self.random.random()) for _ in range(3))
        words = (
            "".join(Random(f"{self.question} {n}").choices(ascii_lowercase, k=8)) for n in ranks
        )
        return [self.random.choice([word, word.title()]) for word in words]

    def result(self) -> None:
        self.counts["results"] += 1
        self.delays_ms.append((perf_counter() - self.closed_at) * 1000)


class Player(Guest):
    def __init__(self, code: str, number: int, tally: Tally) -> None:
        super().__init__("quiz", "JOIN_GAME", {"roomName": code, "userName": f"Player {number}"})
        self.tally = tally
        self.score = self.bursts = 0

    def on_welcome(self, welcome: dict[str, Any]) -> None:
        super().on_welcome(welcome)
        self.ping(PAIR)

    def ping(self, count: int, echo: float | None = None) -> None:
        self.pings_left = count - 1
        self.send("PING", {"sent": perf_counter() * 1000, "echo": echo, "error": 1})

    def on_pong(self, pong: dict[str, Any]) -> None:
        self.offset = max(self.offset, pong["now"] - perf_counter() * 1000)
        if self.pings_left:
            self.ping(self.pings_left, pong["now"])
        else:
            self.bursts += 1
            self.tally.counts["synchronised"] += self.bursts == 2
            count, share = (FULL_BURST, FULL_BURST_AFTER) if self.bursts == 1 else (PAIR, 1)
            rest = pong["rest"] / 1000 * share * self.tally.random.uniform(0.75, 1.25)
            asyncio.get_running_loop().call_later(rest, self.ping, count)

    def on_open(self, opening: dict[str, Any]) -> None:
        def answer(value: object) -> None:
            self.send("ANSWER", {"turn": opening["turn"], "value": value, "stamp": self.now()})

        self.tally.answer_soon(answer, max(opening["at"] - self.now(), 0) / 1000)

    def on_answered(self, _ack: object) -> None:
        self.tally.counts["answers"] += 1

    def frame(self, payload: bytes) -> None:
        if b'"REVEAL"' in payload:
            self.tally.result()
        super().frame(payload)

    def on_me(self, me: dict[str, Any]) -> None:
        self.score = me["score"]
        self.tally.counts["finished"] += me["recap"] is not None


class BaselinePlayer(SocketIO):
    def __init__(self, name: str, tally: Tally) -> None:
        super().__init__({"name": name})
        self.tally = tally

    def event(self, payload: bytes) -> None:
        if payload.startswith(b'42["answered"'):
            self.tally.counts["answers"] += 1
        elif payload.startswith(b'42["result"'):
            self.tally.result()
        elif payload.startswith(b'42["question"') and self.entry != {"name": ""}:
            self.tally.answer_soon(lambda value: self.emit("answer", value))


async def ask(
    tally: Tally, players: int, questions: int, meter: Meter, moves: Sequence[Callable[[], None]]
) -> Figures:
    open_question, close_question = moves
    before = meter.cpu_seconds()
    for expected in range(players, players * questions + 1, players):
        tally.question += 1
        open_question()
        await until(lambda: tally.counts["answers"] >= expected, PATIENCE_SECONDS)  # noqa: B023
        tally.closed_at = perf_counter()
        close_question()
        await until(lambda: tally.counts["results"] >= expected, PATIENCE_SECONDS)  # noqa: B023
    return {
        "cpu_seconds": (meter.cpu_seconds() - before) / questions,
        "p99_ms": p99(tally.delays_ms),
        "lost": 2 * players * questions - tally.counts["answers"] - tally.counts["results"],
        "rss_mb": meter.rss_mb(),
    }


def new_game(server: Server, questions: int, *, cloud: bool = False) -> tuple[str, str]:
    """The host's token and the game's code."""
    asked = [{**(CLOUD if cloud else CHOICE), "seconds": 20}] * questions
    document = {"title": "Capitals", "rounds": [{"title": "Europe", "questions": asked}]}
    token = server.new_token("host")
    quiz = server.api("POST", "/api/quizzes/", token, document)["id"]
    settings = {"game": "quiz", "quiz": quiz, **(TALK if cloud else {})}
    return token, server.api("POST", "/api/games/", token, settings)["code"]


async def come_back(port: int, code: str, token: str | None) -> Guest:
    """Like a browser, it tries again if the server is too busy and hangs up."""
    for _try in range(TRIES):
        guest = Guest("quiz", "JOIN_GAME", {"roomName": code, "token": token})
        with suppress(ConnectionError):
            await enter(port, guest)
            break
        await asyncio.sleep(0.3)
    return guest


async def play(
    server: Server, token: str, code: str, count: int, questions: int, *, cloud: bool = False
) -> Figures:
    meter, tally = Meter(server.processes()), Tally(is_cloud=cloud)
    host = Guest("quiz", "HOST_GAME", {"roomName": code}, token)
    await join(server.port, [host])
    empty = meter.rss_mb()
    players = [Player(code, number, tally) for number in range(count)]
    join_seconds = await join(server.port, players)
    await until(lambda: tally.counts["synchronised"] >= count, PATIENCE_SECONDS)
    moves = (lambda: host.send("NEXT"), lambda: host.send("CLOSE"))
    figures = await ask(tally, count, questions, meter, moves)
    host.send("NEXT")
    await until(lambda: tally.counts["finished"] >= count, PATIENCE_SECONDS)
    results = server.api("GET", f"/api/games/{code}/results/", token)["players"]
    stored = {row["seat"]: row["score"] for row in results}
    figures["lost"] += sum(p.dropped or stored.get(p.seat) != p.score for p in players)
    leave(players)
    started = perf_counter()
    again = await asyncio.gather(*(come_back(server.port, code, p.token) for p in players))
    figures["rejoin_seconds"] = perf_counter() - started
    figures["lost"] += sum(new.seat != old.seat for new, old in zip(again, players, strict=True))
    leave([host, *again])
    kilobytes = (figures["rss_mb"] - empty) * 1024 / count
    return {**figures, "join_seconds": join_seconds, "kb_per_player": kilobytes}


async def ours(server: Server, players: int, questions: int, *, cloud: bool = False) -> Figures:
    """With `cloud`, an anonymous word cloud that grows live takes the choice question's place."""
    token, code = new_game(server, questions, cloud=cloud)
    figures = await play(server, token, code, players, questions, cloud=cloud)
    count = COUNT_BALLOTS if cloud else COUNT_ANSWERS
    stored = int(server.manage("shell", "--no-imports", "-c", count).stdout)
    figures["lost"] += abs(players * questions - stored)
    return figures


async def baseline(players: int, questions: int) -> Figures:
    with measure.baseline("quiz.js") as (port, meter):
        tally = Tally()
        host = BaselinePlayer("", tally)
        crowd = [BaselinePlayer(f"Player {number}", tally) for number in range(players)]
        await join(port, [host])
        join_seconds = await join(port, crowd)
        moves = (lambda: host.emit("open"), lambda: host.emit("close"))
        figures = await ask(tally, players, questions, meter, moves)
        leave([host, *crowd])
    return {**figures, "join_seconds": join_seconds}
