import io
import sys
from contextlib import AbstractContextManager, ExitStack
from importlib.util import find_spec
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from accounts import owner
from accounts.installation import command
from accounts.setup import first_admin_path
from config.backups import orders
from config.serving import browser, checks, process, restart
from rooms.machine import data_folder, database, discovery, open_files, ports
from rooms.machine.network import MDNS_NAMES, PORT, Listener, listeners, origin

# On Windows, daphne's event loop ends the process at 512 sockets.
DEFAULT_SERVER = "uvicorn" if sys.platform == "win32" else "daphne"
# Long enough to hand an address to a browser.
BROWSER_SECONDS = 10


class Command(BaseCommand):
    help = "Serve Game Night to the local network."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every address")
        parser.add_argument("--port", type=int, help=f"default: {PORT}, or the next free one")
        parser.add_argument("--open", action="store_true", help="open the browser, logged in")
        parser.add_argument("--workers", type=int, default=1, help="more than 1 needs REDIS_URL")
        parser.add_argument("--server", choices=["daphne", "uvicorn"], default=DEFAULT_SERVER)

    def handle(
        self, *, host: str, port: int | None, workers: int, server: str, **options: Any
    ) -> None:
        self.check_request(workers, server)
        with ExitStack() as serving:
            with data_folder.starting(settings.DATA_DIR):
                if options["open"] and self.open_running(port):
                    return
                if orders.carry_out(self.say):
                    restart.now(port)
                socket = checks.listen(host, port)
                listener = self.prepare(*socket.getsockname()[:2])
                if workers == 1:
                    serving.enter_context(restart.possible(process.stop, listener.port))
                serving.enter_context(listener.noted())
                url = browser.address(listener) if options["open"] else None
            if port is None:
                self.keep_port(listener.port)
            self.greet(listener, signs_in=options["open"] and owner.is_let_in())
            connection.close()
            serving.enter_context(self.announced(listener))
            if url:
                # Its request waits at the socket until the server is ready.
                browser.show(url, self.say)
            if workers == 1:
                process.serve(server, socket)
            else:
                process.supervise(server, socket, workers)

    def open_running(self, port: int | None) -> bool:
        """What a second double-click does."""
        running = next((each for each in listeners() if port in (None, each.port)), None)
        if running:
            self.say(f"Game Night is already running, at {running.local_origin}")
            browser.show(browser.address(running), self.say).join(BROWSER_SECONDS)
        return running is not None

    def prepare(self, host: str, port: int) -> Listener:
        if copy := database.prepare():
            self.say(f"The database was upgraded. Its old state is in {copy}")
        checks.check_key()
        return Listener(host, port, file_limit=open_files.raise_limit())

    def keep_port(self, port: int) -> None:
        if port != PORT and port in ports.recent():
            self.say(f"This is on port {port} again, so that phones find their games.")
        elif port != PORT:
            self.say(f"Another program has port {PORT}, so this is on {port}.")
        ports.remember(port)

    def announced(self, listener: Listener) -> AbstractContextManager[None]:
        def named(name: str) -> None:
            listener.mdns_name = name
            listener.save()
            self.say(f"Also at {origin(name, listener.port)}")

        def unavailable(cause: str) -> None:
            self.say(f"Not announced by mDNS ({cause}). The address above still works.")

        service = discovery.Service(discovery.SITE, MDNS_NAMES, listener.host, listener.port)
        return discovery.announced(service, named, unavailable)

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

    def greet(self, listener: Listener, *, signs_in: bool) -> None:
        here = listener.local_origin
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
        if not signs_in and (admin := owner.locked_out()):
            self.say(f"{admin} has no password. To log in, run `{command(f'login_link {admin}')}`.")
        self.say(f"Data is kept in {settings.DATA_DIR}")
        self.say("Leave this window open while you play. To stop, close it or press Ctrl-C.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
