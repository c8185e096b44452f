"""In each room, everyone answers within the same few seconds; then its host closes the question."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from string import ascii_lowercase
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks import measure
from benchmarks.measure import Figures, Meter, p99, until
from benchmarks.server import Server
from benchmarks.sockets import Guest, SocketIO, enter, join, leave

PATIENCE_SECONDS = 120
TRIES = 20
QUESTION_SECONDS = 20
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
    """What one room's players have heard."""

    seconds: float = 1
    random: Random = field(default_factory=lambda: Random(9))
    counts: Counter[str] = field(default_factory=Counter)
    is_cloud: bool = False
    question: int = 0
    closed_at: float = 0
    delays_ms: list[float] = field(default_factory=list)

    def answer_soon(self, answer: Callable[[object], None], lead: float = 0) -> None:
        loop = asyncio.get_running_loop()
        loop.call_later(lead + self.seconds * self.random.random(), answer, self.value())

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


class Load(NamedTuple):
    rooms: int
    # In each room.
    players: int
    questions: int
    # How long the answers to one question take to come in.
    seconds: int

    def tallies(self, *, cloud: bool = False) -> list[Tally]:
        return [Tally(self.seconds, Random(9 + n), is_cloud=cloud) for n in range(self.rooms)]


class Player(Guest):
    def __init__(self, code: str, number: int, tally: Tally) -> None:
        super().__init__("quiz", "JOIN_GAME", {"roomName": code, "userName": f"Player {number}"})
        self.code, self.tally = code, tally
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
    def __init__(self, room: int, name: str, tally: Tally) -> None:
        super().__init__({"room": room, "name": name})
        self.name, self.tally = name, tally

    def event(self, payload: bytes) -> None:
        if payload.startswith(b'42["answered"'):
            self.tally.counts["answers"] += 1
        elif payload.startswith(b'42["result"'):
            self.tally.result()
        elif payload.startswith(b'42["question"') and self.name:
            self.tally.answer_soon(lambda value: self.emit("answer", value))


class Room(NamedTuple):
    tally: Tally
    open_question: Callable[[], None]
    close_question: Callable[[], None]

    @classmethod
    def of(cls, tally: Tally, host: Guest) -> "Room":
        return cls(tally, lambda: host.send("NEXT"), lambda: host.send("CLOSE"))

    async def ask(self, players: int, questions: int, delay: float) -> None:
        tally = self.tally
        await asyncio.sleep(delay)
        for expected in range(players, players * questions + 1, players):
            tally.question += 1
            self.open_question()
            await until(lambda: tally.counts["answers"] >= expected, PATIENCE_SECONDS)  # noqa: B023
            tally.closed_at = perf_counter()
            self.close_question()
            await until(lambda: tally.counts["results"] >= expected, PATIENCE_SECONDS)  # noqa: B023


async def ask(rooms: Sequence[Room], players: int, questions: int, meter: Meter) -> Figures:
    """The rooms start one after another within a second, and each keeps its own pace."""
    before = meter.cpu_seconds()
    await asyncio.gather(
        *(room.ask(players, questions, n / len(rooms)) for n, room in enumerate(rooms))
    )
    heard = sum(room.tally.counts["answers"] + room.tally.counts["results"] for room in rooms)
    return {
        "cpu_seconds": (meter.cpu_seconds() - before) / questions,
        "p99_ms": p99([delay for room in rooms for delay in room.tally.delays_ms]),
        "lost": 2 * len(rooms) * players * questions - heard,
        "rss_mb": meter.rss_mb(),
    }


def new_games(
    server: Server, count: int, questions: int, *, cloud: bool = False
) -> tuple[str, list[str]]:
    """The host's token and the games' codes."""
    asked = [{**(CLOUD if cloud else CHOICE), "seconds": QUESTION_SECONDS}] * questions
    document = {"title": "Capitals", "rounds": [{"title": "Europe", "questions": asked}]}
    token = server.new_token("host")
    quiz = server.api("POST", "/api/quizzes/", token, document)["id"]
    settings = {"game": "quiz", "quiz": quiz, **(TALK if cloud else {})}
    return token, [server.api("POST", "/api/games/", token, settings)["code"] for _ in range(count)]


def new_game(server: Server, questions: int) -> tuple[str, str]:
    token, (code,) = new_games(server, 1, questions)
    return token, code


async def come_back(port: int, player: Player) -> Guest:
    """Like a browser, it tries again if the server is too busy and hangs up."""
    for _try in range(TRIES):
        guest = Guest("quiz", "JOIN_GAME", {"roomName": player.code, "token": player.token})
        with suppress(ConnectionError):
            await enter(port, guest)
            break
        player.tally.counts["turned away"] += 1
        await asyncio.sleep(0.3)
    return guest


async def play(server: Server, load: Load, *, cloud: bool = False) -> Figures:
    token, codes = new_games(server, load.rooms, load.questions, cloud=cloud)
    meter = Meter(server.processes())
    tallies = dict(zip(codes, load.tallies(cloud=cloud), strict=True))
    hosts = {code: Guest("quiz", "HOST_GAME", {"roomName": code}, token) for code in codes}

    def all_have(heard: str) -> bool:
        return all(tally.counts[heard] >= load.players for tally in tallies.values())

    await join(server.port, list(hosts.values()))
    empty = meter.rss_mb()
    players = [Player(code, n, tallies[code]) for code in codes for n in range(load.players)]
    join_seconds = await join(server.port, players)
    await until(lambda: all_have("synchronised"), PATIENCE_SECONDS)
    rooms = [Room.of(tallies[code], hosts[code]) for code in codes]
    figures = await ask(rooms, load.players, load.questions, meter)
    for host in hosts.values():
        host.send("NEXT")
    await until(lambda: all_have("finished"), PATIENCE_SECONDS)
    stored = {
        (code, row["seat"]): row["score"]
        for code in codes
        for row in server.api("GET", f"/api/games/{code}/results/", token)["players"]
    }
    figures["lost"] += sum(p.dropped or stored.get((p.code, p.seat)) != p.score for p in players)
    leave(players)
    started = perf_counter()
    again = await asyncio.gather(*(come_back(server.port, p) for p in players))
    figures["rejoin_seconds"] = perf_counter() - started
    figures["turned_away"] = sum(tally.counts["turned away"] for tally in tallies.values())
    figures["lost"] += sum(new.seat != old.seat for new, old in zip(again, players, strict=True))
    leave([*hosts.values(), *again])
    kilobytes = (figures["rss_mb"] - empty) * 1024 / len(players)
    return {**figures, "join_seconds": join_seconds, "kb_per_player": kilobytes}


async def ours(server: Server, load: Load, *, cloud: bool = False) -> Figures:
    """With `cloud`, an anonymous word cloud that grows live takes the choice question's place."""
    figures = await play(server, load, cloud=cloud)
    count = COUNT_BALLOTS if cloud else COUNT_ANSWERS
    stored = int(server.manage("shell", "--no-imports", "-c", count).stdout)
    figures["lost"] += abs(load.rooms * load.players * load.questions - stored)
    return figures


async def baseline(load: Load) -> Figures:
    with measure.baseline("quiz.js") as (port, meter):
        hosts = [BaselinePlayer(room, "", tally) for room, tally in enumerate(load.tallies())]
        crowd = [
            BaselinePlayer(room, f"Player {number}", host.tally)
            for room, host in enumerate(hosts)
            for number in range(load.players)
        ]
        await join(port, hosts)
        join_seconds = await join(port, crowd)
        rooms = [Room(h.tally, partial(h.emit, "open"), partial(h.emit, "close")) for h in hosts]
        figures = await ask(rooms, load.players, load.questions, meter)
        leave([*hosts, *crowd])
    return {**figures, "join_seconds": join_seconds}
