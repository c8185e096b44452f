"""What the quiz sends. docs/quiz-protocol.md describes it."""

from typing import Any, Literal

from msgspec import Struct

from quiz.live import homework_events as homework
from quiz.live.alone import Posed
from quiz.live.pub_events import Desk, Jokers, Marks, Rubbed, Sheet, Written
from quiz.rules.alone import Feedback
from quiz.rules.checking import Group
from quiz.rules.opinions import Standing
from quiz.rules.phases import Move, Phase
from quiz.rules.questions.base import Bar, Shown, Value
from quiz.rules.scoreboard import TeamScore
from quiz.rules.sealing import Key
from quiz.rules.settings import Settings
from quiz.rules.statistics import Hard, Recap
from quiz.rules.timing import Countdown
from rooms.core.protocol import Event
from rooms.core.seats import Card

# A question


class Sealed(Struct):
    index: int
    box: bytes
    # All of its media in one box, and the same in two, for a phone that may do without the clip.
    media: str | None
    pictures: str | None
    clip: str | None


class Open(Struct):
    turn: int
    index: int
    at: float
    code: str
    secret: bytes


class Timer(Struct):
    turn: int
    at: float
    added: float
    paused_at: float | None


class Progress(Struct):
    turn: int
    answered: int
    players: int


class LastCall(Struct):
    turn: int


class Answered(Struct, gc=False):
    turn: int
    value: Value


# What the room thinks


class Live(Struct):
    turn: int
    answered: int
    # None while the host keeps the results back.
    spread: list[Bar] | None


class Said(Struct):
    index: int
    question: Shown
    answered: int
    spread: list[Bar]


class Remark(Struct):
    id: int
    text: str
    count: int
    rude: bool


class Entries(Struct):
    index: int
    standing: Standing
    entries: list[Remark]
    found: int
    shown: int
    waiting: int
    hidden: int


# Scores


class Team(Struct):
    team: int
    name: str
    size: int


class Leader(Card):
    about: str
    score: int
    rank: int
    moved: int
    gained: int
    streak: int
    team: int | None


class Standings(Struct):
    players: list[Leader]
    teams: list[TeamScore]
    tied: int


class Answer(Answered):
    """A player's own. Its mark is secret until the reveal."""

    ms: int
    right: bool | None = None
    points: int | None = None
    bonus: int | None = None
    credit: float | None = None
    # For matching and gaps, a bit for each part that is right.
    parts: int | None = None


class Me(Struct, gc=False):
    score: int
    streak: int
    rank: int | None
    moved: int | None
    behind: int | None
    factor: float
    team: int | None
    answer: Answer | None
    recap: Recap | None


# Looking back


class Solution(Struct):
    turn: int
    index: int
    # Its shape depends on the type of question.
    key: Any
    explanation: str
    spread: list[Bar]
    void: bool
    answered: int


class Reveal(Solution):
    right: int
    partly: int
    players: int
    average_ms: int | None
    standings: Standings | None


class Entry(Solution):
    question: Shown
    answer: Answer | None


class Review(Struct):
    offset: int
    total: int
    entries: list[Entry]


class Award(Card):
    value: int
    tied: int


class Course(Card):
    ranks: list[int]


class Summary(Struct):
    turn: int
    round: int
    final: bool
    standings: Standings | None
    questions: int
    accuracy: float | None
    average_ms: int | None
    hardest: list[Hard]
    fastest: list[Award]
    streaks: list[Award]
    climbers: list[Award]
    ranks: list[Course]
    said: list[Said]


# The show


class Interlude(Struct):
    turn: int
    phase: Phase
    # The question that comes next, and for `reading` as much of it as may be seen.
    index: int | None
    prompt: Shown | None = None
    media_key: bytes | None = None
    standings: Standings | None = None


# For the host


class Upcoming(Struct):
    index: int
    type: str
    text: str
    markup: bool


class Held(Struct):
    index: int
    answered: int


class Host(Struct):
    step: int
    phase: Phase
    can: list[Move]
    next: Literal["question", "summary", "end"]
    upcoming: Upcoming | None
    spread: list[Bar] | None
    longest_factor: float
    held: list[Held]
    replay: bool


class Loading(Struct):
    index: int
    ready: int
    phones: int
    projector_ready: bool


class Check(Struct):
    index: int
    key: list[str]
    answered: int
    groups: list[Group]
    # The `part` of each list of groups: the gaps that are typed, or None alone.
    parts: list[int | None]


class ScoreRow(Struct, array_like=True, gc=False):
    seat: int
    score: int
    rank: int
    adjustment: int
    factor: float
    team: int | None


class Scores(Struct):
    players: list[ScoreRow]
    teams: list[TeamScore]


# On entering


class Round(Struct):
    title: str
    questions: int


class State(Struct):
    """The snapshot in WELCOME, which events then keep up to date."""

    title: str
    settings: Settings
    phase: Phase
    types: list[str]
    types_used: list[str]
    rounds: list[Round]
    slides: list[int]
    # Whether any question has it. Which ones do is sealed with them.
    markup: bool
    # Whether any question has points. Without, there are no scores or ranks to show.
    scored: bool
    sealed: list[Sealed]
    speaker: bool
    open: Open | None
    timer: Timer | None
    reveal: Reveal | None
    summary: Summary | None
    interlude: Interlude | None
    countdown: Countdown | None
    teams: list[Team] | None
    me: Me | None
    progress: Progress | None
    live: Live | None
    host: Host | None
    scores: Scores | None
    # Only under the pace `sheet`.
    sheet: Sheet | None = None
    written: Written | None = None
    jokers: Jokers | None = None
    desk: Desk | None = None


SEALED = Event("SEALED", Sealed)
SPEAKER = Event("SPEAKER", bool)
OPEN = Event("OPEN", Open)
TIMER = Event("TIMER", Timer)
PROGRESS = Event("PROGRESS", Progress)
LIVE = Event("LIVE", Live)
ENTRIES = Event("ENTRIES", Entries)
LAST_CALL = Event("LAST_CALL", LastCall)
ANSWERED = Event("ANSWERED", Answered)
TEAMS = Event("TEAMS", list[Team])
ME = Event("ME", Me)
REVEAL = Event("REVEAL", Reveal)
REVIEW = Event("REVIEW", Review)
SUMMARY = Event("SUMMARY", Summary)
INTERLUDE = Event("INTERLUDE", Interlude)
COUNTDOWN = Event("COUNTDOWN", Countdown)
HOST = Event("HOST", Host)
LOADING = Event("LOADING", Loading)
CHECK = Event("CHECK", Check)
SCORES = Event("SCORES", Scores)
SHEET = Event("SHEET", Sheet)
WRITTEN = Event("WRITTEN", Written)
ERASED = Event("ERASED", Rubbed)
JOKERS = Event("JOKERS", Jokers)
DESK = Event("DESK", Desk)
MARKS = Event("MARKS", Marks)
HOMEWORK = Event("HOMEWORK", homework.Homework)
WORK = Event("WORK", homework.Work)
VERDICT = Event("VERDICT", homework.Judged)
MARKING = Event("MARKING", homework.Marking)
PRACTISED = Event("PRACTISED", homework.Judged)
HEADCOUNT = Event("HEADCOUNT", homework.Headcount)
PUPILS = Event("PUPILS", list[homework.PupilRow])
MEMBERS = Event("MEMBERS", list[homework.MemberRow])

BROWSER_TYPES = {"State": State, "Card": Card, "Key": Key, "Posed": Posed, "Feedback": Feedback}
