"""Scripted hosts and players that, like browsers, come back to any server that answers."""

import json
import time
from contextlib import suppress
from random import Random
from threading import Event, Thread

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tetris.rules.bots import Bot
from tetris.rules.messages import WellState

# A frozen server still accepts connections. A load balancer would soon try the next one.
OPTIONS = {"proxy": None, "open_timeout": 2, "close_timeout": 0.1}


class Returning(Thread):
    """`on_<event>` methods take events, and `idle` runs between them."""

    game = way = ""

    def __init__(self, servers, code, name, account=None):
        super().__init__(daemon=True)
        self.servers, self.account = servers, account
        self.entry = {"roomName": code, "userName": name, "device": name}
        self.random = Random(name)
        self.seats, self.errors = set(), []
        self.welcomes = 0
        self.final = self.failure = None
        self.done = Event()
        self.start()

    def run(self):
        headers = {"Authorization": f"Token {self.account.token}"} if self.account else {}
        try:
            while not self.done.wait(0.05):
                url = self.servers[0].socket_url(self.game)
                with (
                    suppress(OSError, WebSocketException),
                    connect(url, additional_headers=headers, **OPTIONS) as socket,
                ):
                    self.socket = socket
                    self.attend()
                self.servers = self.servers[1:] + self.servers[:1]
        except Exception as error:
            self.failure = error

    def attend(self):
        self.entered = False
        self.send(self.way, self.entry)
        heard = pinged = time.monotonic()
        # A frozen server closes nothing, so silence has to be noticed.
        while not self.done.is_set() and time.monotonic() - heard < 4:
            with suppress(TimeoutError):
                frame = json.loads(self.socket.recv(0.02))
                heard = time.monotonic()
                for envelope in frame if isinstance(frame, list) else [frame]:
                    handler = getattr(self, f"on_{envelope['event'].lower()}", None)
                    if handler:
                        handler(envelope["data"])
            if self.entered:
                self.idle()
                if time.monotonic() - pinged > 1:
                    pinged = time.monotonic()
                    self.send("PING", {"sent": 0})

    def send(self, event, data):
        self.socket.send(json.dumps({"event": event, "data": data}))

    def idle(self):
        pass

    def now(self):
        return time.monotonic() * 1000 + self.offset

    def on_welcome(self, welcome):
        self.entered = True
        self.offset = welcome["now"] - time.monotonic() * 1000
        self.welcomes += 1
        if welcome["seat"]:
            self.seats.add(welcome["seat"]["seat"])
            self.entry["token"] = welcome["token"]

    def on_error(self, error):
        self.errors.append(error["code"])


class QuizPlayer(Returning):
    game, way = "quiz", "JOIN_GAME"

    def __init__(self, *arguments):
        self.acknowledged = {}
        self.due = None
        super().__init__(*arguments)

    def on_welcome(self, welcome):
        super().on_welcome(welcome)
        state = welcome["state"]
        self.on_me(state["me"])
        self.due = None
        if state["phase"] == "open":
            self.on_open(state["open"])

    def on_open(self, opening):
        self.turn = opening["turn"]
        self.due = max(opening.get("at", 0), self.now()) + self.random.uniform(0, 150)

    def on_timer(self, timer):
        if timer["paused_at"] is None:
            self.on_open(timer)

    def on_answered(self, ack):
        # Each try has a new value, so an acknowledged answer that was lost would show here.
        assert self.acknowledged.setdefault(ack["turn"], ack["value"]) == ack["value"]

    def on_me(self, me):
        self.final = me["score"]

    def idle(self):
        if self.due and self.now() > self.due:
            self.due = None
            value = self.random.randrange(4)
            self.send("ANSWER", {"turn": self.turn, "value": value, "stamp": self.now()})


class QuizHost(Returning):
    game, way = "quiz", "HOST_GAME"

    def __init__(self, *arguments):
        self.playing = self.ending = False
        self.panel = self.storage_ok = None
        super().__init__(*arguments)

    def on_welcome(self, welcome):
        super().on_welcome(welcome)
        self.on_host(welcome["state"]["host"])

    def on_storage(self, storage):
        self.storage_ok = storage["ok"]

    def on_host(self, panel):
        self.panel, self.since = panel, time.monotonic()
        self.final = panel["phase"] == "finished"

    def idle(self):
        if self.playing and self.panel and time.monotonic() - self.since > 0.2:
            moves = ("END",) if self.ending else ("RESUME", "CLOSE", "NEXT")
            if move := next((move for move in moves if move in self.panel["can"]), None):
                self.send(move, {"step": self.panel["step"]})
                self.panel = None


class TetrisPlayer(Returning):
    game, way = "tetris", "JOIN_TETRIS_GAME_SESSION"

    def __init__(self, *arguments):
        self.bot = None
        self.resigning = self.starting = False
        # When each of our placements was confirmed, and how much play each return had lost.
        self.locked, self.lost_ms = {}, [0]
        self.placed = 0
        super().__init__(*arguments)

    def on_tetris_game_session_data(self, welcome):
        self.on_welcome(welcome)
        state = welcome["state"]
        self.bot = None
        if well := state["well"]:
            if lost := [at for n, at in self.locked.items() if n >= well["n"]]:
                self.lost_ms.append(max(lost) - min(lost))
            self.locked = {}
            self.on_well(well)
        if state["phase"] == "over":
            self.on_all_game_over({"standings": state["standings"]["members"]})

    def on_well(self, well):
        self.due = well["starts"] + 100
        state = msgspec.convert(well, WellState)
        self.bot = None if well["out"] else Bot(state, "hard", self.random)

    def on_deal(self, deal):
        if self.bot:
            self.bot.deal(deal["pieces"])

    def on_step(self, data):
        kind, seat, at, *rest = data["step"]
        if kind == "lock" and seat in self.seats:
            self.locked[rest[0]] = at
            self.placed += 1

    def on_all_game_over(self, ending):
        self.final = [(row["name"], row["rank"], row["score"]) for row in ending["standings"]]

    def idle(self):
        if self.starting:
            self.starting = False
            self.send("START_TETRIS_GAME", {})
        if self.bot and len(self.bot.queue) > 1 and self.now() > self.due:
            self.due = self.now() + 200
            if self.resigning:
                self.send("USER_GAME_OVER", {})
            elif placement := self.bot.play():
                self.send("PLACE", msgspec.to_builtins(placement))


class TetrisHost(TetrisPlayer):
    way = "NEW_TETRIS_GAME_SESSION"
