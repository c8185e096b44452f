"""A game's report, player by question, from its stored rows. Markup in its texts is `edged`."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Self, TypeVar

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from quiz.live import storage
from quiz.live.played import Played
from quiz.live.said import Said, counted
from quiz.rules.anonymity import BLANK
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.ledger import Ledger
from quiz.rules.marks import Marked, is_charged, marked
from quiz.rules.pub import rounds
from quiz.rules.pub.rounds import Scorecard
from quiz.rules.questions import Question
from quiz.rules.questions.number import Number
from quiz.rules.questions.options import SHAPES, WithOptions
from quiz.rules.scoreboard import Player, TeamScore
from quiz.rules.scoring import PUB_POINT
from quiz.rules.settings import Settings
from quiz.rules.statistics import Recap, Statistics, percent_right
from quiz.rules.turn import Status, Turn
from quiz.worded import for_reader
from rooms.core.figures import format_percent, format_tenths
from rooms.core.percentages import percent
from rooms.core.scores import format_score
from rooms.files.offload import offload
from rooms.models import Game

T = TypeVar("T")
Wording = Callable[[Question], Question]

# Below this a report takes a few milliseconds, which is less than handing it to another process.
FEW_ANSWERS = 2000
VERDICTS = {
    "right": gettext_noop("Right:"),
    "partly": gettext_noop("Partly right:"),
    "wrong": gettext_noop("Wrong:"),
}


class Source(Struct):
    """All that a report needs from the database, so that another process can make it."""

    content: bytes
    settings: Settings
    names: dict[int, str]
    rows: storage.Rows

    @classmethod
    def read(
        cls, played: Played, seats: Collection[int] | None = None, *, anonymous: bool = True
    ) -> Self:
        """For some seats, or for all who took part."""
        players = played.seats() if seats is None else played.seats().filter(seat__in=seats)
        names = dict(players.order_by("seat").values_list("seat", "name"))
        rows = storage.load(played.game.pk, names, anonymous=anonymous)
        if played.lent:
            # As if they had come after the last turn: only what they answered was put to them.
            rows.setups = [replace(setup, joined=len(rows.turns) + 1) for setup in rows.setups]
        return cls(bytes(played.game.content.json), played.settings, names, rows)

    def restore(self) -> Ledger:
        # Every layout that is needed was stored, so the seed is never used.
        deck = Deck(msgspec.json.decode(self.content, type=Quiz), self.settings, b"")
        ledger = Ledger(deck, self.settings)
        self.rows.restore(ledger)
        return ledger


class Column(Struct):
    """A question that has been revealed, and whose answers have names."""

    number: int
    round: str
    kind: str
    text: str
    key: str
    explanation: str
    void: bool
    answered: int
    right: int | None
    partly: int
    # The mean credit of all who were asked.
    percent: int | None
    average_seconds: float | None
    # Whether its answers are numbers, and not merely text that may look like one.
    numeric: bool


class Mark(Struct, gc=False):
    text: str
    credit: float | None
    points: int
    # None on an answer sheet, where `points` read as a pub's do.
    seconds: float | None

    @property
    def grade(self) -> str:
        if self.credit is None:
            return ""
        return "right" if self.credit == 1 else "partly" if self.credit else "wrong"

    @property
    def verdict(self) -> str:
        return _(VERDICTS[self.grade]) if self.grade else ""

    @property
    def detail(self) -> str:
        if self.seconds is None:
            points = {"points": format_score(self.points, PUB_POINT)}
            return "" if self.credit is None else _("%(points)s pts") % points
        figures = {"points": format_score(self.points), "seconds": format_tenths(self.seconds)}
        if self.credit is None:
            return _("%(seconds)s s") % figures
        detail = _("%(points)s pts · %(seconds)s s") % figures
        if not self.credit or self.credit == 1:
            return detail
        return f"{format_percent(percent(self.credit))} · {detail}"


class Line(Struct):
    """A player, with a mark or None for each column."""

    seat: int
    rank: int
    name: str
    team: str
    score: int
    adjustment: int
    recap: Recap
    marked: Marked
    marks: list[Mark | None]
    # For each column, whether having no answer counts against them.
    asked: list[bool]
    scorecard: Scorecard | None

    @property
    def average_seconds(self) -> float | None:
        return None if self.scorecard else _seconds(self.recap.average_ms)


class Report(Struct):
    columns: list[Column]
    lines: list[Line]
    teams: list[TeamScore]
    has_leader: bool
    has_points: bool
    # The unscored questions. One that is anonymous is only here.
    said: list[Said]
    # The score that reads as one point.
    point: int
    # In a pub, the titles of the rounds that its scorecards have.
    rounds: dict[int, str]

    @property
    def has_partly_right(self) -> bool:
        return any(column.partly for column in self.columns)


def is_scored(game_id: int) -> bool:
    content = Game.objects.values_list("content__json", flat=True).get(pk=game_id)
    return msgspec.json.decode(content, type=Quiz).has_points()


def make(work: Callable[..., T], source: Source, *args: object) -> T:
    """Run `build`, or an export, where it keeps no live game waiting."""
    if len(source.rows.answers) + len(source.rows.anonymous) + len(source.names) < FEW_ANSWERS:
        return work(source, *args)
    return offload(work, source, *args)


def build(source: Source, part: slice = slice(None), word: Wording = for_reader) -> Report:
    """`part` picks lines: best first, and team by team where there are teams."""
    ledger, settings = source.restore(), source.settings
    board, deck, shown = ledger.board, ledger.deck, revealed(ledger)
    turns = [turn for turn in shown if not turn.anonymous]
    teams = board.teams()
    places: dict[int | None, int] = {team.team: place for place, team in enumerate(teams)}
    players = sorted(board.ranked(), key=lambda player: places.get(player.setup.team, 0))
    played = rounds.played(ledger) if settings.has_sheets else []
    return Report(
        columns=[column(turn, deck, settings, word) for turn in turns],
        lines=lines(source, ledger, turns, [player.setup.seat for player in players[part]], word),
        teams=teams,
        has_leader=any(each.score > 0 for each in teams or board.leaders),
        has_points=deck.has_points,
        point=settings.point,
        rounds={n: _round_title(deck, n) for n in played},
        said=[
            counted(turn, captioned(turn, deck), deck.number(turn.index), turn.opinions)
            for turn in shown
            if not turn.question.scored
        ],
    )


def marks(source: Source) -> dict[int, float | None]:
    ledger = source.restore()
    turns = [turn for turn in ledger.turns if turn.counts]
    return {seat: marked(turns, player.setup).mark for seat, player in ledger.board.players.items()}


def revealed(ledger: Ledger) -> list[Turn]:
    """In the quiz's order. An open question is left out, since it has no marks yet."""
    return sorted((turn for turn in ledger.turns if turn.revealed), key=lambda turn: turn.index)


def lines(
    source: Source, ledger: Ledger, turns: list[Turn], seats: list[int], word: Wording = for_reader
) -> list[Line]:
    board, timed = ledger.board, not source.settings.has_sheets
    scorecards = {} if timed else rounds.scorecards(ledger)
    figures = Statistics(ledger.turns, board)
    readers = [(turn, cache(captioned(turn, ledger.deck, word).describe_marked)) for turn in turns]

    def line(player: Player) -> Line:
        setup = player.setup
        return Line(
            seat=setup.seat,
            rank=board.rank(player),
            name=source.names[setup.seat],
            team="" if setup.team is None else board.team_names[setup.team],
            score=player.score,
            adjustment=setup.adjustment,
            recap=figures.recap(setup.seat),
            marked=marked(figures.turns, setup),
            marks=[
                Mark(
                    describe(a.value, a.verdict), a.credit, a.points, a.ms / 1000 if timed else None
                )
                if a and a.value != BLANK
                else None
                for turn, describe in readers
                for a in [turn.answers.get(setup.seat)]
            ],
            asked=[is_charged(turn, setup) for turn in turns],
            scorecard=scorecards.get(setup.seat),
        )

    # A seat may have been removed since it was picked.
    return [line(board.players[seat]) for seat in seats if seat in board.players]


def _round_title(deck: Deck, round_: int) -> str:
    return deck.rounds[round_].title or _("Round %(number)d") % {"number": round_ + 1}


def captioned(turn: Turn, deck: Deck, word: Wording = for_reader) -> Question:
    """Name a bare picture by its place in the editor, and by the shape that it had in the game."""
    question = word(turn.question).edged()
    if not isinstance(question, WithOptions):
        return question
    places = deck.layout(turn.index) or range(len(question.options))
    caption = _("Picture %(number)d (%(shape)s)")
    return question.captioned(lambda n: caption % {"number": places[n] + 1, "shape": SHAPES[n]})


def column(turn: Turn, deck: Deck, settings: Settings, word: Wording = for_reader) -> Column:
    question, outcome = captioned(turn, deck, word), turn.outcome
    return Column(
        number=deck.number(turn.index),
        round=deck.rounds[deck.round_of[turn.index]].title,
        kind=_(question.kind),
        text=question.text or (question.image.alt if question.image else ""),
        key=question.describe_key(),
        explanation=question.explanation,
        void=turn.status is Status.VOID,
        answered=outcome.answered,
        right=outcome.right if question.scored else None,
        partly=outcome.partly,
        percent=percent_right(turn) if question.scored else None,
        average_seconds=None if settings.has_sheets else _seconds(outcome.average_ms),
        numeric=isinstance(question, Number),
    )


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000
