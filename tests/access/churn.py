"""Plays many short games through a real worker, in a process whose objects can be counted."""

import asyncio
import gc
import json
import time
import weakref
from collections import Counter

from cachetools import TTLCache
from django.db import transaction
from rest_framework.authtoken.models import Token

from accounts.models import User
from quiz import library
from quiz.rules.document import parse_quiz
from rooms import limits
from rooms.games import guesses, lobby
from rooms.models import Game, Participant
from rooms.running import upkeep
from rooms.running.worker import Worker
from rooms.sockets.routing import router
from tests.quiz.playing import choice, quiz_file

# The host's first move in each game, and the event which shows that it was made.
OPENINGS = {
    "quiz": ([("NEXT", {})], "OPEN"),
    "tetris": ([("ADD_BOTS", {"strength": "easy"}), ("START_TETRIS_GAME", {})], "WATCHING"),
    "numbergame": ([("START_GAME", {})], "ERROR"),
    "night": ([("ADD_GAME", {"game": "numbergame"})], "GAME_ADDED"),
    "party": ([("PAUSE_PARTY", {})], "ERROR"),
}
AT_ONCE = 50
PATIENCE = 60
# The loops of the worker's upkeep still name the last room that they looked at.
STRAGGLERS = 3


class Socket:
    def __init__(self, application, game, token=None):
        self.game, self.inward, self.outward = game, asyncio.Queue(), asyncio.Queue()
        headers = [(b"host", b"localhost")]
        headers += [(b"authorization", f"Token {token}".encode())] if token else []
        scope = {"type": "websocket", "path": f"/ws/{game.kind}/", "headers": headers}
        self.inward.put_nowait({"type": "websocket.connect"})
        self.task = asyncio.create_task(application(scope, self.inward.get, self.outward.put))

    def send(self, event, data):
        text = json.dumps({"event": self.game.type.event(event), "data": data})
        self.inward.put_nowait({"type": "websocket.receive", "text": text})

    async def expect(self, event):
        name, message = f'"{self.game.type.event(event)}"', {}
        while name not in message.get("text", ""):
            try:
                message = await asyncio.wait_for(self.outward.get(), PATIENCE)
            except TimeoutError:
                raise AssertionError(f"No {name} after {message}: {self.task}") from None

    async def close(self):
        self.inward.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self.task


async def play(application, game, token):
    host, guest = Socket(application, game, token), Socket(application, game)
    host.send("HOST_GAME", {"roomName": game.code})
    guest.send("JOIN_GAME", {"roomName": game.code, "userName": "Ada"})
    await asyncio.gather(host.expect("WELCOME"), guest.expect("WELCOME"))
    moves, sign = OPENINGS[game.kind]
    for move in moves:
        host.send(*move)
    await host.expect(sign)
    # A few are deleted, and the rest are walked out of.
    if game.pk % 25 == 0:
        host.send("DELETE_GAME", {})
        await guest.expect("GAME_DELETED")
    await asyncio.gather(host.close(), guest.close())


def counts(each):
    """Each SQLite connection keeps dead references to its cursors, and sweeps them every 200."""
    return type(each) is not weakref.ref or each() is not None


async def census_after(games, worker, application, token):
    worker.start()
    duties = len(worker._tasks)
    for first in range(0, len(games), AT_ONCE):
        await asyncio.gather(*(play(application, g, token) for g in games[first : first + AT_ONCE]))
        for runner in worker.runners.values():
            runner.empty_since -= upkeep.EMPTY_MS
    # A room stays a moment after it has stopped, while the heartbeat or its lease is under way.
    deadline = time.monotonic() + PATIENCE
    while True:
        await asyncio.sleep(0.3)
        if not worker.runners and len(worker._tasks) == duties:
            gc.collect()
            census = Counter(type(each).__name__ for each in gc.get_objects() if counts(each))
            if census["Roster"] <= STRAGGLERS or time.monotonic() > deadline:
                return census + Counter(routes=len(worker.routes))


async def churn(games, token):
    worker = Worker()
    application = router(worker)
    early = len(games) // 10
    before = await census_after(games[:early], worker, application, token)
    after = await census_after(games[early:], worker, application, token)
    await worker.stop()
    return before, after


def main(count):
    # This cache is bounded, and here so small that it is full by the first census.
    guesses._found = TTLCache(count // 20, ttl=3600)
    limits.OPEN_GAMES_PER_ACCOUNT = count
    with transaction.atomic():
        owner = User.objects.create_user("owner")
        quiz = library.save_document(parse_quiz(quiz_file([choice()])), owner)
        kinds = list(OPENINGS) * (count // len(OPENINGS))
        settings = {"quiz": {"quiz": quiz.pk}}
        games = [lobby.create_game(owner, kind, settings.get(kind, {})) for kind in kinds]
    before, after = asyncio.run(churn(games, Token.objects.create(user=owner).key))
    played = Participant.objects.filter(name="Ada").count() + count - Game.objects.count()
    print(json.dumps({"played": played, "before": before, "after": after}))
