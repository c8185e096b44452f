"""The real server, in a process of its own on loopback. The tests use it too."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

ROOT = Path(__file__).resolve().parent.parent
# Browsers use this name, since on localhost they would allow what a guest's phone does not.
HOST_NAME = "party.test"
START_SECONDS = 120
OWN_SETTINGS = ("GAMENIGHT_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")

NEW_USER = """
from accounts.models import User
from rest_framework.authtoken.models import Token
print(Token.objects.create(user=User.objects.create_user({name!r})).key)
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    def __init__(
        self,
        data: Path,
        arguments: Sequence[str] = (),
        environment: Mapping[str, str] | None = None,
        host: str = "127.0.0.1",
    ) -> None:
        self.data, self.arguments = data, arguments
        self.host, self.port = host, free_port()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(OWN_SETTINGS)}
        own = {"GAMENIGHT_DATA_DIR": str(data), "GAMENIGHT_ALLOWED_HOSTS": HOST_NAME}
        self.environment = {**inherited, **own, **(environment or {})}
        self.log = data / f"server-{self.port}.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def site(self) -> str:
        """The address for browsers."""
        return f"http://{HOST_NAME}:{self.port}"

    def socket_url(self, game: str) -> str:
        return f"ws://{self.host}:{self.port}/ws/{game}/"

    def start(self) -> Self:
        """Start, or start again on the same port and data, and wait until it answers."""
        self.data.mkdir(parents=True, exist_ok=True)
        command = self.command("serve", "--host", self.host, "--port", str(self.port))
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments], env=self.environment, stdout=log, stderr=log
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), self._opener.open(f"{self.url}/healthz", timeout=5):
                return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(40)
            self.kill()

    def kill(self) -> None:
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        if self.process:
            self.process.wait()

    def processes(self) -> list[psutil.Process]:
        if self.process is None or self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def command(self, *arguments: str) -> list[str]:
        return [sys.executable, str(ROOT / "manage.py"), *arguments]

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run a management command on this server's data."""
        return subprocess.run(
            self.command(*arguments), env=self.environment, capture_output=True, text=True
        )

    def new_token(self, name: str) -> str:
        """The API token of a new user."""
        done = self.manage("shell", "--no-imports", "-c", NEW_USER.format(name=name))
        done.check_returncode()
        return done.stdout.strip()

    def api(self, method: str, path: str, token: str, body: object = None) -> Any:
        headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            with self._opener.open(request, timeout=120) as response:
                return json.loads(response.read() or "null")
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{method} {path}: {error.code} {error.read()!r}") from error
