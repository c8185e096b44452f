"""Moves the words by which a question is found from its quiz's row to its own."""

from typing import Any

from django.db import migrations

from quiz.rules.spelling import search_words


def fill_words(apps: Any, schema_editor: Any) -> None:
    questions = apps.get_model("quiz", "Question").objects.using(schema_editor.connection.alias)
    rows = [(search_words(text), pk) for text, pk in questions.values_list("text", "pk").iterator()]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE quiz_question SET words = %s WHERE id = %s", rows)
    quizzes = apps.get_model("quiz", "Quiz").objects.using(schema_editor.connection.alias)
    for quiz in quizzes.only("title", "description"):
        rounds = quiz.rounds.values_list("title", flat=True)
        quizzes.filter(pk=quiz.pk).update(words=search_words(quiz.title, quiz.description, *rounds))


class Migration(migrations.Migration):
    dependencies = [("quiz", "0008_drafts")]

    operations = [migrations.RunPython(fill_words, migrations.RunPython.noop)]
