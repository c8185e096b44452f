"""What Tetris sends. docs/tetris-protocol.md describes it."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from rooms.core.events import Placing
from rooms.core.protocol import Event, Refused
from rooms.core.seats import Card
from tetris.ranking import Ground
from tetris.rules.bracket import How, Stage
from tetris.rules.championship import Format
from tetris.rules.contest import State
from tetris.rules.handicaps import Handicap
from tetris.rules.messages import (
    AnyStep,
    Deadline,
    Dealt,
    Garbage,
    LevelUp,
    Meter,
    Notice,
    Placement,
    Pressure,
    Reason,
    WellState,
)
from tetris.rules.motion import Moved, Sides
from tetris.rules.moves import Spin
from tetris.rules.quizzing import Effect
from tetris.rules.shapes import Point, Rules
from tetris.settings import Settings

Goal = Literal["endless", "lines", "timed"]


class BoardView(Card):
    heat: int | None = None
    board: str = ""
    hold: str = ""
    score: int = 0
    lines: int = 0
    out: Reason | None = None
    asked: bool = False
    team: int | None = None
    handicap: Handicap | None = None
    pieces: int = 0
    attack: int = 0


class Member(Card):
    rank: int
    score: int
    lines: int
    state: State
    team: int | UnsetType = UNSET
    matches_won: int | UnsetType = UNSET
    games_won: int | UnsetType = UNSET


class Team(Struct):
    team: int
    name: str
    size: int


class TeamResult(Team):
    score: int
    rank: int


class TeamStanding(TeamResult):
    alive: int


class EntrantView(Struct, gc=False):
    """What the lobby has settled for one player."""

    seat: int
    team: int | None = None
    seed: int | None = None
    handicap: Handicap | None = None


class LineupView(Struct):
    teams: list[Team]
    players: list[EntrantView]


class Found(Card):
    match: int | None
    root: int | None


class Cut(Struct):
    at: int
    count: int


class Standings(Struct):
    members: list[Member]
    players: int
    alive: int
    starts: int
    ends: int | None
    cut: Cut | None
    teams: list[TeamStanding] = []


class Score(Struct, array_like=True, gc=False):
    seat: int
    score: int
    lines: int


class NamedScore(Score):
    """Of a player who was not listed last time."""

    name: str
    picture: str


class Scores(Struct, omit_defaults=True):
    """The standings, for whoever has the last ones."""

    scores: list[Score]
    alive: int
    teams: list[TeamStanding] = []


class Rank(Struct, gc=False):
    rank: int
    danger: bool


class FeedEntry(Struct):
    seat: int
    name: str
    reason: str
    by: str | None


class MatchView(Struct):
    id: int
    round: int
    players: list[Card | None]
    wins: list[int]
    state: Literal["waiting", "playing", "done"]
    winner: int | None
    how: How | None
    stage: Stage
    # Rounds after this one, in its stage.
    left: int
    root: int
    first_to: int
    seeds: list[int | None]
    handicaps: list[Handicap | None]
    ready_by: int | None
    ready: list[int]


class HeatClock(Struct):
    starts: int
    # Play before the countdown to `starts`.
    played: int
    ends: int | None


class CloseUp(HeatClock):
    heat: int
    match: MatchView | None
    sides: list[Sides]


class SidesChanged(Struct, gc=False):
    step: Sides


class HeatOver(Struct):
    heat: int
    duration: int
    winners: list[int]
    how: How
    match: MatchView | None


class Watching(Struct):
    seats: list[int]
    featured: int | None
    boards: list[BoardView]
    close_up: CloseUp | None = None


class TableRow(Card):
    rank: int
    wins: int
    losses: int
    among_equals: int
    game_difference: int


class BracketView(Struct):
    root: int
    rounds: int
    round: int
    playing: int
    matches: list[MatchView]
    bracket: Format
    # The part that has the earliest match under way.
    busy_root: int
    table: list[TableRow]


class Stepped(Struct, gc=False):
    step: AnyStep


class Lock(Struct, array_like=True, gc=False):
    """A `lock` step for watchers. These are most of what a player receives, so they are short."""

    seat: int
    n: int
    piece: str
    cells: tuple[int, ...]
    cleared: tuple[int, ...]
    score: int
    hold: str


class LockWithBonus(Lock):
    attack: int
    spin: Spin
    combo: int
    back_to_back: bool
    perfect: bool


class FallingPiece(Struct, gc=False):
    seat: int
    piece: str
    state: int
    x: int
    y: int


class Featured(Struct):
    on: bool


class Feed(Struct):
    entries: list[FeedEntry]
    more: int


class FoundPlayers(Struct):
    name: str
    players: list[Found]


class Start(Struct):
    starts: int


class Figures(Placing):
    lines: int
    pieces: int
    pps: float
    apm: float
    walkover: bool | UnsetType = UNSET
    right: int | UnsetType = UNSET
    questions: int | UnsetType = UNSET


class GameOver(Struct):
    standings: list[Figures]
    deleted: bool = False


class Question(Struct):
    id: int
    heat: int
    # The quiz's own form of it.
    posed: Any
    again: bool
    down: bool
    chances: int | None
    points: int
    limit: int
    ends: int


class Verdict(Struct):
    question: Question
    credit: float
    feedback: Any
    effect: Effect
    resumes: int
    resumes_by: int


class QuizView(Struct):
    # The address of the module that shows a question.
    script: str
    question: Question | None = None
    verdict: Verdict | None = None


class Session(Struct):
    phase: Literal["lobby", "playing", "over"]
    settings: Settings
    # Whoever is in charge, if they have a seat.
    admin: Card | None
    grounds: list[Ground]
    walkover: bool


class Snapshot(Session):
    well: WellState | None = None
    rank: Rank | None = None
    match: MatchView | None = None
    featured: bool = False
    watching: Watching | None = None
    standings: Standings | None = None
    bracket: BracketView | None = None
    feed: list[FeedEntry] = []
    quiz: QuizView | None = None
    lineup: LineupView | None = None
    entrant: EntrantView | None = None


class PracticeStarted(Struct):
    goal: Goal
    now: int


class PracticeResult(Struct):
    goal: Goal
    completed: bool
    score: int
    lines: int
    pieces: int
    time: int
    pps: float


SESSION = Event("UPDATED_GAME_SESSION_DATA", Session)
START = Event("START_TETRIS_GAME_SESSION", Start)
GAME_OVER = Event("ALL_GAME_OVER", GameOver)
STANDINGS = Event("UPDATED_ROOM_MEMBER_STATE", Standings)
SCORES = Event("SCORES", Scores)
TOO_FEW = Event("TETRIS_GAME_ROOM_SIZE", Refused)
RANK = Event("RANK", Rank)
FEED = Event("FEED", Feed)
STEP = Event("STEP", Stepped)
LOCK = Event("LOCK", Lock)
FALLING = Event("FALLING", FallingPiece)
FEATURED = Event("FEATURED", Featured)
WATCHING = Event("WATCHING", Watching)
SIDES = Event("SIDES", SidesChanged)
HEAT_CLOCK = Event("HEAT_CLOCK", HeatClock)
HEAT_OVER = Event("HEAT_OVER", HeatOver)
FOUND_PLAYERS = Event("FOUND_PLAYERS", FoundPlayers)
MATCH = Event("MATCH", MatchView)
BRACKET = Event("BRACKET", BracketView)
LINEUP = Event("LINEUP", LineupView)
ENTRANT = Event("ENTRANT", EntrantView)
QUESTION = Event("QUESTION", Question)
VERDICT = Event("VERDICT", Verdict)
PRACTICE_STARTED = Event("PRACTICE_STARTED", PracticeStarted)
PRACTICE_OVER = Event("PRACTICE_OVER", PracticeResult)
WELL = Event("WELL", WellState)
DEAL = Event("DEAL", Dealt)
LEVEL = Event("LEVEL", LevelUp)
METER = Event("METER", Meter)
GARBAGE = Event("GARBAGE", Garbage)
PRESSURE = Event("PRESSURE", Pressure)
DEADLINE = Event("DEADLINE", Deadline)

_NOTICES: list[Event[Any]] = [WELL, DEAL, LEVEL, METER, GARBAGE, PRESSURE, DEADLINE]
FOR_NOTICE: dict[type[Notice], Event[Any]] = {event.data: event for event in _NOTICES}

BROWSER_TYPES = {
    "Snapshot": Snapshot,
    "Step": AnyStep,
    "LockWithBonus": LockWithBonus,
    "NamedScore": NamedScore,
    "Motion": Moved | Sides,
    "Placement": Placement,
    "Point": Point,
    "Rules": Rules,
}
