import sys
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from accounts.models import User
from quiz.bank import drawing, history
from quiz.bank.drawing import Drawn, History, Wanted
from quiz.bank.entries import LEVELS, CannotDraw
from quiz.bank.topics import TOPICS
from quiz.rules import document
from rooms.core.draws import MIXED, USUAL_QUESTIONS
from rooms.models import Group

# With a picture each, that is still a file which can be imported.
MOST_QUESTIONS = 2_000


class Command(BaseCommand):
    help = "Print a quiz file of questions from the question bank."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--questions", type=int, default=USUAL_QUESTIONS, metavar="N", help="how many")
        add("--topic", action="append", default=[], help=f"one or more of: {', '.join(TOPICS)}")
        add("--level", choices=[MIXED, *LEVELS], default=MIXED)
        add("--language", default="", metavar="CODE", help="such as de or pt-BR; default: en")
        add("--seed", metavar="S", help="the same seed draws the same quiz")
        add("--host", metavar="NAME", help="avoid what this account has had or flagged")
        add("--group", type=int, metavar="ID", help="with --host, avoid what this group has had")

    def handle(self, *, questions: int, topic: list[str], **options: Any) -> None:
        if not 1 <= questions <= MOST_QUESTIONS:
            raise CommandError(f"--questions must be from 1 to {MOST_QUESTIONS}.")
        wanted = Wanted(questions, ",".join(topic), options["level"], options["language"])
        try:
            drawn = _draw(wanted, options["host"], options["group"], Random(options["seed"]))
        except CannotDraw as error:
            raise CommandError(error) from error
        except DatabaseError as error:
            problem = f"The database is not ready ({error}). Run migrate first."
            raise CommandError(problem) from error
        # As bytes, since a quiz file is UTF-8 whatever the terminal is.
        sys.stdout.buffer.write(document.write_quiz(drawn.as_file()) + b"\n")
        for note in drawn.notes():
            self.stderr.write(note, style_func=str)


def _draw(wanted: Wanted, name: str | None, group_id: int | None, random: Random) -> Drawn:
    if name is None:
        if group_id is not None:
            raise CommandError("--group needs --host, naming one of its hosts.")
        return drawing.draw(wanted, History(), random)
    if not (host := User.objects.filter(username=name).first()):
        raise CommandError(f"There is no account {name!r}.")
    if group_id is not None and not Group.objects.hosted_by(host).filter(pk=group_id).exists():
        raise CommandError(f"{name!r} hosts no group {group_id}.")
    return history.draw(wanted, host, group_id, random)
