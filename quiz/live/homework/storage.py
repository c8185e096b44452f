"""Attempts to and from the database. The ledger's records go where every quiz's do."""

from collections.abc import Collection, Iterable

import msgspec
from django.db.models import OuterRef, Subquery

from quiz import models
from quiz.live import storage
from quiz.rules.homework.attempt import Attempt, AttemptAnswer
from quiz.rules.homework.work import Homework
from quiz.rules.ledger import Ledger, Record
from quiz.rules.questions.base import Value
from quiz.rules.turn import Answer
from rooms.models import Participant

# Written out for the same reason as an ordinary answer's: every tap writes both.
SAVE_ATTEMPT = """
    INSERT INTO quiz_attempt
    (game_id, seat, number, "order", step, shown, away, handed_in, collected, final, counted_mark)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (game_id, seat, number) DO UPDATE SET
    "order" = excluded."order", step = excluded.step, shown = excluded.shown, away = excluded.away,
    handed_in = excluded.handed_in, collected = excluded.collected, final = excluded.final,
    counted_mark = excluded.counted_mark
"""
SAVE_ANSWER = """
    INSERT INTO quiz_attemptanswer (game_id, attempt, turn, seat, value, ms, worth, credit, parts)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (game_id, seat, attempt, turn) DO UPDATE SET
    credit = excluded.credit, parts = excluded.parts
"""
ANSWER_FIELDS = ("attempt", "turn", "seat", "value", "ms", "worth", "credit", "parts")


def save(game_id: int, records: Iterable[Record | Attempt | AttemptAnswer]) -> None:
    attempts: dict[tuple[int, int], tuple[object, ...]] = {}
    answers: list[tuple[object, ...]] = []
    others: list[Record] = []
    for record in records:
        if isinstance(record, Attempt):
            seat, number, order, *rest = msgspec.structs.astuple(record)
            attempts[seat, number] = (game_id, seat, number, _json(order), *rest)
        elif isinstance(record, AttemptAnswer):
            a = record.answer
            figures = a.ms, a.worth, a.credit, a.parts
            answers.append((game_id, record.attempt, a.turn, a.seat, _json(a.value), *figures))
        else:
            others.append(record)
    storage.save(game_id, others)
    storage.execute(SAVE_ATTEMPT, list(attempts.values()))
    storage.execute(SAVE_ANSWER, answers)


def restore(homework: Homework, game_id: int, seats: Collection[int]) -> None:
    rows = models.Attempt.objects.filter(game=game_id).order_by("seat", "number")
    attempts = [
        msgspec.convert(row, Attempt)
        for row in rows.values(*Attempt.__struct_fields__)
        if row["seat"] in seats
    ]
    marked = sorted({attempt.seat for attempt in attempts if attempt.is_marked})
    ledger = Ledger(homework.deck, homework.settings)
    storage.load(game_id, marked).restore(ledger)
    read_value = msgspec.json.Decoder(Value).decode
    given = models.AttemptAnswer.objects.filter(game=game_id).values_list(*ANSWER_FIELDS)
    answers = (
        AttemptAnswer(
            attempt, Answer(turn, seat, read_value(value), ms, worth, credit, parts=parts)
        )
        for attempt, turn, seat, value, ms, worth, credit, parts in given
    )
    homework.restore(ledger, attempts, answers)


def marks_so_far(game_ids: Collection[int]) -> Iterable[tuple[int, int, float]]:
    """The game, the member and the mark of each attempt that counts."""
    seat = Participant.objects.filter(game=OuterRef("game"), seat=OuterRef("seat"), removed=False)
    attempts = models.Attempt.objects.filter(game__in=game_ids, counted_mark__isnull=False)
    rows = attempts.values_list("game", Subquery(seat.values("member")), "counted_mark")
    return [(game, member, mark) for game, member, mark in rows if member is not None]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
