"""The gradebook, read in a fixed number of queries."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cached_property
from statistics import fmean
from typing import Any, Literal, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from groups.periods import Period
from rooms.core.percentages import band
from rooms.core.status import OPEN
from rooms.models import Game, Group, Member, Result
from rooms.registry import GAME_TYPES, marking

# A trend compares a member's latest marks with those just before. One bad day is not a trend.
LATEST, BEFORE, FEWEST = 3, 6, 4
CLEAR_CHANGE = 0.1

Trend = Literal["rising", "falling", "steady"]


class Blank(StrEnum):
    """Why there is no mark. None of them is a zero."""

    ABSENT = auto()
    # Homework that has not closed: not handed in or, for its pupil, not yet told.
    OPEN = auto()
    # They were there and were asked nothing, or they joined the group later.
    NONE = auto()


Cell = float | Blank
# Each is a game's id, a member's and their mark.
Marks = Iterable[tuple[int, int, float | None]]


@dataclass
class Column:
    """A game that has marks, or will have."""

    id: int
    code: str
    title: str
    day: date
    counts: bool
    open: bool
    created: datetime
    finished: datetime | None
    # By member.
    marks: dict[int, float | None] = field(default_factory=dict)

    @cached_property
    def average(self) -> float | None:
        return _mean(mark for mark in self.marks.values() if mark is not None)


class Late(NamedTuple):
    """A latecomer's mark is out of the questions that were left."""

    asked: int
    questions: int


@dataclass
class Row:
    member: Member
    # One for each column.
    cells: list[Cell]
    # Of the columns that count, oldest first.
    marks: list[float]
    absences: int

    @cached_property
    def average(self) -> float | None:
        return _mean(self.marks)

    @cached_property
    def trend(self) -> Trend | None:
        if len(self.marks) < FEWEST:
            return None
        latest = min(LATEST, len(self.marks) // 2)
        change = fmean(self.marks[-latest:]) - fmean(self.marks[-latest - BEFORE : -latest])
        if round(abs(change), 6) < CLEAR_CHANGE:
            return "steady"
        return "rising" if change > 0 else "falling"

    @property
    def needs_help(self) -> bool:
        """Over the whole period, or of late."""
        recent = self.marks[-LATEST:]
        return bool(recent) and band(min(fmean(self.marks), fmean(recent))) == "low"


@dataclass
class Book:
    # Oldest first.
    columns: list[Column]
    rows: list[Row]

    @property
    def average(self) -> float | None:
        return _mean(row.average for row in self.rows if row.average is not None)

    @property
    def has_final_marks(self) -> bool:
        return any(c.counts and not c.open and c.average is not None for c in self.columns)


def for_hosts(group: Group, period: Period) -> Book:
    """With what has been handed in so far. Reopened homework's results are out of date."""
    columns = _columns(group, period)
    _fill(columns, _stored(columns, Result.objects.all()))
    _fill(columns, marking().marks_so_far([column.id for column in columns if column.open]))
    return Book(columns, [_row(group, member, columns) for member in group.members.all()])


def for_member(member: Member) -> Book:
    """Only their own row. Homework may hold marks back for as long as it is open."""
    columns = _columns(member.group, Period())
    _fill(columns, _stored(columns, Result.objects.filter(participant__member=member)))
    return Book(columns, [_row(member.group, member, columns)])


def latecomers(columns: Iterable[Column]) -> dict[tuple[int, int], Late]:
    """By game and member."""
    results = Result.objects.filter(game__in=[c.id for c in columns], details__has_key="asked")
    rows = results.values_list("game", "participant__member", "details")
    return {(game, member): Late(d["asked"], d["questions"]) for game, member, d in rows}


def marked_games(group: Group, period: Period) -> QuerySet[Game]:
    marks = Result.objects.filter(game=OuterRef("pk"), mark__isnull=False)
    return period.games(group.pk).filter(Exists(marks))


def _columns(group: Group, period: Period) -> list[Column]:
    games: QuerySet[Any] = period.games(group.pk)
    waiting = [g.pk for g in games.filter(status__in=OPEN) if g.waits_for_members]
    listed = marked_games(group, period) | games.filter(pk__in=waiting)
    fields = ("pk", "code", "kind", "title", "day", "counts", "status", "created", "finished")
    return [
        Column(
            pk,
            code,
            str(GAME_TYPES[kind].reword(title)),
            day,
            counts,
            status in OPEN,
            created,
            finished,
        )
        for pk, code, kind, title, day, counts, status, created, finished in listed.values_list(
            *fields
        )
    ]


def _stored(columns: Sequence[Column], results: QuerySet[Result]) -> Marks:
    seated = results.filter(participant__removed=False, participant__member__isnull=False)
    closed = seated.filter(game__in=[column.id for column in columns if not column.open])
    return closed.values_list("game", "participant__member", "mark")


def _fill(columns: Sequence[Column], found: Marks) -> None:
    """A member who was matched to two seats has the better mark."""
    by_game = {column.id: column.marks for column in columns}
    for game, member, mark in found:
        other = by_game[game].get(member)
        by_game[game][member] = mark if other is None else max(other, mark or 0)


def _row(group: Group, member: Member, columns: Sequence[Column]) -> Row:
    cells = list(_cells(group, member, columns))
    counted = [cell for cell, column in zip(cells, columns, strict=True) if column.counts]
    marks = [cell for cell in counted if isinstance(cell, float)]
    return Row(member, cells, marks, counted.count(Blank.ABSENT))


def _cells(group: Group, member: Member, columns: Sequence[Column]) -> Iterator[Cell]:
    member_id = member.pk
    for column in columns:
        if (mark := column.marks.get(member_id)) is not None:
            yield mark
        elif column.open:
            yield Blank.OPEN
        elif member_id in column.marks or _joined_later(group, member, column):
            yield Blank.NONE
        else:
            yield Blank.ABSENT


def _joined_later(group: Group, member: Member, column: Column) -> bool:
    """A game that is older than the group was matched to it afterwards, so that tells nothing."""
    return group.created <= column.created and (column.finished or column.created) < member.created


def _mean(marks: Iterable[float]) -> float | None:
    listed = list(marks)
    return fmean(listed) if listed else None
