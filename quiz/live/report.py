"""A game's report, player by question, from its stored rows."""

from collections.abc import Iterator
from functools import cache
from typing import Self

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from quiz.live import storage
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.ledger import Ledger
from quiz.rules.questions import Question
from quiz.rules.questions.options import SHAPES, WithOptions
from quiz.rules.scoreboard import Player, TeamScore
from quiz.rules.settings import Settings
from quiz.rules.statistics import Recap, Statistics
from quiz.rules.turn import Status, Turn
from rooms.files import spreadsheet
from rooms.files.spreadsheet import Cell
from rooms.models import Game, Participant


class Source(Struct):
    """All that a report needs from the database, so that another process can make it."""

    content: bytes
    settings: Settings
    names: dict[int, str]
    rows: storage.Rows

    @classmethod
    def read(cls, game: Game, seats: QuerySet[Participant]) -> Self:
        names = dict(seats.filter(removed=False).order_by("seat").values_list("seat", "name"))
        settings = msgspec.convert(game.options, Settings)
        return cls(bytes(game.content.json), settings, names, storage.load(game.pk, names))


class Column(Struct):
    """A question that has been revealed."""

    number: int
    round: str
    kind: str
    text: str
    key: str
    explanation: str
    void: bool
    answered: int
    right: int | None
    average_seconds: float | None

    @property
    def percent(self) -> int | None:
        known = self.right is not None and self.answered
        return round(100 * (self.right or 0) / self.answered) if known else None


class Mark(Struct, gc=False):
    text: str
    right: bool | None
    points: int
    seconds: float

    @property
    def verdict(self) -> str:
        return "" if self.right is None else _("Right:") if self.right else _("Wrong:")

    @property
    def detail(self) -> str:
        return _("%(points)d pts · %(seconds).1f s") % msgspec.structs.asdict(self)


class Line(Struct):
    """A player, with a mark or None for each column."""

    rank: int
    name: str
    team: str
    score: int
    adjustment: int
    recap: Recap
    marks: list[Mark | None]

    @property
    def average_seconds(self) -> float | None:
        return _seconds(self.recap.average_ms)


class Report(Struct):
    columns: list[Column]
    lines: list[Line]
    teams: list[TeamScore]


def build(source: Source, part: slice = slice(None)) -> Report:
    """`part` picks lines, best first. An open question is left out, since it has no marks yet."""
    # Every layout that is needed was stored, so the seed is never used.
    deck = Deck(msgspec.json.decode(source.content, type=Quiz), source.settings, b"")
    ledger = Ledger(deck, source.settings)
    source.rows.restore(ledger)
    board = ledger.board
    turns = sorted((turn for turn in ledger.turns if turn.revealed), key=lambda turn: turn.index)
    figures = Statistics(ledger.turns, board)
    readers = [(turn.answers, cache(_captioned(turn, deck).describe)) for turn in turns]

    def line(player: Player) -> Line:
        seat, team = player.setup.seat, player.setup.team
        return Line(
            board.rank(player),
            source.names[seat],
            "" if team is None else board.team_names[team],
            player.score,
            player.setup.adjustment,
            figures.recap(seat),
            [
                Mark(describe(a.value), a.right, a.points, a.ms / 1000) if a else None
                for answers, describe in readers
                for a in [answers.get(seat)]
            ],
        )

    lines = [line(player) for player in board.ranked()[part]]
    return Report([_column(turn, deck) for turn in turns], lines, board.teams())


def as_csv(source: Source) -> bytes:
    return spreadsheet.to_csv(_players(build(source)))


def as_xlsx(source: Source) -> bytes:
    report = build(source)
    sheets = {_("Players"): _players(report), _("Questions"): _questions(report)}
    if report.teams:
        sheets[_("Teams")] = _teams(report)
    return spreadsheet.to_xlsx(sheets)


def _captioned(turn: Turn, deck: Deck) -> Question:
    """Name a bare picture by its place in the editor, and by the shape that it had in the game."""
    if not isinstance(turn.question, WithOptions):
        return turn.question
    places = deck.layout(turn.index) or range(len(turn.question.options))
    caption = _("Picture %(number)d (%(shape)s)")
    return turn.question.captioned(
        lambda n: caption % {"number": places[n] + 1, "shape": SHAPES[n]}
    )


def _column(turn: Turn, deck: Deck) -> Column:
    question, outcome = _captioned(turn, deck), turn.outcome
    return Column(
        number=turn.index + 1,
        round=deck.rounds[deck.round_of[turn.index]].title,
        kind=_(question.kind),
        text=question.text or (question.image.alt if question.image else ""),
        key=question.describe_key(),
        explanation=question.explanation,
        void=turn.status is Status.VOID,
        answered=outcome.answered,
        right=outcome.right if question.scored else None,
        average_seconds=_seconds(outcome.average_ms),
    )


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def _players(report: Report) -> Iterator[list[Cell]]:
    header: list[Cell] = [_("Rank"), _("Name"), _("Team"), _("Score"), _("Adjustment")]
    header += [_("Right"), _("Answered"), _("Average seconds"), _("Best streak")]
    for column in report.columns:
        name = _("Q%(number)d") % {"number": column.number}
        header.append(f"{name}: {column.text}")
        header += [f"{name} {part}" for part in (_("right"), _("points"), _("seconds"))]
    yield header
    for line in report.lines:
        recap = line.recap
        row: list[Cell] = [line.rank, line.name, line.team, line.score, line.adjustment]
        row += [recap.right, recap.answered, line.average_seconds, recap.best_streak]
        for mark in line.marks:
            if mark:
                right = None if mark.right is None else int(mark.right)
                row += [mark.text, right, mark.points, mark.seconds]
            else:
                row += [None] * 4
        yield row


def _questions(report: Report) -> Iterator[list[Cell]]:
    yield [
        *(_("Number"), _("Round"), _("Type"), _("Question"), _("Right answer"), _("Counts")),
        *(_("Answered"), _("Right"), _("Percent right"), _("Average seconds")),
    ]
    for c in report.columns:
        yield [
            *(c.number, c.round, c.kind, c.text, c.key, int(c.right is not None and not c.void)),
            *(c.answered, c.right, c.percent, c.average_seconds),
        ]


def _teams(report: Report) -> Iterator[list[Cell]]:
    yield [_("Rank"), _("Team"), _("Players"), _("Score")]
    for team in report.teams:
        yield [team.rank, team.name, team.size, team.score]
