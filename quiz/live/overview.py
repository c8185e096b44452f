"""The report's page: who needs help, what was hardest, and a heat map.

Only the players on the page are read in full. The rest are sums, so a large game opens quickly.
"""

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from statistics import fmean
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from msgspec import Struct

from quiz.live import report, totals
from quiz.live.played import Played
from quiz.live.report import Column, Line, Report, Source
from quiz.live.said import Said, counted
from quiz.rules.anonymity import BLANK
from quiz.rules.deck import Deck
from quiz.rules.questions import Question
from quiz.rules.questions.base import Value
from quiz.rules.questions.typed import Typed
from quiz.rules.statistics import HIGHLIGHTS, accuracy
from quiz.rules.turn import Turn
from rooms.core.percentages import band
from rooms.files.offload import offload

PLAYERS_PER_PAGE = 50
# As many as a phone has room to tell apart.
QUESTIONS_PER_PAGE = 50
WEAKEST = 12
SLIPS = 3
# Spellings are compared only among the commonest, since each takes a while.
SPELLINGS = 200


class Player(NamedTuple):
    seat: int
    name: str
    mark: float | None


class Slip(NamedTuple):
    text: str
    players: int


class Hard(Struct):
    column: Column
    share: float
    # The commonest wrong answers, and how many who were asked gave none.
    slips: list[Slip]
    silent: int


class Overview(Struct):
    average: float | None
    # How many players have a mark.
    marked: int
    weakest: list[Player]
    # How many more need help.
    also_weak: int
    hardest: list[Hard]
    has_missed: bool
    players: Page[Player]
    questions: Page[Turn]
    columns: list[Column]
    # The heat map: a line for each of `players`, with a mark for each of `questions`.
    lines: list[Line]
    said: list[Said]
    # Where there are teams or rounds, which need every player's score.
    standings: Report | None


def build(played: Played, players_page: str | None, questions_page: str | None) -> Overview:
    settings, standings = played.settings, None
    everyone = _players(played)
    players = Paginator(everyone, PLAYERS_PER_PAGE).get_page(players_page)
    if settings.has_sheets or settings.team_list:
        part = slice(max(players.start_index() - 1, 0), players.end_index())
        standings = report.make(report.build, Source.read(played, anonymous=False), part)

    source = Source.read(played, [player.seat for player in players])
    ledger = source.restore()
    revealed = report.revealed(ledger)
    totals.fill(played, revealed)
    turns = [turn for turn in revealed if not turn.anonymous]
    questions = Paginator(turns, QUESTIONS_PER_PAGE).get_page(questions_page)
    lines = report.lines(source, ledger, list(questions), [player.seat for player in players])

    shares = {t: share for t in turns if t.counts and (share := accuracy(t)) is not None}
    hardest = nsmallest(HIGHLIGHTS, (t for t in shares if shares[t] < 1), key=shares.__getitem__)
    opinions = [turn for turn in revealed if not turn.question.scored]
    given = totals.given(played, hardest + opinions)
    marks = [player.mark for player in everyone if player.mark is not None]
    weak = [player for player in everyone if player.mark is not None and band(player.mark) == "low"]
    return Overview(
        average=fmean(marks) if marks else None,
        marked=len(marks),
        weakest=weak[:WEAKEST],
        also_weak=len(weak[WEAKEST:]),
        hardest=[
            _hard(turn, ledger.deck, played, shares[turn], given[turn.number]) for turn in hardest
        ],
        has_missed=any(band(share) != "high" for share in shares.values()),
        players=players,
        questions=questions,
        columns=[report.column(turn, ledger.deck, settings) for turn in questions],
        lines=lines,
        said=_said(opinions, ledger.deck, given),
        standings=standings,
    )


def _players(played: Played) -> list[Player]:
    """Weakest first. Marks are stored with the results, and worked out until then."""
    seats = played.seats().order_by("seat")
    if played.game.is_open:
        source = Source.read(played, anonymous=False)
        marks = report.make(report.marks, source)
        players = [Player(seat, name, marks[seat]) for seat, name in source.names.items()]
    else:
        players = list(map(Player._make, seats.values_list("seat", "name", "result__mark")))
    return sorted(players, key=lambda player: (player.mark is None, player.mark))


def _hard(turn: Turn, deck: Deck, played: Played, share: float, given: totals.Given) -> Hard:
    question = report.captioned(turn, deck)
    answers = Counter({key: count for key, count in given.items() if key[0] != BLANK})
    wrong = [(key, count) for key, count in answers.most_common() if key[1].credit < 1]
    if isinstance(question, Typed):
        spellings = {value: count for (value, _verdict), count in wrong[:SPELLINGS]}
        slips = [Slip(bar.label, bar.count) for bar in question.groups(spellings, ())[:SLIPS]]
    else:
        slips = [Slip(question.describe_marked(*key), count) for key, count in wrong[:SLIPS]]
    column = report.column(turn, deck, played.settings)
    return Hard(column, share, slips, turn.asked - answers.total())


def _said(turns: Sequence[Turn], deck: Deck, given: dict[int, totals.Given]) -> list[Said]:
    asked = []
    for turn in turns:
        tally = Counter({value: count for (value, _verdict), count in given[turn.number].items()})
        worded = report.captioned(turn, deck)
        asked.append((turn, worded, deck.number(turn.index), turn.ballots or tally))
    few = sum(len(tally) for *_rest, tally in asked) < report.FEW_ANSWERS
    return _count(asked) if few else offload(_count, asked)


def _count(asked: list[tuple[Turn, Question, int, Counter[Value]]]) -> list[Said]:
    return [counted(turn, worded, n, turn.opinions_in(tally)) for turn, worded, n, tally in asked]
