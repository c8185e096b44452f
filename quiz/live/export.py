"""A game's report as CSV and xlsx."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from quiz.live.report import Column, Mark, Report, Source, build
from quiz.rules.markup import flattened
from quiz.worded import as_written
from rooms.core.ranks import in_points
from rooms.files import spreadsheet
from rooms.files.spreadsheet import Cell, Dialect


def as_csv(source: Source, dialect: Dialect) -> bytes:
    report = build(source, word=as_written)
    rows = _said(report) if _is_anonymous(report) else _players(report)
    return spreadsheet.to_csv(rows, dialect)


def said_as_csv(source: Source, dialect: Dialect) -> bytes:
    return spreadsheet.to_csv(_said(build(source)), dialect)


def as_xlsx(source: Source) -> bytes:
    report = build(source, word=as_written)
    sheets = {}
    if not _is_anonymous(report):
        sheets = {_("Players"): _players(report), _("Questions"): _questions(report)}
        if report.teams:
            sheets[_("Teams")] = _teams(report)
    if report.said:
        sheets[_("What the room said")] = _said(report)
    return spreadsheet.to_xlsx(sheets)


def _is_anonymous(report: Report) -> bool:
    """With no answer that has a name, there is nothing to say about any player."""
    return bool(report.said) and not report.columns


def _said(report: Report) -> Iterator[list[Cell]]:
    yield [
        *(
            pgettext("a question’s place in the quiz", "Number"),
            _("Type"),
            _("Question"),
            _("Answered"),
            _("Average"),
        ),
        *(_("Answer"), _("Count"), _("Percent"), _("Withheld")),
    ]
    for said in report.said:
        mean = None if said.mean is None else round(said.mean, 2)
        asked: list[Cell] = [said.number, said.kind, flattened(said.text), said.answered, mean]
        for line in said.counts:
            yield [*asked, flattened(line.text), line.count, line.percent, line.withheld]


def _players(report: Report) -> Iterator[list[Cell]]:
    header: list[Cell] = [_("Rank"), _("Name"), _("Team"), _("Score"), _("Adjustment")]
    header += [
        pgettext("how many right answers", "Right"),
        _("Answered"),
        _("Average seconds"),
        _("Best streak"),
    ]
    if report.teams:
        header += [_("Team rank"), _("Team score")]
    if with_partly := report.has_partly_right:
        header += [_("Partly right"), _("Credit")]
    if report.rounds:
        header += [_("On paper"), _("Joker"), _("Tie-break")]
        header += [_("Round: %(title)s") % {"title": title} for title in report.rounds.values()]
    for column in report.columns:
        name = _("Q%(number)d") % {"number": column.number}
        header.append(f"{name}: {flattened(column.text)}")
        header += [f"{name} {part}" for part in (_("right"), _("points"), _("seconds"))]
    yield header
    teams = {team.name: (team.rank, team.score) for team in report.teams}
    for line in report.lines:
        recap = line.recap
        row: list[Cell] = [line.rank, line.name, line.team]
        row += [in_points(line.score, report.point), in_points(line.adjustment, report.point)]
        row += [recap.right, recap.answered, line.average_seconds, recap.best_streak]
        row += teams.get(line.team, ())
        if with_partly:
            row += [recap.partly, _credit(recap.credit)]
        if report.rounds and (card := line.scorecard):
            joker = None if card.joker is None else report.rounds[card.joker]
            row += [int(card.paper), joker, int(card.tiebreak)]
            row += [in_points(score, report.point) for score in card.rounds.values()]
        for column, mark in zip(report.columns, line.marks, strict=True):
            row += _cells(column, mark, report.point)
        yield row


def _cells(column: Column, mark: Mark | None, point: int) -> list[Cell]:
    """The answer, how right it was, its points and its time."""
    void = _("void") if column.void else None
    if mark is None:
        return [None, void, None, None]
    right = None if mark.credit is None else _credit(mark.credit)
    return [_answer(column, mark.text), void or right, in_points(mark.points, point), mark.seconds]


def _credit(credit: float) -> Cell:
    return int(credit) if credit == int(credit) else round(credit, 4)


def _answer(column: Column, text: str) -> Cell:
    """A key with a tolerance stays text."""
    if not column.numeric or "±" in text:
        return flattened(text)
    return int(text) if text.lstrip("-").isdigit() else float(text)


def _questions(report: Report) -> Iterator[list[Cell]]:
    with_partly = report.has_partly_right
    yield [
        *(
            pgettext("a question’s place in the quiz", "Number"),
            _("Round"),
            _("Type"),
            _("Question"),
            _("Right answer"),
            _("Counts"),
        ),
        *(
            _("Answered"),
            pgettext("how many right answers", "Right"),
            _("Percent right"),
            _("Average seconds"),
        ),
        *([_("Partly right")] if with_partly else []),
    ]
    for c in report.columns:
        counts = int(c.right is not None and not c.void)
        yield [
            *(c.number, c.round, c.kind, flattened(c.text), _answer(c, c.key), counts),
            *(c.answered, c.right, c.percent, c.average_seconds),
            *([c.partly] if with_partly else []),
        ]


def _teams(report: Report) -> Iterator[list[Cell]]:
    yield [_("Rank"), _("Team"), _("Players"), _("Score")]
    for team in report.teams:
        yield [team.rank, team.name, team.size, team.score]
