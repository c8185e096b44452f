import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from quiz.formats import WRITERS, UnusableFile
from quiz.models import Quiz
from quiz.transfer import service


class Command(BaseCommand):
    help = "Export a quiz. What the format cannot carry is reported on standard error."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("quiz", type=int, help="the quiz's id")
        parser.add_argument("-o", "--output", type=Path, help="instead of standard output")
        parser.add_argument("--format", choices=WRITERS, help="default: the output's, or json")

    def handle(self, *, quiz: int, output: Path | None, **options: Any) -> None:
        suffix = output.suffix[1:].lower() if output else ""
        format_ = options["format"] or (suffix if suffix in WRITERS else "json")
        if WRITERS[format_].extension == "xlsx" and not output and sys.stdout.isatty():
            raise CommandError("A workbook is not text. Name a file with --output.")
        try:
            exported = service.export(Quiz.objects.get(pk=quiz), format_, service.here)
            if output:
                output.write_bytes(exported.data)
            else:
                sys.stdout.buffer.write(exported.data)
        except Quiz.DoesNotExist:
            raise CommandError(f"There is no quiz {quiz}.") from None
        except (UnusableFile, OSError, DatabaseError) as error:
            raise CommandError(error) from error
        for note in exported.notes:
            self.stderr.write(str(note), style_func=str)
