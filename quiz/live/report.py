"""A game's report, player by question, from its stored rows. Markup in its texts is `edged`."""

from collections.abc import Callable
from functools import cache
from typing import Self, TypeVar

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from quiz.live import storage
from quiz.live.said import Said, counted
from quiz.rules.deck import Deck
from quiz.rules.document import Quiz
from quiz.rules.ledger import Ledger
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
from rooms.core.scores import format_score
from rooms.files.offload import offload
from rooms.models import Game, Participant

T = TypeVar("T")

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
    def read(cls, game: Game, seats: QuerySet[Participant], *, anonymous: bool = True) -> Self:
        names = dict(seats.filter(removed=False).order_by("seat").values_list("seat", "name"))
        settings = msgspec.convert(game.options, Settings)
        rows = storage.load(game.pk, names, anonymous=anonymous)
        return cls(bytes(game.content.json), settings, names, rows)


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
        if self.credit is None:
            return _("%(seconds).1f s") % {"seconds": self.seconds}
        detail = _("%(points)d pts · %(seconds).1f s") % msgspec.structs.asdict(self)
        if not self.credit or self.credit == 1:
            return detail
        # With a half rounded up, as the phone showed it.
        return f"{int(100 * self.credit + 0.5)}% · {detail}"


class Line(Struct):
    """A player, with a mark or None for each column."""

    rank: int
    name: str
    team: str
    score: int
    adjustment: int
    recap: Recap
    marks: list[Mark | None]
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


def build(source: Source, part: slice = slice(None)) -> Report:
    """`part` picks lines: best first, and team by team where there are teams.

    An open question is left out, since it has no marks yet.
    """
    # Every layout that is needed was stored, so the seed is never used.
    deck = Deck(msgspec.json.decode(source.content, type=Quiz), source.settings, b"")
    ledger = Ledger(deck, source.settings)
    source.rows.restore(ledger)
    board = ledger.board
    revealed = sorted((turn for turn in ledger.turns if turn.revealed), key=lambda turn: turn.index)
    turns = [turn for turn in revealed if not turn.anonymous]
    timed = not source.settings.has_sheets
    scorecards = {} if timed else rounds.scorecards(ledger)
    figures = Statistics(ledger.turns, board)
    readers = [(turn.answers, cache(_captioned(turn, deck).describe_marked)) for turn in turns]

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
                Mark(
                    describe(a.value, a.verdict), a.credit, a.points, a.ms / 1000 if timed else None
                )
                if a
                else None
                for answers, describe in readers
                for a in [answers.get(seat)]
            ],
            scorecards.get(seat),
        )

    teams = board.teams()
    places: dict[int | None, int] = {team.team: place for place, team in enumerate(teams)}
    players = sorted(board.ranked(), key=lambda player: places.get(player.setup.team, 0))
    return Report(
        columns=[_column(turn, deck, timed=timed) for turn in turns],
        lines=[line(player) for player in players[part]],
        teams=teams,
        has_leader=any(each.score > 0 for each in teams or board.leaders),
        has_points=deck.has_points,
        point=source.settings.point,
        rounds={} if timed else {n: _round_title(deck, n) for n in rounds.played(ledger)},
        said=[
            counted(turn, _captioned(turn, deck), deck.number(turn.index))
            for turn in revealed
            if not turn.question.scored
        ],
    )


def _round_title(deck: Deck, round_: int) -> str:
    return deck.rounds[round_].title or _("Round %(number)d") % {"number": round_ + 1}


def _captioned(turn: Turn, deck: Deck) -> Question:
    """Name a bare picture by its place in the editor, and by the shape that it had in the game."""
    question = turn.question.edged()
    if not isinstance(question, WithOptions):
        return question
    places = deck.layout(turn.index) or range(len(question.options))
    caption = _("Picture %(number)d (%(shape)s)")
    return question.captioned(lambda n: caption % {"number": places[n] + 1, "shape": SHAPES[n]})


def _column(turn: Turn, deck: Deck, *, timed: bool) -> Column:
    question, outcome = _captioned(turn, deck), turn.outcome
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
        average_seconds=_seconds(outcome.average_ms) if timed else None,
        numeric=isinstance(question, Number),
    )


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000
