from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts import links
from accounts.installation import command
from accounts.models import User
from rooms.machine import database
from rooms.machine.network import PORT, listeners, origin


class Command(BaseCommand):
    help = "Print a link that logs in once, even while wrong passwords have locked the account."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        if not database.is_current():
            raise CommandError(f"Run `{command('serve')}` on {settings.DATA_DIR} first.")
        name = User.normalize_username(username)
        user = User.objects.filter(username=name, is_active=True).first()
        if user is None:
            raise CommandError(f"No active account is called {username!r}. Capitals count.")
        self.stdout.write(_site() + links.login_path(user))
        self.stderr.write(f"It works once, within {links.MINUTES} minutes.", style_func=str)


def _site() -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    for listener in listeners():
        return next(iter(listener.origins()), listener.local_origin)
    return origin("127.0.0.1", PORT)
