import json
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from accounts.models import User
from quiz.formats import Imported, UnusableFile
from quiz.transfer import service

HOW_TO_ANSWER = "--answer %(name)s=%(value)s"


class Command(BaseCommand):
    help = "Import a quiz from a spreadsheet, a document, text or another site's export."
    # Checks load the whole site, which a dry run has no use for.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--owner", help="a username; needed if there are several admins")
        parser.add_argument("--title", default="", help="instead of the file's own title or name")
        parser.add_argument(
            "--answer",
            action="append",
            type=_answer,
            default=[],
            metavar="NAME=VALUE",
            help="settle what the file leaves open, such as its columns; a dry run lists the names",
        )
        parser.add_argument("--dry-run", action="store_true", help="store nothing")
        parser.add_argument(
            "--json", action="store_true", help="print the quiz file, and report on standard error"
        )

    def handle(self, *, file: Path, owner: str | None, title: str, **options: Any) -> None:
        report = self.stderr if options["json"] else self.stdout
        answers = dict(options["answer"])
        try:
            with file.open("rb") as opened:
                imported = service.read(opened, file.name, title, answers, service.here)
            if unasked := answers.keys() - {doubt.name for doubt in imported.doubts}:
                raise CommandError(f"This file leaves nothing open called {min(unasked)!r}.")
            outcome = "Nothing was stored." if options["dry_run"] else _store(imported, owner)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error
        except UnusableFile as error:
            for note in error.notes + service.assumptions(error.doubts, HOW_TO_ANSWER):
                self.stderr.write(str(note))
            raise CommandError(error) from error
        assumed = service.assumptions(imported.doubts, HOW_TO_ANSWER)
        for line in [
            *imported.notes,
            *assumed,
            service.contents(imported),
            f"{service.summary(imported)} {outcome}",
        ]:
            report.write(str(line), style_func=str)
        if options["json"]:
            # Escaped to ASCII, so that it is the same file in any terminal's encoding.
            self.stdout.write(json.dumps(msgspec.to_builtins(imported.quiz), indent=2))


def _answer(given: str) -> tuple[str, str]:
    name, equals, value = given.partition("=")
    if not equals:
        raise ArgumentTypeError("write it like keys=text")
    return name, value


def _store(imported: Imported, username: str | None) -> str:
    try:
        owner = _owner(username)
        return f"Stored as quiz {service.store(imported, owner).pk}, for {owner.username}."
    except DatabaseError as error:
        raise CommandError(f"The database is not ready ({error}). Run migrate first.") from error


def _owner(username: str | None) -> User:
    if username:
        if not (named := User.objects.filter(username=username).first()):
            raise CommandError(f"There is no user called {username!r}.")
        return named
    for candidates in (User.objects.filter(is_superuser=True), User.objects.all()):
        if len(found := list(candidates[:2])) == 1:
            return found[0]
    raise CommandError("Say whose quiz this is, with --owner USERNAME.")
