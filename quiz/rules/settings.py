"""A game's settings, declared once for the API, the form and the rules."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from rooms.core import draws
from rooms.core.spelling import COMMAS

from .problems import gettext_noop
from .scoring import PUB_POINT

MIN_TEAMS = 2
MAX_TEAMS = 50
MAX_TEAM_NAME = 32
# For settings that mean nothing on an answer sheet.
CLOCKED = {"pace": ["host", "auto"]}
# For those that need everyone to be at the same question, and for those that need them not to be.
TOGETHER = {"pace": ["host", "auto", "sheet"]}
ALONE = {"pace": ["self"]}
# Pupils are marked, and not ranked.
HOMEWORK = {"scoring": "flat", "streak_bonus": False, "standings": "never", "show": False}
MAX_ATTEMPTS = 20


class Settings(Struct, frozen=True):
    quiz: Annotated[
        int,
        Meta(
            ge=draws.DRAWN,
            le=2**53,
            title=gettext_noop("Quiz"),
            description=gettext_noop("One of yours, one shared with you, the bank, or a sample."),
        ),
    ]
    draw_topics: draws.DrawTopics = ""
    draw_level: draws.DrawLevel = draws.MIXED
    draw_questions: draws.DrawQuestions = draws.USUAL_QUESTIONS
    draw_language: draws.DrawLanguage = ""
    pace: Annotated[
        Literal["host", "auto", "sheet", "self"],
        Meta(
            title=gettext_noop("Pace"),
            extra={
                "labels": {
                    "host": gettext_noop("I say when to go on"),
                    "auto": gettext_noop("It runs by itself, and I can play"),
                    "sheet": gettext_noop("A round at a time, on answer sheets"),
                    "self": gettext_noop("Everyone at their own speed"),
                }
            },
        ),
    ] = "host"
    opens: Annotated[
        str | None,
        Meta(
            title=gettext_noop("Opens"),
            description=gettext_noop("Leave it empty to open now."),
            extra={"when": ALONE, "moment": True},
        ),
    ] = None
    deadline: Annotated[
        str | None,
        Meta(
            title=gettext_noop("Deadline"),
            description=gettext_noop("Leave it empty to close it yourself."),
            extra={"when": ALONE, "moment": True, "upfront": True},
        ),
    ] = None
    reveal: Annotated[
        Literal["question", "end", "deadline"],
        Meta(
            title=gettext_noop("Show marks and right answers"),
            extra={
                "labels": {
                    "question": gettext_noop("After each question"),
                    "end": gettext_noop("When a pupil has finished"),
                    "deadline": gettext_noop("After the deadline"),
                },
                "when": ALONE,
                "upfront": True,
            },
        ),
    ] = "deadline"
    attempts: Annotated[
        int, Meta(ge=1, le=MAX_ATTEMPTS, title=gettext_noop("Attempts"), extra={"when": ALONE})
    ] = 1
    counts: Annotated[
        Literal["fair", "best", "first", "last"],
        Meta(
            title=gettext_noop("Of several attempts, count"),
            extra={
                "labels": {
                    "fair": gettext_noop("The best before any answers are shown"),
                    "best": gettext_noop("The best"),
                    "first": gettext_noop("The first"),
                    "last": gettext_noop("The last"),
                },
                "when": ALONE,
            },
        ),
    ] = "fair"
    clock: Annotated[
        bool,
        Meta(
            title=gettext_noop("Time each question"),
            description=gettext_noop("With the quiz’s own time limits. Speed earns nothing."),
            extra={"when": ALONE},
        ),
    ] = False
    own_order: Annotated[
        bool,
        Meta(
            title=gettext_noop("Give each pupil their own order of questions"),
            description=gettext_noop("Rounds, slides and opinions keep their places."),
            extra={"when": ALONE},
        ),
    ] = True
    joker: Annotated[
        bool,
        Meta(
            title=gettext_noop("Jokers"),
            description=gettext_noop("Each team may double one round, before it has seen it."),
            extra={"when": {"pace": ["sheet"]}},
        ),
    ] = True
    show: Annotated[
        bool,
        Meta(
            title=gettext_noop("Put on a show"),
            description=gettext_noop(
                "Title cards, time to read each question, a leaderboard and a slow podium."
            ),
            extra={"when": TOGETHER},
        ),
    ] = False
    standings: Annotated[
        Literal["question", "round", "never"],
        Meta(
            title=gettext_noop("Show standings"),
            description=gettext_noop("You always see them, and players always see their score."),
            extra={
                "labels": {
                    "question": gettext_noop("After each question"),
                    "round": gettext_noop("After each round"),
                    "never": gettext_noop("Never"),
                },
                "when": TOGETHER,
            },
        ),
    ] = "question"
    scoring: Annotated[
        Literal["speed", "flat"],
        Meta(
            title=gettext_noop("Scoring"),
            extra={
                "labels": {
                    "speed": gettext_noop("Faster answers earn more"),
                    "flat": gettext_noop("The same for every right answer"),
                },
                "when": CLOCKED,
            },
        ),
    ] = "speed"
    teams: Annotated[
        Literal["off", "shared", "own"],
        Meta(
            title=gettext_noop("Teams"),
            extra={
                "labels": {
                    "off": gettext_noop("No teams"),
                    "shared": gettext_noop("Each team shares one phone"),
                    "own": gettext_noop("Teams, with a phone each"),
                },
                "when": TOGETHER,
            },
        ),
    ] = "off"
    team_names: Annotated[
        str,
        Meta(
            max_length=MAX_TEAMS * (MAX_TEAM_NAME + 2),
            title=gettext_noop("Team names"),
            description=gettext_noop("With commas between. A team scores its members' average."),
            extra={"when": {"teams": ["own"]}, "translated": True},
        ),
    ] = gettext_noop("Red, Blue, Green, Yellow")
    talk_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=300,
            title=gettext_noop("Seconds to confer"),
            description=gettext_noop("Added to each timed question, at no cost in points."),
            extra={"when": {"teams": ["shared"], **CLOCKED}},
        ),
    ] = 5
    streak_bonus: Annotated[
        bool,
        Meta(
            title=gettext_noop("Streak bonus"),
            description=gettext_noop("10% more for each right answer in a row, up to 50%."),
            extra={"when": CLOCKED},
        ),
    ] = False
    auto_close: Annotated[
        bool,
        Meta(
            title=gettext_noop("Close questions automatically"),
            description=gettext_noop("Show the answer once time is up or everyone has answered."),
            extra={"when": {"pace": ["host"]}},
        ),
    ] = False
    shuffle: Annotated[bool, Meta(title=gettext_noop("Shuffle the options"))] = True
    late_join: Annotated[
        bool, Meta(title=gettext_noop("Let players join late"), extra={"when": TOGETHER})
    ] = True
    nameless: Annotated[
        bool,
        Meta(
            title=gettext_noop("Join without a name"),
            description=gettext_noop("People scan the code and are in."),
        ),
    ] = False
    anonymous: Annotated[
        bool,
        Meta(
            title=gettext_noop("Anonymous opinions"),
            description=gettext_noop(
                "Polls, word clouds, open text and scales are counted without who said what."
            ),
        ),
    ] = False
    live_results: Annotated[
        bool,
        Meta(
            title=gettext_noop("Show opinions as they come in"),
            description=gettext_noop("You can also turn this on and off as you go."),
            extra={"when": TOGETHER},
        ),
    ] = False
    approve: Annotated[
        bool,
        Meta(
            title=gettext_noop("Approve what people write"),
            description=gettext_noop("Words and open text wait for you before anyone sees them."),
            extra={"when": TOGETHER},
        ),
    ] = False

    def __post_init__(self) -> None:
        if self.has_sheets:
            force_setattr(self, "scoring", "flat")
            force_setattr(self, "streak_bonus", False)
            if self.standings == "question":
                force_setattr(self, "standings", "round")
        if self.is_homework:
            for name, value in HOMEWORK.items():
                force_setattr(self, name, value)

    @property
    def is_homework(self) -> bool:
        return self.pace == "self"

    @property
    def counted_attempt(self) -> Literal["best", "first", "last"]:
        if self.counts == "fair":
            return "first" if self.reveal == "question" else "best"
        return self.counts

    @property
    def has_sheets(self) -> bool:
        return self.pace == "sheet"

    @property
    def point(self) -> int:
        """The score that reads as one point."""
        return PUB_POINT if self.has_sheets else 1

    @property
    def team_list(self) -> list[str]:
        """The teams that seats belong to. Around a shared phone, the seat itself is the team."""
        # Between plain commas, any other kind is part of a name.
        comma = "," if "," in self.team_names else f"[{COMMAS}]"
        names = (" ".join(name.split()) for name in re.split(comma, self.team_names))
        return [name for name in names if name] if self.teams == "own" else []

    @property
    def talk(self) -> int:
        return self.talk_seconds if self.teams == "shared" else 0
