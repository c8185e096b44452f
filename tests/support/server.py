"""A real `gamenight serve`, its accounts, and clients on real sockets.

account = server.account()
code = account.create_game("tetris")
host = server.socket("tetris", account)
host.send("NEW_TETRIS_GAME_SESSION", roomName=code, userName="Max")
welcome = host.expect("TETRIS_GAME_SESSION_DATA")
"""

import json
import time
from collections import deque
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

import requests
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.server import Server

PASSWORD = "a long password"
PATIENCE = 30
SEEDED = str(Path(__file__).with_name("seeded.py"))
NAMES = (f"host{number}" for number in count(1))

# One helper process runs what tests ask of a server's database, to spare Django's start-up.
ERRAND_LOOP = """
import json, sys, traceback
from django.db import connection
for line in sys.stdin:
    scope = {}
    try:
        exec(json.loads(line), scope)
        reply = {"result": scope.get("result")}
    except Exception:
        reply = {"error": traceback.format_exc()}
    connection.close()
    print(json.dumps(reply, default=str), flush=True)
"""
NEW_ACCOUNT = """
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client
from rest_framework.authtoken.models import Token
from accounts.models import User
password = PBKDF2PasswordHasher().encode({password!r}, "s" * 22, iterations=1)
user = User.objects.create(
    username={name!r}, password=password, is_staff={staff}, is_superuser={staff}
)
client = Client()
client.force_login(user)
result = user.pk, Token.objects.create(user=user).key, client.cookies["sessionid"].value
"""


def until(condition, seconds=PATIENCE):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)
    return value


class Account:
    def __init__(self, server, staff):
        self.server, self.name, self.password = server, next(NAMES), PASSWORD
        script = NEW_ACCOUNT.format(name=self.name, password=PASSWORD, staff=staff)
        self.id, self.token, self.session = server.run(script)

    def request(self, method, path, **options):
        headers = {"Authorization": f"Token {self.token}"}
        return self.server.request(method, path, headers=headers, **options)

    def create_game(self, game, **settings):
        return self.server.api("POST", "/api/games/", self.token, {"game": game, **settings})[
            "code"
        ]

    def import_quiz(self, quiz):
        """`quiz` is a quiz file, as a dictionary. Returns the quiz's id."""
        files = {"file": ("quiz.json", json.dumps(quiz))}
        response = self.request("POST", "/api/quizzes/import/", files=files)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def results(self, code):
        return self.server.api("GET", f"/api/games/{code}/results/", self.token)["players"]


class Client:
    """`expect` skips other events. `events` keeps every (name, data) read so far."""

    def __init__(self, socket):
        self.socket = socket
        self.events = []
        self._unread = deque()

    def send(self, event, data=None, **fields):
        self.socket.send(json.dumps({"event": event, "data": fields if data is None else data}))

    def receive(self, timeout=PATIENCE):
        if not self._unread:
            frame = json.loads(self.socket.recv(timeout))
            self._unread.extend(frame if isinstance(frame, list) else [frame])
        envelope = self._unread.popleft()
        self.events.append((envelope["event"], envelope["data"]))
        return self.events[-1]

    def expect(self, event, where=lambda data: True, timeout=PATIENCE):
        deadline = time.monotonic() + timeout
        try:
            while True:
                name, data = self.receive(max(deadline - time.monotonic(), 0))
                if name == event and where(data):
                    return data
        except TimeoutError:
            raise AssertionError(f"No {event}. Last events: {self.events[-5:]}") from None

    def close_code(self):
        """Read until the server closes the socket."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 1006

    def close(self):
        self.socket.close()


class LiveServer(Server):
    def __init__(self, data, arguments=(), environment=None, **options):
        super().__init__(data, arguments, environment, **options)
        self._shell = None
        self._sockets = ExitStack()

    def __exit__(self, *exception):
        self.close_sockets()
        self.end_errands()
        self.stop()

    def end_errands(self):
        """End the process behind `run`, which holds the data folder."""
        if self._shell:
            self._shell.communicate()
        self._shell = None

    def command(self, *arguments):
        python, manage, *_ = super().command()
        return [python, SEEDED if arguments[0] == "serve" else manage, *arguments]

    def run(self, script):
        """Run Python on this server's database, and return the JSON of its `result`."""
        if self._shell is None:
            command = self.command("shell", "--no-imports", "-c", ERRAND_LOOP)
            self._shell = Popen(command, env=self.environment, stdin=PIPE, stdout=PIPE, text=True)
        print(json.dumps(script), file=self._shell.stdin, flush=True)
        reply = json.loads(self._shell.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def account(self, staff=False):
        return Account(self, staff)

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=60, **options)

    def socket(self, game, account=None, **options):
        """`game` is the path after /ws/, such as "quiz" or "tetris/practice"."""
        headers = {"Authorization": f"Token {account.token}"} if account else {}
        defaults = {"additional_headers": headers, "max_size": None, "max_queue": None}
        defaults |= {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 1}
        socket = self._sockets.enter_context(connect(self.socket_url(game), **defaults | options))
        return Client(socket)

    def close_sockets(self):
        self._sockets.close()

    def errors(self):
        """The lines of the server's log that report a fault."""
        lines = self.log.read_text().splitlines()
        return [line for line in lines if '"levelname":"ERROR"' in line or "Traceback" in line]
