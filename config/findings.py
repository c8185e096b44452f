"""What both `doctor` and `backup` report."""

from django.conf import settings
from django.db import connection

from quiz import missing
from quiz.formats import printable
from quiz.models import Quiz


def missing_media() -> str | None:
    if Quiz._meta.db_table not in connection.introspection.table_names():
        return None
    names = [
        f"“{printable(quiz.title)}” (quiz {quiz.pk}, by {printable(quiz.owner.username)})"
        for quiz in missing.quizzes(Quiz.objects.all())
    ]
    if not names:
        return None
    return f"Pictures or clips are missing from {settings.MEDIA_ROOT}, for {', '.join(names)}."
