from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils import timezone

from config.backups import making
from config.findings import missing_media


class Command(BaseCommand):
    help = (
        "Save the embedded database, the media and the secret key to one file, also while serving."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: gamenight-DATE.zip")

    def handle(self, *, file: Path | None, **options: Any) -> None:
        file = file or Path(f"gamenight-{timezone.now():%Y%m%d-%H%M%S}.zip")
        making.write(file, self.stdout.write)
        self.stdout.write(f"Saved {file}. It holds accounts and the secret key: keep it private.")
        if finding := missing_media():
            self.stderr.write(f"{finding} So the backup lacks them too.")
