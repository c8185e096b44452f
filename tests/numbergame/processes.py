"""The real commands as processes, and the simple client that a student would write."""

import os
import queue
import re
import socket
import subprocess
import sys
import threading

from django.conf import settings

PATIENCE = 60


class Process:
    def __init__(self, environment, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, settings.BASE_DIR / "manage.py", *map(str, arguments)],
            env={**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings", **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.lines.append(line)
                self._unread.put(line)
        self._unread.put(None)

    def expect(self, pattern):
        while (line := self._unread.get(timeout=PATIENCE)) is not None:
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"No {pattern!r} in:\n{''.join(self.lines)}")

    def type(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()

    def finish(self):
        """Wait for the end, and return the exit status and all that was printed."""
        self.process.stdin.close()
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status, "".join(self.lines)


class Student:
    def __init__(self, port, name):
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", port))
        self.address = "{}:{}".format(*self.socket.getsockname())
        self.heard = []
        self.send(name).expect("Welcome")

    def send(self, text):
        self.socket.send(str(text).encode())
        return self

    def expect(self, marker):
        while True:
            self.heard.append(self.socket.recv(1024).decode())
            if marker in self.heard[-1]:
                return self

    def play(self, number, verdict="OK"):
        return self.expect("New round started!").send(number).expect(verdict)
