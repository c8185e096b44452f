from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError, CommandParser

from rooms.core import events
from rooms.games.typescript import declarations
from rooms.registry import GAME_TYPES


class Command(BaseCommand):
    help = "For contributors: write each app's protocol.d.ts from the events that it declares."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="fail if any is out of date")

    def handle(self, *, check: bool, **options: Any) -> None:
        stale = []
        for module in filter(None, [events, *(game.events for game in GAME_TYPES.values())]):
            app = apps.get_app_config(module.__name__.partition(".")[0])
            path = Path(app.path, "static", app.label, "protocol.d.ts")
            text = declarations(module)
            if not check:
                path.write_text(text, "utf-8", newline="\n")
            elif not path.exists() or path.read_text("utf-8") != text:
                stale.append(str(path))
        if stale:
            raise CommandError(f"Run `manage.py protocol_types`. Out of date: {', '.join(stale)}")
