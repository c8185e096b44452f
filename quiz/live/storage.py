"""A ledger's records to and from the database."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import msgspec
from django.db import connection
from django.db.models import QuerySet
from msgspec import Struct

from quiz import models
from quiz.rules.ledger import Ledger, Record
from quiz.rules.questions.base import Value
from quiz.rules.setup import PlayerSetup
from quiz.rules.turn import Answer, SavedTurn

S = TypeVar("S", bound=Struct)

_read_value = msgspec.json.Decoder(Value).decode
_write_value = msgspec.json.Encoder().encode

# Written out because `bulk_create` costs more for each answer than all the rest of its handling.
SAVE_ANSWER = """
    INSERT INTO quiz_answer (game_id, turn, seat, value, ms, worth, credit, points, bonus, parts)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (game_id, turn, seat) DO UPDATE SET
    credit = excluded.credit, points = excluded.points, bonus = excluded.bonus,
    parts = excluded.parts
"""


class Rows(Struct):
    """A game's records as they were read, in a form that is quick to hand to another process."""

    setups: list[PlayerSetup]
    turns: list[SavedTurn]
    answers: list[tuple[Any, ...]]

    def restore(self, ledger: Ledger) -> None:
        ledger.restore(self.setups, self.turns, self._answers())

    def _answers(self) -> Iterator[Answer]:
        for turn, seat, value, *figures in self.answers:
            yield Answer(turn, seat, _read_value(value), *figures)


def save(game_id: int, records: Iterable[Record]) -> None:
    answers: dict[tuple[int, int], Answer] = {}
    turns: dict[int, SavedTurn] = {}
    setups: dict[int, PlayerSetup] = {}
    for record in records:
        if isinstance(record, Answer):
            answers[record.turn, record.seat] = record
        elif isinstance(record, PlayerSetup):
            setups[record.seat] = record
        else:
            turns[record.number] = record
    _upsert(models.Turn, game_id, turns.values(), SavedTurn.__struct_fields__)
    _upsert(models.PlayerSetup, game_id, setups.values(), PlayerSetup.__struct_fields__)
    if answers:
        with connection.cursor() as cursor:
            cursor.executemany(SAVE_ANSWER, [_row(game_id, each) for each in answers.values()])


def load(game_id: int, seats: Collection[int]) -> Rows:
    """The records of a game, for the players in `seats`."""
    only = {"seat__in": seats} if len(seats) == 1 else {}
    setups = _read(PlayerSetup, models.PlayerSetup.objects.filter(game=game_id, **only))
    stored = {setup.seat: setup for setup in setups}
    turns = _read(SavedTurn, models.Turn.objects.filter(game=game_id).order_by("number"))
    answers = models.Answer.objects.filter(game=game_id, **only)
    return Rows(
        [stored.get(seat) or PlayerSetup(seat) for seat in seats],
        turns,
        list(answers.values_list(*Answer.__struct_fields__)),
    )


def _read(kind: type[S], rows: QuerySet[Any]) -> list[S]:
    values = list(rows.values(*kind.__struct_fields__))
    return [msgspec.convert(row, kind, str_keys=True) for row in values]


def _row(game_id: int, a: Answer) -> tuple[Any, ...]:
    value = _write_value(a.value).decode()
    return game_id, a.turn, a.seat, value, a.ms, a.worth, a.credit, a.points, a.bonus, a.parts


def _upsert(
    model: type[models.Turn | models.PlayerSetup],
    game_id: int,
    records: Iterable[Struct],
    fields: Sequence[str],
) -> None:
    """The first of `fields` tells a game's rows apart."""
    rows: list[Any] = [model(game_id=game_id, **msgspec.to_builtins(each)) for each in records]
    model.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["game", fields[0]], update_fields=fields[1:]
    )
