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
from rooms.machine import awake, database, ports


class Command(BaseCommand):
    help = "Run the UDP server of the number game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network")
        parser.add_argument(
            "--port", type=arguments.port, help=f"default: {wire.PORT}, or the next free one"
        )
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
                # Windows' own loop stops reading for good after errors that a client can cause.
                with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                    runner.run(self.serve(server, options["host"], options["port"]))
        except KeyboardInterrupt:
            raise CommandError("Stopped before the database had taken every row.") from None
        say("Server stopped.")

    async def listen(self, server: Server, host: str, chosen: int | None) -> wire.Address:
        for port in ports.candidates(chosen, wire.PORT):
            try:
                return await server.listen(host, port)
            except (OSError, UnicodeError) as error:
                if chosen is not None or getattr(error, "errno", None) not in ports.TAKEN:
                    message = f"Cannot listen on {host}, UDP port {port}: {error}"
                    raise CommandError(message) from error
        raise CommandError(f"No UDP port is free on {host}.")

    async def serve(self, server: Server, host: str, chosen: int | None) -> None:
        host, port = await self.listen(server, host, chosen)
        if chosen is None and port != wire.PORT:
            say(f"UDP port {wire.PORT} is in use. Players who type an address must add :{port}.")
        # What SIGTERM does after the game: nothing, since rows may be waiting for the database.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        with on_interrupt(server.stop):
            say(f"Number game server started on {host}:{port} (UDP). Waiting for players.")
            with discovery.announced((host, port), say), awake.whenever(server.has_game_on):
                await server.play()
