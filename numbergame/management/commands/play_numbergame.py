import asyncio
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from numbergame.management import arguments
from numbergame.udp import discovery, wire
from numbergame.udp.consoles import open_console, say
from numbergame.udp.player import Player, ask_name


class Command(BaseCommand):
    help = "Play the number game in this terminal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "host",
            type=arguments.host_and_port,
            nargs="?",
            metavar="HOST",
            help="the server's name or address, with :PORT if need be; default: search for one",
        )
        parser.add_argument("--port", type=arguments.port, default=wire.PORT)
        parser.add_argument("--name", type=arguments.name, help="asked for if it is left out")

    def handle(self, *args: Any, **options: Any) -> None:
        with suppress(KeyboardInterrupt):
            host, port = options["host"] or self.search()
            asyncio.run(self.play(host, port or options["port"], options["name"]))

    def search(self) -> wire.Address:
        say("Looking for a server on this network…")
        try:
            found = discovery.find()
        except OSError as error:
            raise CommandError(f"Cannot search ({error}). Give the address as HOST.") from error
        if not found:
            raise CommandError("No server was found on this network. Give its address as HOST.")
        if len(found) > 1:
            addresses = ", ".join(f"{host}:{port}" for host, port in found)
            raise CommandError(f"Several servers were found. Give one as HOST: {addresses}")
        return found[0]

    async def play(self, host: str, port: int, name: str | None) -> None:
        console = open_console()
        try:
            name = name or await ask_name(console)
            say(f"Connecting to {host}:{port}…")
            answered = await Player(console).play((host, port), name)
        except EOFError:
            raise CommandError("No name was given.") from None
        except (OSError, UnicodeError) as error:
            raise CommandError(f"Cannot reach {host}:{port}: {error}") from error
        if not answered:
            raise CommandError(f"No answer from a server at {host}:{port}. Is one running there?")
