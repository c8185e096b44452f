"""What a browser really fetches, headers included, as seen between it and a server."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from benchmarks.server import HOST_NAME, Server

CHUNK_BYTES = 65536


@dataclass
class Fetch:
    path: str
    bytes_received: int = 0


class Traffic(ThreadingTCPServer):
    """Browsers that go to `site` reach the server, and leave their GET requests in `fetches`."""

    daemon_threads = True

    def __init__(self, server: Server) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.target = (server.host, server.port)
        self.site = f"http://{HOST_NAME}:{self.server_address[1]}"
        self.fetches: list[Fetch] = []

    def take(self) -> list[Fetch]:
        """The requests since the last call."""
        taken, self.fetches = self.fetches, []
        return taken


class Relay(BaseRequestHandler):
    server: Traffic

    def handle(self) -> None:
        browser, fetch = self.request, None
        with suppress(OSError), socket.create_connection(self.server.target) as site:
            while True:
                sender = select([browser, site], [], [])[0][0]
                if not (data := sender.recv(CHUNK_BYTES)):
                    return
                if sender is browser and data.startswith(b"GET /"):
                    fetch = Fetch(data.split()[1].decode())
                    if not fetch.path.startswith("/ws/"):
                        self.server.fetches.append(fetch)
                elif sender is site and fetch:
                    fetch.bytes_received += len(data)
                (site if sender is browser else browser).sendall(data)


@contextmanager
def watch(server: Server) -> Iterator[Traffic]:
    with Traffic(server) as traffic:
        Thread(target=traffic.serve_forever, args=[0.05]).start()
        try:
            yield traffic
        finally:
            traffic.shutdown()


def kilobytes(fetches: list[Fetch]) -> float:
    return sum(fetch.bytes_received for fetch in fetches) / 1000
