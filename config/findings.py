"""What both `doctor` and `backup` report."""

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from quiz import missing
from quiz.formats import printable
from quiz.models import Quiz


def missing_media() -> str | None:
    if Quiz._meta.db_table not in connection.introspection.table_names():
        return None
    names = [
        _("“%(title)s” (quiz %(id)d, by %(name)s)")
        % {"title": printable(quiz.title), "id": quiz.pk, "name": printable(quiz.owner.username)}
        for quiz in missing.quizzes(Quiz.objects.all())
    ]
    if not names:
        return None
    message = _("Pictures or clips are missing from %(folder)s, for %(quizzes)s.")
    return message % {"folder": settings.MEDIA_ROOT, "quizzes": ", ".join(names)}
