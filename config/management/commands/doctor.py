import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.template.defaultfilters import filesizeformat

from config.findings import missing_media
from config.serving import checks
from rooms import limits
from rooms.machine import database, disk, open_files
from rooms.machine.network import PORT, Listener, listeners, network_addresses, origin

# Just after joining, Chromium holds its socket and five or six connections for the page's files.
FILES_PER_GUEST = 7
FEWEST_GUESTS = 1000
ADVICE = """
If all is well here and a phone still cannot get in:
- Is the phone on the same Wi-Fi, with mobile data and any VPN off?
- Does this machine's firewall let the port in?
- Guest and school networks often keep devices apart. Use a phone's hotspot or your own router."""


class Command(BaseCommand):
    help = "Explain why guests may not get in, and check the disk and the media."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="as given to serve")
        parser.add_argument("--port", type=int, help="default: that of the running server")

    def handle(self, *, host: str, port: int | None, **options: Any) -> None:
        running = next((each for each in listeners() if port in (None, each.port)), None)
        listener = running or Listener(host, port or PORT)
        findings: dict[str, Callable[[], str]] = {
            "Address": lambda: address(listener),
            "Port": lambda: (
                f"Game Night is serving on {running.port}." if running else free_port(host, port)
            ),
            "Open files": lambda: file_limit(running),
            "Disk": disk_space,
            "Database": database_state,
            "Media": media_state,
            "Redis": redis_state,
        }
        problems = 0
        for subject, examine in findings.items():
            try:
                self.stdout.write(f"ok       {subject}: {examine()}")
            except (CommandError, DatabaseError) as problem:
                self.stdout.write(f"PROBLEM  {subject}: {disk.explain(problem)}")
                problems += 1
        self.stdout.write(ADVICE)
        if problems:
            raise CommandError(f"{problems} of {len(findings)} checks found a problem.")


def address(listener: Listener) -> str:
    if settings.PUBLIC_URL:
        return f"Guests are sent to {settings.PUBLIC_URL}, as GAMENIGHT_PUBLIC_URL says."
    if origins := listener.origins():
        return f"Guests can try {', then '.join(origins)}."
    if network_addresses("0.0.0.0"):
        only = origin(listener.host, listener.port)
        raise CommandError(f"Only this machine can reach {only}. Serve without --host.")
    raise CommandError("This machine is on no network. Join a Wi-Fi, or start a hotspot.")


def free_port(host: str, chosen: int | None) -> str:
    with checks.listen(host, chosen) as free:
        return f"{free.getsockname()[1]} is free. Game Night is not running on it."


def file_limit(running: Listener | None) -> str:
    # A server that runs as a service has a limit of its own.
    limit = running.file_limit if running else open_files.raise_limit()
    if limit is None:
        return "Windows sets no limit."
    finding = f"{limit} allowed, enough for about {limit // FILES_PER_GUEST} guests."
    if limit // FILES_PER_GUEST < FEWEST_GUESTS:
        raise CommandError(f"Only {finding} Raise the hard limit (ulimit -Hn).")
    return finding


def database_state() -> str:
    if not database.is_current():
        return "It will be prepared when the server starts."
    checks.check_key()
    return f"{connection.display_name} is reachable and up to date."


def disk_space() -> str:
    spare = {folder: disk.spare(folder) for folder in (settings.DATA_DIR, settings.MEDIA_ROOT)}
    tightest = min(spare, key=spare.__getitem__)
    if spare[tightest] == disk.UNKNOWN:
        return f"The disk of {tightest} does not say how much is free."
    finding = f"{filesizeformat(max(spare[tightest], 0))} to spare in {tightest}."
    if spare[tightest] < limits.CLIP_BYTES:
        raise CommandError(f"Almost full: {finding} Uploads and new games need more. Free some.")
    return finding


def media_state() -> str:
    folder = Path(settings.MEDIA_ROOT)
    if finding := missing_media():
        raise CommandError(f"{finding} Put the files back, or add them again in the editor.")
    try:
        if folder.exists():
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from error
    return "Every quiz has its pictures and clips."


def redis_state() -> str:
    if not settings.REDIS_URL:
        return "Not set. One process needs none."
    checks.check_redis()
    return "Reachable."
