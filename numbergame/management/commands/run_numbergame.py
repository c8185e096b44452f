import asyncio
import signal
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from numbergame.ledger import Ledger
from numbergame.management import arguments
from numbergame.recorder import Recorder
from numbergame.rules.game import NumberGame
from numbergame.udp import discovery, wire
from numbergame.udp.consoles import say
from numbergame.udp.server import Server
from numbergame.udp.signals import on_interrupt
from numbergame.udp.table import Table
from rooms.machine import database


class Command(BaseCommand):
    help = "Run the UDP server of the number game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network")
        parser.add_argument("--port", type=arguments.port, default=wire.PORT)
        parser.add_argument("--round-seconds", type=arguments.seconds, default=60)
        parser.add_argument(
            "--pause-seconds",
            type=arguments.seconds,
            default=0.5,
            help="the gap before each round, in which a stray copy of an answer does no harm",
        )
        parser.add_argument(
            "--lenient", action="store_true", help="give an invalid submission another try"
        )
        parser.add_argument("--forever", action="store_true", help="start a new game after each")

    def handle(self, *args: Any, **options: Any) -> None:
        database.prepare()
        recorder = Recorder(say)

        def new_table() -> Table:
            game = NumberGame(
                round_ms=options["round_seconds"] * 1000,
                pause_ms=options["pause_seconds"] * 1000,
                lenient=options["lenient"],
            )
            return Table(game, Ledger(game, recorder), say)

        try:
            with recorder.running():
                server = Server(new_table, say, options["forever"])
                asyncio.run(self.serve(server, options["host"], options["port"]))
        except KeyboardInterrupt:
            raise CommandError("Stopped before the database had taken every row.") from None
        say("Server stopped.")

    async def serve(self, server: Server, host: str, port: int) -> None:
        try:
            host, port = await server.listen(host, port)
        except (OSError, UnicodeError) as error:
            raise CommandError(f"Cannot listen on {host}, UDP port {port}: {error}") from error
        # What SIGTERM does after the game: nothing, since rows may be waiting for the database.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        with on_interrupt(server.stop):
            say(f"Number game server started on {host}:{port} (UDP). Waiting for players.")
            with discovery.announced((host, port), say):
                await server.play()
