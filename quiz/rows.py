"""Between the rounds of a quiz file and their rows, in a fixed number of queries."""

import itertools
from collections import namedtuple
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

import msgspec
from django.db import connection, models

from quiz.models import Option, Question, Quiz, Round
from quiz.rules import document
from quiz.rules.questions import TYPES, Image
from quiz.rules.questions import Question as Written
from quiz.rules.questions.options import WithOptions, WithRightOptions

Json = dict[str, Any]

# Named as the models name them, so that a row and a model instance read alike.
QuestionRow = namedtuple(
    "QuestionRow",
    "type text seconds points image_id image_alt audio_id explanation markup details",
)
OptionRow = namedtuple("OptionRow", "text image_id image_alt correct")


def own_fields(kind: type[Written]) -> list[str]:
    """The fields of a question type that have no column, and so are kept in `details`."""
    columns = (WithRightOptions, WithOptions, Written)
    base = next(base for base in columns if issubclass(kind, base))
    return [name for name in kind.__struct_fields__ if name not in base.__struct_fields__]


def as_json(question: QuestionRow | Question, options: Sequence[OptionRow | Option]) -> Json:
    """A question as the quiz file has it. Parsing drops the fields that its type lacks."""
    return {
        "options": [{"text": option.text, "image": _image(option)} for option in options],
        "correct": [position for position, option in enumerate(options) if option.correct],
        **question.details,
        "type": question.type,
        "text": question.text,
        "seconds": question.seconds,
        "points": question.points,
        "image": _image(question),
        "audio": question.audio_id,
        "explanation": question.explanation,
        "markup": question.markup,
    }


def read_rounds(quiz: Quiz) -> list[document.Round]:
    """One query, so that a save at the same moment is seen whole or not at all."""
    head = ["id", "title", "questions__id", *(f"questions__{f}" for f in QuestionRow._fields)]
    rows = (
        Round.objects.filter(quiz=quiz)
        .order_by(
            *(
                f"{table}{column}"
                for table in ("", "questions__", "questions__options__")
                for column in ("position", "id")
            )
        )
        .values_list(*head, *(f"questions__options__{field}" for field in OptionRow._fields))
    )
    rounds = []
    for (_, title), in_round in itertools.groupby(rows, itemgetter(0, 1)):
        questions = []
        for question_id, group in itertools.groupby(in_round, itemgetter(2)):
            joined = list(group)
            options = [OptionRow(*row[len(head) :]) for row in joined if row[-1] is not None]
            if question_id is not None:
                questions.append(as_json(QuestionRow(*joined[0][3 : len(head)]), options))
        rounds.append({"title": title, "questions": questions})
    return msgspec.convert(rounds, list[document.Round])


def write_rounds(quiz: Quiz, rounds: list[document.Round]) -> None:
    """Replace the rounds of a quiz. Call this in a transaction that has locked the quiz."""
    quiz.rounds.all().delete()
    _insert(Round, ["quiz_id", "title"], [(quiz.pk, [(round_.title,) for round_ in rounds])])

    own = {name: own_fields(kind) for name, kind in TYPES.items()}
    round_ids = quiz.rounds.values_list("id", flat=True)
    _insert(
        Question,
        ["round_id", *QuestionRow._fields],
        [
            (round_id, [_question_row(each, own[each.type]) for each in round_.questions])
            for round_id, round_ in zip(round_ids, rounds, strict=True)
        ],
    )

    stored = Question.objects.filter(round__quiz=quiz).order_by("round__position", "position")
    options = (_option_rows(question) for round_ in rounds for question in round_.questions)
    _insert(
        Option,
        ["question_id", *OptionRow._fields],
        zip(stored.values_list("id", flat=True), options, strict=True),
    )


def _image(row: QuestionRow | OptionRow | Question | Option) -> Json | None:
    return {"media": row.image_id, "alt": row.image_alt} if row.image_id else None


def _image_columns(image: Image | None) -> tuple[str | None, str]:
    return (image.media, image.alt) if image else (None, "")


def _question_row(question: Written, own: list[str]) -> QuestionRow:
    details = msgspec.to_builtins({name: getattr(question, name) for name in own})
    return QuestionRow(
        question.type,
        question.text,
        question.seconds,
        question.points,
        *_image_columns(question.image),
        question.audio,
        question.explanation,
        question.markup,
        connection.ops.adapt_json_value(details, None),
    )


def _option_rows(question: Written) -> list[OptionRow]:
    options = question.options if isinstance(question, WithOptions) else []
    correct = question.correct if isinstance(question, WithRightOptions) else []
    return [
        OptionRow(option.text, *_image_columns(option.image), position in correct)
        for position, option in enumerate(options)
    ]


def _insert(
    model: type[models.Model],
    columns: list[str],
    families: Iterable[tuple[int, Sequence[tuple[Any, ...]]]],
) -> None:
    """Insert each parent's rows, numbered in order.

    `bulk_create` takes several times as long, while live games wait for SQLite's one write lock.
    """
    names = [connection.ops.quote_name(name) for name in ("position", *columns)]
    values = ", ".join(["%s"] * len(names))
    rows = [(at, parent, *row) for parent, family in families for at, row in enumerate(family)]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({', '.join(names)}) VALUES ({values})", rows
        )
