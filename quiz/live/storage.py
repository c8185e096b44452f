"""A ledger's records to and from the database."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from django.db import connection
from django.db.models import QuerySet
from msgspec import Struct

from quiz import models
from quiz.rules.anonymity import Ballot, Voters
from quiz.rules.ledger import Ledger, Record
from quiz.rules.questions.base import Value
from quiz.rules.setup import PlayerSetup
from quiz.rules.turn import Answer, Erased, SavedTurn
from rooms.core.status import Status

S = TypeVar("S", bound=Struct)

# Up to this many are named in a query. More are most likely the whole room.
FEW_SEATS = 100

read_value = msgspec.json.Decoder(Value).decode
_write_value = msgspec.json.Encoder().encode

# Written out because `bulk_create` costs more for each answer than all the rest of its handling.
SAVE_ANSWER = """
    INSERT INTO quiz_answer (game_id, turn, seat, value, ms, worth, credit, points, bonus, parts)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (game_id, turn, seat) DO UPDATE SET
    value = excluded.value, ms = excluded.ms, credit = excluded.credit, points = excluded.points,
    bonus = excluded.bonus, parts = excluded.parts
"""
SAVE_BALLOT = """
    INSERT INTO quiz_ballot (id, game_id, turn, value, count) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (id) DO UPDATE SET count = excluded.count
"""
SAVE_VOTERS = "UPDATE quiz_turn SET voters = %s WHERE game_id = %s AND number = %s"


class Rows(Struct):
    """A game's records as they were read, in a form that is quick to hand to another process."""

    setups: list[PlayerSetup]
    turns: list[SavedTurn]
    answers: list[tuple[Any, ...]]
    anonymous: list[Ballot | Voters]

    def restore(self, ledger: Ledger) -> None:
        ledger.restore(self.setups, self.turns, self._answers(), self.anonymous)

    def _answers(self) -> Iterator[Answer]:
        for turn, seat, value, *figures in self.answers:
            yield Answer(turn, seat, read_value(value), *figures)


def save(game_id: int, records: Iterable[Record]) -> None:
    answers: dict[tuple[int, int], Answer] = {}
    turns: dict[int, SavedTurn] = {}
    setups: dict[int, PlayerSetup] = {}
    ballots: dict[tuple[int, Value], Ballot] = {}
    voters: dict[int, Voters] = {}
    for record in records:
        if isinstance(record, Answer):
            answers[record.turn, record.seat] = record
        elif isinstance(record, Ballot):
            ballots[record.turn, record.value] = record
        elif isinstance(record, Voters):
            voters[record.turn] = record
        elif isinstance(record, Erased):
            answers.pop((record.turn, record.seat), None)
            models.Answer.objects.filter(game=game_id, turn=record.turn, seat=record.seat).delete()
        elif isinstance(record, PlayerSetup):
            setups[record.seat] = record
        else:
            turns[record.number] = record
    _upsert(models.Turn, game_id, turns.values(), SavedTurn.__struct_fields__)
    _upsert(models.PlayerSetup, game_id, setups.values(), PlayerSetup.__struct_fields__)
    execute(SAVE_ANSWER, [_row(game_id, each) for each in answers.values()])
    execute(SAVE_BALLOT, sorted(_ballot_row(game_id, each) for each in ballots.values()))
    execute(SAVE_VOTERS, [(f"{v.bits:x}" if v.bits else "", game_id, n) for n, v in voters.items()])


def load(game_id: int, seats: Collection[int], *, anonymous: bool = True) -> Rows:
    """The records of a game, for the players in `seats`, with or without `anonymous` ones."""
    only = {"seat__in": seats} if len(seats) <= FEW_SEATS else {}
    setups = read_setups(models.PlayerSetup.objects.filter(game=game_id, **only))
    stored = {setup.seat: setup for setup in setups}
    turns = _read(SavedTurn, models.Turn.objects.filter(game=game_id).order_by("number"))
    answers = models.Answer.objects.filter(game=game_id, **only)
    return Rows(
        [stored.get(seat) or PlayerSetup(seat) for seat in seats],
        turns,
        list(answers.values_list(*Answer.__struct_fields__)),
        list(_read_anonymous(game_id)) if anonymous else [],
    )


def read_setups(rows: QuerySet[models.PlayerSetup]) -> list[PlayerSetup]:
    return _read(PlayerSetup, rows)


def forget_abandoned_voters() -> None:
    """A question that was left open will never close, which is when its voters are wiped."""
    models.Turn.objects.filter(game__status=Status.EXPIRED).exclude(voters="").update(voters="")


def _read_anonymous(game_id: int) -> Iterator[Ballot | Voters]:
    ballots = models.Ballot.objects.filter(game=game_id).order_by("id")
    for turn, value, count in ballots.values_list("turn", "value", "count"):
        yield Ballot(turn, read_value(value), count)
    turns = models.Turn.objects.filter(game=game_id).exclude(voters="")
    for turn, bits in turns.values_list("number", "voters"):
        yield Voters(turn, int(bits, 16))


def _read(kind: type[S], rows: QuerySet[Any]) -> list[S]:
    values = list(rows.values(*kind.__struct_fields__))
    return [msgspec.convert(row, kind, str_keys=True) for row in values]


def _row(game_id: int, a: Answer) -> tuple[Any, ...]:
    value = _write_value(a.value).decode()
    return game_id, a.turn, a.seat, value, a.ms, a.worth, a.credit, a.points, a.bonus, a.parts


def _ballot_row(game_id: int, ballot: Ballot) -> tuple[Any, ...]:
    value = _write_value(ballot.value)
    digest = blake2b(b"%d %d %b" % (game_id, ballot.turn, value), digest_size=8).digest()
    return int.from_bytes(digest) >> 1, game_id, ballot.turn, value.decode(), ballot.count


def execute(sql: str, rows: list[tuple[Any, ...]]) -> None:
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(sql, rows)


def _upsert(
    model: type[models.Turn | models.PlayerSetup],
    game_id: int,
    records: Iterable[Struct],
    fields: Sequence[str],
) -> None:
    """The first of `fields` tells a game's rows apart."""
    rows: list[Any] = [model(game_id=game_id, **msgspec.to_builtins(each)) for each in records]
    if rows:
        model.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["game", fields[0]], update_fields=fields[1:]
        )
