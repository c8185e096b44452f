import io
from importlib.util import find_spec
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from accounts.setup import first_admin_path
from config.serving import checks, process
from rooms.machine import database, discovery, open_files
from rooms.machine.network import EVERY_ADDRESS, MDNS_NAMES, Listener, origin


class Command(BaseCommand):
    help = "Serve Game Night to the local network."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every address")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--workers", type=int, default=1, help="more than 1 needs REDIS_URL")
        parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")

    def handle(self, *, host: str, port: int, workers: int, server: str, **options: Any) -> None:
        self.check_request(workers, server)
        file_limit = open_files.raise_limit()
        socket = checks.listen(host, port)
        if copy := database.prepare():
            self.say(f"The database was upgraded. Its old state is in {copy}")
        checks.check_key()
        listener = Listener(*socket.getsockname()[:2])
        listener.file_limit = file_limit
        self.greet(listener)
        connection.close()

        def named(name: str) -> None:
            listener.mdns_name = name
            listener.save()
            self.say(f"Also at {origin(name, listener.port)}")

        def unavailable(cause: str) -> None:
            self.say(f"Not announced by mDNS ({cause}). The address above still works.")

        service = discovery.Service(discovery.SITE, MDNS_NAMES, listener.host, listener.port)
        with listener.noted(), discovery.announced(service, named, unavailable):
            if workers == 1:
                process.serve(server, socket)
            else:
                process.supervise(server, socket, workers)

    def check_request(self, workers: int, server: str) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "Workers share rooms through Redis. Set REDIS_URL (and DATABASE_URL, for "
                "PostgreSQL), or leave out --workers: one process serves thousands."
            )
        if find_spec(server) is None:
            raise CommandError('uvicorn is an optional extra: pip install ".[uvicorn]"')
        if settings.REDIS_URL:
            checks.check_redis()

    def greet(self, listener: Listener) -> None:
        here = origin(
            "127.0.0.1" if listener.host in EVERY_ADDRESS else listener.host, listener.port
        )
        best, *others = (
            [settings.PUBLIC_URL] if settings.PUBLIC_URL else listener.origins() or [here]
        )
        self.say(f"\nGame Night is open at {best}\nGuests join at {best}/join/\n")
        if (getattr(self.stdout, "encoding", None) or "").lower() == "utf-8":
            drawing = io.StringIO()
            segno.make_qr(f"{best}/join/").terminal(drawing, border=2, compact=True)
            self.say(drawing.getvalue())
        if others:
            self.say(f"If phones cannot reach that, try {' or '.join(others)}")
        if path := first_admin_path():
            self.say(f"Make the first admin, once, at {settings.PUBLIC_URL or here}{path}")
        self.say(f"Data is kept in {settings.DATA_DIR}. Press Ctrl-C to stop.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
