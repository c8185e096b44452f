"""Between the rounds of a quiz file and their rows, in a fixed number of queries."""

import itertools
import json
from collections import namedtuple
from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

import msgspec
from django.db import connection, models
from django.db.models import QuerySet

from quiz.models import Option, Question, Quiz, Round
from quiz.rules import drafts
from quiz.rules.drafts import Draft, Json, Unfinished, Written
from quiz.rules.questions import TYPES, Image
from quiz.rules.questions import Question as Finished
from quiz.rules.questions.options import WithOptions, WithRightOptions
from quiz.rules.questions.slide import Slide
from quiz.rules.spelling import search_words

# Named as the models name them, so that a row and a model instance read alike.
QuestionRow = namedtuple(
    "QuestionRow",
    "type text seconds points image_id image_alt audio_id audio_start audio_end "
    "explanation markup details unfinished",
)
OptionRow = namedtuple("OptionRow", "text image_id image_alt correct")
# A question joined with one of its options, and the order of such rows within a round.
JOINED = ["id", *QuestionRow._fields, *(f"options__{field}" for field in OptionRow._fields)]
ORDER = ["position", "id", "options__position", "options__id"]


@cache
def own_fields(kind: type[Finished]) -> list[str]:
    """The fields of a question type that have no column, and so are kept in `details`."""
    columns = (WithRightOptions, WithOptions, Finished)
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
        "audio_start": question.audio_start or 0,
        "audio_end": question.audio_end,
        "explanation": question.explanation,
        "markup": question.markup,
    }


def read(quiz: Quiz) -> Draft:
    """One query, so that a save at the same moment is seen whole or not at all."""
    joined = (
        Round.objects.filter(quiz=quiz)
        .order_by("position", "id", *(f"questions__{column}" for column in ORDER))
        .values_list("id", "title", *(f"questions__{column}" for column in JOINED))
    )
    rounds = [
        drafts.Round(title, [*_questions(row[2:] for row in in_round).values()])
        for (_, title), in_round in itertools.groupby(joined, itemgetter(0, 1))
    ]
    return Draft(quiz.title, quiz.description, rounds)


def read_questions(questions: QuerySet[Question]) -> dict[int, Written]:
    return _questions(questions.order_by(*ORDER).values_list(*JOINED))


def unfinished(quiz: Quiz) -> Draft:
    """The quiz with only the ids of its finished questions, which is far quicker to read."""
    joined = quiz.rounds.order_by("position", "id", "questions__position", "questions__id")
    listed = joined.values_list("id", "title", "questions__id", "questions__unfinished")
    rounds = [
        drafts.Round(
            title, [Unfinished(json.loads(text)) if text else id_ for *_, id_, text in rows if id_]
        )
        for (_, title), rows in itertools.groupby(listed, itemgetter(0, 1))
    ]
    return Draft(quiz.title, quiz.description, rounds)


def question_ids(quiz: Quiz) -> list[int]:
    ordered = _of(quiz).order_by("round__position", "round_id", "position", "id")
    return list(ordered.values_list("id", flat=True))


def write(quiz: Quiz, rounds: list[drafts.Round]) -> None:
    """Change only the rows that differ. Call this in a transaction that has locked the quiz."""
    before = {row[0]: row[1:] for row in _of(quiz).values_list("id", "position", "round_id")}
    round_ids = _write_rounds(quiz, [round_.title for round_ in rounds])
    kept, new = {}, {}
    for round_id, round_ in zip(round_ids, rounds, strict=True):
        for position, each in enumerate(round_.questions):
            if isinstance(each, int):
                kept[each] = position, round_id
            else:
                new[position, round_id] = each
    moved = [(*place, id_) for id_, place in kept.items() if place != before[id_]]
    _execute("UPDATE quiz_question SET position = %s, round_id = %s WHERE id = %s", moved)
    Question.objects.filter(pk__in=before.keys() - kept.keys()).only("pk").delete()
    quiz.rounds.exclude(pk__in=round_ids).delete()

    _insert(
        Question,
        ["position", "round_id", *QuestionRow._fields, "words"],
        [
            (*place, *_question_row(each), search_words(each.plain(each.text)))
            for place, each in new.items()
        ],
    )
    new_ids = _of(quiz).filter(pk__gt=max(kept, default=0)).order_by("id")
    _insert(
        Option,
        ["position", "question_id", *OptionRow._fields],
        [
            (position, id_, *option)
            for id_, each in zip(new_ids.values_list("id", flat=True), new.values(), strict=True)
            for position, option in enumerate(_option_rows(each))
        ],
    )


def _of(quiz: Quiz) -> QuerySet[Question]:
    return Question.objects.filter(round__quiz=quiz).order_by()


def _write_rounds(quiz: Quiz, titles: list[str]) -> list[int]:
    """The ids of rounds with these titles. Any others are left for the caller to empty."""
    stored = list(quiz.rounds.values_list("position", "title", "id"))
    wanted = [
        (at, title, row[-1]) for (at, title), row in zip(enumerate(titles), stored, strict=False)
    ]
    changed = set(wanted).difference(stored)
    _execute("UPDATE quiz_round SET position = %s, title = %s WHERE id = %s", list(changed))
    added = [Round(quiz=quiz, position=at, title=title) for at, title in enumerate(titles)]
    made = Round.objects.bulk_create(added[len(stored) :])
    return [*(id_ for *_, id_ in wanted), *(round_.pk for round_ in made)]


def _questions(joined: Iterable[tuple[Any, ...]]) -> dict[int, Written]:
    found: dict[int, Written] = {}
    split = 1 + len(QuestionRow._fields)
    for id_, group in itertools.groupby(joined, itemgetter(0)):
        rows = list(group)
        question = QuestionRow(*rows[0][1:split])
        options = [OptionRow(*row[split:]) for row in rows if row[-1] is not None]
        if question.unfinished:
            found[id_] = Unfinished(json.loads(question.unfinished))
        elif id_ is not None:
            found[id_] = msgspec.convert(as_json(question, options), TYPES[question.type])
    return found


def _image(row: QuestionRow | OptionRow | Question | Option) -> Json | None:
    return {"media": row.image_id, "alt": row.image_alt} if row.image_id else None


def _image_columns(image: Image | None) -> tuple[str | None, str]:
    return (image.media, image.alt) if image else (None, "")


def _question_row(question: Written) -> QuestionRow:
    if isinstance(question, Unfinished):
        label = _question_row(Slide(text=question.text))
        return label._replace(type=question.type, unfinished=json.dumps(question.written))
    own = own_fields(type(question))
    details = msgspec.to_builtins({name: getattr(question, name) for name in own})
    return QuestionRow(
        question.type,
        question.text,
        question.seconds,
        question.points,
        *_image_columns(question.image),
        question.audio,
        question.audio_start,
        question.audio_end,
        question.explanation,
        question.markup,
        connection.ops.adapt_json_value(details, None),
        unfinished="",
    )


def _option_rows(question: Written) -> list[OptionRow]:
    options = question.options if isinstance(question, WithOptions) else []
    correct = question.correct if isinstance(question, WithRightOptions) else []
    return [
        OptionRow(option.text, *_image_columns(option.image), position in correct)
        for position, option in enumerate(options)
    ]


def _insert(model: type[models.Model], columns: list[str], rows: list[tuple[Any, ...]]) -> None:
    names = ", ".join(map(connection.ops.quote_name, columns))
    values = ", ".join(["%s"] * len(columns))
    _execute(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({values})", rows)


def _execute(sql: str, rows: Sequence[tuple[Any, ...]]) -> None:
    """The ORM takes several times as long, while live games wait for SQLite's one write lock."""
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(sql, rows)
