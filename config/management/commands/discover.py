import json
import urllib.request
from http.client import HTTPException
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser
from msgspec import Struct

from rooms import limits
from rooms.core.names import UNSAFE
from rooms.machine import discovery
from rooms.machine.network import origin


class OpenGame(Struct):
    code: str
    title: str
    players: int


class Page(Struct):
    results: list[OpenGame]


class Command(BaseCommand):
    help = "List the Game Night servers on this network, with their open public games."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seconds", type=float, default=2, help="how long to listen")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *, seconds: float, as_json: bool, **options: Any) -> None:
        try:
            found = discovery.find(discovery.SITE, max(seconds, 0))
        except OSError as error:
            raise CommandError(f"Cannot listen for servers: {error}.") from error
        servers = [
            (each.name, url := origin(each.address, each.port), games(url)) for each in found
        ]
        if as_json:
            rows = [dict(zip(("name", "url", "games"), row, strict=True)) for row in servers]
            self.stdout.write(json.dumps(msgspec.to_builtins(rows)))
            return
        if not servers:
            self.say("No server answered. Some networks block mDNS: ask the host for the address.")
        for name, url, open_games in servers:
            self.say(f"{name}  {url}")
            for game in open_games or ():
                self.say(f"  {game.code}  {game.title} ({game.players} players)")
            if not open_games:
                self.say("  It does not answer." if open_games is None else "  No public games.")

    def say(self, line: str) -> None:
        # All of this comes from the network.
        self.stdout.write(UNSAFE.sub(" ", line))


def games(url: str) -> list[OpenGame] | None:
    # Plain HTTP alone: no proxy, and no redirect to wherever a stranger's server points.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.HTTPHandler())
    try:
        with opener.open(f"{url}/api/games/?only=public", timeout=3) as response:
            return msgspec.json.decode(response.read(limits.MB), type=Page).results
    except (OSError, HTTPException, msgspec.DecodeError):
        return None
