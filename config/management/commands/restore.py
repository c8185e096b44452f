from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from config.backups import restoring


class Command(BaseCommand):
    help = "Put a backup in place of the embedded database and media. Stop the server first."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        replaced = " and ".join(map(str, restoring.restore(file, self.stdout.write)))
        self.stdout.write(f"Restored {file}. What it replaced is in {replaced}")
